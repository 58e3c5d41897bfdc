/* Nodes that wait their turn, lowest key first. */
#ifndef QUEUE_H
#define QUEUE_H

#include "nodes.h"

typedef struct {
    uint64_t key; /* a positive double's bits, which sort as it does and compare faster */
    NodeId node;
} Entry;

/* All zeros is an empty queue. Keys are never negative.
 *
 * A key no higher than `level` skips the heap, and such nodes leave last in, first out. Among
 * equally good ways a search then follows one to its end, and does not try them all. */
typedef struct {
    double level; /* the last key to leave the heap */
    Entry *heap;
    uint32_t heap_count, heap_room;
    NodeId *ties;
    uint32_t tie_count, tie_room;
} Queue;

bool queue_push(Queue *queue, double key, NodeId node); /* false if memory ran out */
NodeId queue_pop(Queue *queue);                         /* NO_NODE if it is empty */
void queue_free(Queue *queue);

#endif
