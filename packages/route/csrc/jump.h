/* Jump point search, for stored cells whose costs are even.
 *
 * Of all the equally short ways it tries only those that sweep before they scan. A sweep is a
 * diagonal run, or an upright one where there are four directions; a scan is a straight run. Such a
 * way leaves a scan only just past the corner of a wall, so only those tiles become nodes, and a
 * scan finds them a word at a time. From its parent, a node is a sweep and then a scan away. */
#ifndef JUMP_H
#define JUMP_H

#include "frontier.h"

/* Costs here are whole numbers, so that equal ways are exactly equal. The ratio of these two is
 * the root of 2 to fifteen digits. */
#define JUMP_STRAIGHT 15994428.0
#define JUMP_DIAGONAL 22619537.0

typedef struct {
    Frontier frontier;
    Tile start, aim;
    int64_t aim_bits[DIRECTIONS]; /* in each plane */
    double limit;
    double diagonal_cost; /* of two straight steps, where there are four directions */
    /* Scans give up after `horizon` tiles, so that a near aim is quick on wide open ground. If the
     * search then outgrows the horizon, it begins again with a wider one. */
    int64_t horizon;
    bool gave_up;
} Jump;

/* `length_limit` is in tiles. */
void jump_begin(Jump *jump, Terrain *terrain, Tile start, Tile aim, double length_limit);

/* Settle the next node and, unless it is the aim, offer those it leads to. NO_NODE at the end. */
NodeId jump_step(Jump *jump);

#endif
