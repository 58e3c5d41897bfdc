/* Arrays that grow. */
#ifndef ARRAY_H
#define ARRAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `items` is the address of the array's pointer. Double its room, or return false and leave it. */
bool array_grow(void *items, uint32_t *room, size_t item_size);

/* Whether the array has room for an item at `index`, which is at most one past its room. */
#define ROOM_AT(items, room, index) \
    ((index) < (room) || array_grow(&(items), &(room), sizeof *(items)))

#endif
