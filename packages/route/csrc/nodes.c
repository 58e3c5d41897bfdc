#include "nodes.h"

enum { FIRST_SLOTS = 32, SLOT_GROWTH = 4 };

static bool grow_slots(Nodes *nodes)
{
    Slot *old = nodes->slots;
    uint32_t old_count = old ? nodes->slot_mask + 1 : 0;
    uint32_t count = old ? SLOT_GROWTH * old_count : FIRST_SLOTS;
    Slot *slots = count > old_count ? calloc(count, sizeof *slots) : NULL;
    if (!slots)
        return false;
    nodes->slots = slots;
    nodes->slot_mask = count - 1;
    for (uint32_t place = 0; place < old_count; place++)
        if (old[place].key)
            *nodes_slot(nodes, old[place].key) = old[place];
    free(old);
    return true;
}

Slot *nodes_add_page(Nodes *nodes, uint64_t key)
{
    if (nodes->page_count >= nodes->slot_mask / 2 && !grow_slots(nodes))
        return NULL;
    if (!ROOM_AT(nodes->pages, nodes->page_room, nodes->page_count))
        return NULL;
    Slot *slot = nodes_slot(nodes, key);
    *slot = (Slot){key, nodes->page_count++};
    nodes->pages[slot->page] = (Page){0};
    return slot;
}

void nodes_free(Nodes *nodes)
{
    free(nodes->at);
    free(nodes->pages);
    free(nodes->slots);
    *nodes = (Nodes){0};
}
