#include "spread.h"

/* Estimates are this much too high, so that rounding cannot hide that a step leads to the aim. */
#define EAGERNESS (1 + 1e-10)

static inline void offer(Spread *spread, NodeId parent, Tile tile, double cost)
{
    Frontier *frontier = &spread->frontier;
    NodeId id = nodes_find(&frontier->nodes, tile);
    if (id && frontier->nodes.at[id].cost <= cost) /* most offers end here, before any estimate */
        return;
    double diagonal = frontier->terrain->diagonal ? ROOT_TWO : 2;
    double estimate = spread->lowest * open_length(tile, spread->aim, 1, diagonal);
    if (cost + estimate <= spread->limit)
        frontier_offer(frontier, tile, parent, cost, cost + estimate * EAGERNESS);
}

void spread_begin(Spread *spread, Terrain *terrain, Tile origin)
{
    spread->frontier = (Frontier){.terrain = terrain};
    offer(spread, NO_NODE, origin, 0);
}

void spread_from(Spread *spread, NodeId id)
{
    Terrain *terrain = spread->frontier.terrain;
    Node node = spread->frontier.nodes.at[id];
    /* A step costs what the tile it enters costs. Backwards, that is this one. */
    double own = spread->backwards ? terrain_cost(terrain, node.tile) : 0;
    bool open[DIRECTIONS];
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++) {
        Tile tile = ahead(node.tile, direction, 1);
        double cost = terrain_cost(terrain, tile);
        if ((open[direction] = cost > 0))
            offer(spread, id, tile, node.cost + (spread->backwards ? own : cost));
    }
    for (Direction direction = RIGHT; terrain->diagonal && direction < DIRECTIONS; direction++) {
        if (!open[direction] || !open[clockwise(direction)])
            continue;
        Tile tile = ahead(ahead(node.tile, direction, 1), clockwise(direction), 1);
        double cost = terrain_cost(terrain, tile);
        if (cost > 0)
            offer(spread, id, tile, node.cost + ROOT_TWO * (spread->backwards ? own : cost));
    }
}

NodeId spread_step(Spread *spread)
{
    NodeId id = frontier_settle(&spread->frontier);
    if (id)
        spread_from(spread, id);
    return id;
}
