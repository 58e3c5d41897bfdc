#include "queue.h"

#include "array.h"

typedef union {
    double value;
    uint64_t bits;
} Key;

/* Put the entry at the hole, or as far above it as it belongs. */
static inline void rise(Entry *heap, uint32_t hole, Entry entry)
{
    for (; hole && entry.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

bool queue_push(Queue *queue, double key, NodeId node)
{
    if (key <= queue->level) {
        if (!ROOM_AT(queue->ties, queue->tie_room, queue->tie_count))
            return false;
        queue->ties[queue->tie_count++] = node;
    } else {
        if (!ROOM_AT(queue->heap, queue->heap_room, queue->heap_count))
            return false;
        rise(queue->heap, queue->heap_count++, (Entry){(Key){.value = key}.bits, node});
    }
    return true;
}

NodeId queue_pop(Queue *queue)
{
    if (queue->tie_count)
        return queue->ties[--queue->tie_count];
    if (!queue->heap_count)
        return NO_NODE;
    Entry *heap = queue->heap, first = heap[0];
    uint32_t last = --queue->heap_count, hole = 0;
    /* The hole sinks right to the bottom, which takes no branch that could be guessed wrong. */
    for (uint32_t child = 1; child < last; hole = child, child = 2 * hole + 1) {
        child += heap[child + 1].key < heap[child].key;
        heap[hole] = heap[child];
    }
    rise(heap, hole, heap[last]);
    queue->level = (Key){.bits = first.key}.value;
    return first.node;
}

void queue_free(Queue *queue)
{
    free(queue->heap);
    free(queue->ties);
    *queue = (Queue){0};
}
