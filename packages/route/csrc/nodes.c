#include "nodes.h"

#include "array.h"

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

static Page *page_for(Nodes *nodes, Tile tile)
{
    if (nodes->page_count >= nodes->slot_mask / 2 && !grow_slots(nodes))
        return NULL;
    uint64_t key = page_key(tile);
    Slot *slot = nodes_slot(nodes, key);
    if (!slot->key) {
        if (!ROOM_AT(nodes->pages, nodes->page_room, nodes->page_count))
            return NULL;
        *slot = (Slot){key, nodes->page_count++};
        nodes->pages[slot->page] = (Page){0};
    }
    return &nodes->pages[slot->page];
}

NodeId nodes_add(Nodes *nodes, Tile tile)
{
    NodeId id = nodes->count + 1;
    Page *page = page_for(nodes, tile);
    if (!page || !ROOM_AT(nodes->at, nodes->room, id))
        return NO_NODE;
    nodes->at[id] = (Node){.tile = tile};
    return *page_id(page, tile) = nodes->count = id;
}

void nodes_free(Nodes *nodes)
{
    free(nodes->at);
    free(nodes->pages);
    free(nodes->slots);
    *nodes = (Nodes){0};
}
