#include "catalogue.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS_PER_ENTRY = 2 };

#define SCRAMBLER UINT64_C(0x9E3779B97F4A7C15) /* 2 to the 64th over the golden ratio */

Catalogue catalogue_new(size_t entry_size, int capacity)
{
    Catalogue catalogue = {.entry_size = entry_size, .capacity = capacity};
    catalogue.entries = calloc((size_t)capacity, entry_size);
    catalogue.slots = calloc((size_t)capacity * SLOTS_PER_ENTRY, sizeof *catalogue.slots);
    catalogue.failed = !catalogue.entries || !catalogue.slots;
    return catalogue;
}

static uint64_t hash(const char *bytes, size_t size)
{
    uint64_t mixed = 0;
    for (size_t at = 0; at < size; at += sizeof mixed) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < sizeof word ? size - at : sizeof word);
        mixed = (mixed ^ word) * SCRAMBLER;
        mixed ^= mixed >> 32;
    }
    return mixed;
}

int catalogue_add(Catalogue *catalogue, const void *entry)
{
    if (catalogue->failed)
        return 0;
    size_t size = catalogue->entry_size;
    size_t slots = (size_t)catalogue->capacity * SLOTS_PER_ENTRY;
    size_t slot = (size_t)(hash(entry, size) % slots);
    for (; catalogue->slots[slot]; slot = (slot + 1) % slots)
        if (memcmp(catalogue_get(catalogue, catalogue->slots[slot] - 1), entry, size) == 0)
            return catalogue->slots[slot] - 1;
    if (catalogue->count == catalogue->capacity) {
        catalogue->failed = true;
        return 0;
    }
    memcpy(catalogue->entries + (size_t)catalogue->count * size, entry, size);
    catalogue->slots[slot] = ++catalogue->count;
    return catalogue->count - 1;
}

const void *catalogue_get(const Catalogue *catalogue, int number)
{
    return catalogue->entries + (size_t)number * catalogue->entry_size;
}

void catalogue_free(Catalogue *catalogue)
{
    free(catalogue->entries);
    free(catalogue->slots);
}
