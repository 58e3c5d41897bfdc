#include "array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BYTES = 1024 };

bool array_grow(void *items, uint32_t *room, size_t item_size)
{
    uint64_t wanted = *room ? 2 * (uint64_t)*room : FIRST_BYTES / item_size;
    if (wanted > INT32_MAX || wanted > SIZE_MAX / item_size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    if (!(block = realloc(block, (size_t)wanted * item_size)))
        return false;
    memcpy(items, &block, sizeof block);
    *room = (uint32_t)wanted;
    return true;
}
