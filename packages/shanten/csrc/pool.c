#include "pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS_PER_RECORD = 2 };

Pool pool_new(size_t record_size, int capacity)
{
    Pool pool = {.record_size = record_size, .capacity = capacity};
    pool.records = calloc((size_t)capacity, record_size);
    pool.slots = calloc((size_t)capacity * SLOTS_PER_RECORD, sizeof *pool.slots);
    pool.failed = !pool.records || !pool.slots;
    return pool;
}

static uint64_t hash(const char *bytes, size_t size)
{
    uint64_t mixed = 0;
    for (size_t at = 0; at < size; at += sizeof mixed) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        mixed = (mixed ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        mixed ^= mixed >> 32;
    }
    return mixed;
}

int pool_add(Pool *pool, const void *record)
{
    if (pool->failed)
        return 0;
    size_t size = pool->record_size, slots = (size_t)pool->capacity * SLOTS_PER_RECORD;
    size_t slot = (size_t)(hash(record, size) % slots);
    for (; pool->slots[slot]; slot = (slot + 1) % slots)
        if (memcmp(pool_get(pool, pool->slots[slot] - 1), record, size) == 0)
            return pool->slots[slot] - 1;
    if (pool->count == pool->capacity) {
        pool->failed = true;
        return 0;
    }
    memcpy(pool->records + (size_t)pool->count * size, record, size);
    pool->slots[slot] = ++pool->count;
    return pool->count - 1;
}

const void *pool_get(const Pool *pool, int number)
{
    return pool->records + (size_t)number * pool->record_size;
}

void pool_free(Pool *pool)
{
    free(pool->records);
    free(pool->slots);
}
