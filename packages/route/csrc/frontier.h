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

/* Record a way to the tile, unless it has one as cheap or has settled. */
static inline void frontier_offer(Frontier *frontier, Tile tile, NodeId parent, double cost,
                                  double key)
{
    NodeId known = frontier->nodes.count, id = nodes_get(&frontier->nodes, tile);
    if (!allocated(frontier->terrain, id))
        return;
    Node *node = &frontier->nodes.at[id];
    if (id > known || (cost < node->cost && !node->settled)) {
        node->cost = cost;
        node->parent = parent;
        allocated(frontier->terrain, queue_push(&frontier->queue, key, id));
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
