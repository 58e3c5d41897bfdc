/* What a search knows of the tiles it has met. Memory follows those tiles, not the grid's size. */
#ifndef NODES_H
#define NODES_H

#include "array.h"
#include "tile.h"

/* Nodes are numbered from 1 in the order they were added. */
typedef uint32_t NodeId;
enum { NO_NODE = 0 };

typedef struct {
    double cost;
    Tile tile;
    NodeId parent;
    bool settled; /* its cost is final */
} Node;

/* Tiles are found through square pages, so that neighbours are close in memory too. */
enum { PAGE_BITS = 3, PAGE_SIDE = 1 << PAGE_BITS };

typedef struct {
    NodeId ids[PAGE_SIDE][PAGE_SIDE];
} Page;

typedef struct {
    uint64_t key; /* 0 in a free slot */
    uint32_t page;
} Slot;

/* All zeros is an empty store. */
typedef struct {
    Node *at; /* by id; it moves when a node is added */
    uint32_t count, room;
    Page *pages;
    uint32_t page_count, page_room;
    Slot *slots; /* a hash table of the pages, at most half full */
    uint32_t slot_mask;
} Nodes;

Slot *nodes_add_page(Nodes *nodes, uint64_t key); /* NULL if memory ran out */
void nodes_free(Nodes *nodes);

static inline uint64_t page_key(Tile tile)
{
    return ((uint64_t)(tile.y >> PAGE_BITS) << 32 | (uint32_t)(tile.x >> PAGE_BITS)) + 1;
}

/* The slot that holds the key, or else the free one where it belongs. */
static inline Slot *nodes_slot(const Nodes *nodes, uint64_t key)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15u;
    uint32_t place = (uint32_t)(key * golden_ratio >> 32);
    for (;; place++) {
        Slot *slot = &nodes->slots[place & nodes->slot_mask];
        if (slot->key == key || !slot->key)
            return slot;
    }
}

static inline NodeId *page_id(Page *page, Tile tile)
{
    return &page->ids[tile.y & (PAGE_SIDE - 1)][tile.x & (PAGE_SIDE - 1)];
}

static inline NodeId nodes_find(const Nodes *nodes, Tile tile)
{
    if (!nodes->slots)
        return NO_NODE;
    const Slot *slot = nodes_slot(nodes, page_key(tile));
    return slot->key ? *page_id(&nodes->pages[slot->page], tile) : NO_NODE;
}

/* Find the tile's node, or else add one, all zeros but for its tile. NO_NODE if memory ran out. */
static inline NodeId nodes_get(Nodes *nodes, Tile tile)
{
    const Slot *slot = nodes->slots ? nodes_slot(nodes, page_key(tile)) : NULL;
    if (!(slot && slot->key) && !(slot = nodes_add_page(nodes, page_key(tile))))
        return NO_NODE;
    NodeId *id = page_id(&nodes->pages[slot->page], tile);
    if (!*id && ROOM_AT(nodes->at, nodes->room, nodes->count + 1)) {
        *id = ++nodes->count;
        nodes->at[*id] = (Node){.tile = tile};
    }
    return *id;
}

#endif
