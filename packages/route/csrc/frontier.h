/* What every best-first search here shares: nodes are offered, and settle in the order of a key. */
#ifndef FRONTIER_H
#define FRONTIER_H

#include "queue.h"
#include "terrain.h"

typedef struct {
    Terrain *terrain;
    Nodes nodes;
    Queue queue;
} Frontier;

/* Whether `cost` would be a better way to the node, which may be NO_NODE. */
static inline bool frontier_wants(const Frontier *frontier, NodeId id, double cost)
{
    return !id || (cost < frontier->nodes.at[id].cost && !frontier->nodes.at[id].settled);
}

/* Record a better way to the tile, whose node is `id`, or NO_NODE if it has none yet. */
static inline void frontier_offer(Frontier *frontier, NodeId id, Tile tile, NodeId parent,
                                  double cost, double key)
{
    if (!id)
        id = nodes_add(&frontier->nodes, tile);
    if (allocated(frontier->terrain, id && queue_push(&frontier->queue, key, id))) {
        frontier->nodes.at[id].cost = cost;
        frontier->nodes.at[id].parent = parent;
    }
}

/* Settle the next node. NO_NODE if none is left, or there is trouble. */
static inline NodeId frontier_settle(Frontier *frontier)
{
    while (terrain_work(frontier->terrain, 1)) {
        NodeId id = queue_pop(&frontier->queue);
        if (!id)
            break;
        if (!frontier->nodes.at[id].settled) { /* else it was queued again with a lower key */
            frontier->nodes.at[id].settled = true;
            return id;
        }
    }
    return NO_NODE;
}

static inline void frontier_free(Frontier *frontier)
{
    nodes_free(&frontier->nodes);
    queue_free(&frontier->queue);
}

#endif
