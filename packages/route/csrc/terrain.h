/* The ground that one call searches: stored cells, or a callable and its answers so far. */
#ifndef TERRAIN_H
#define TERRAIN_H

#include "cells.h"
#include "nodes.h"

/* Once there is trouble, every search ends soon and its result means nothing. */
typedef enum { NO_TROUBLE, NO_MEMORY, STOPPED } Trouble;

typedef struct {
    int32_t width, height;
    bool diagonal;
    const Cells *cells; /* NULL for a callable */
    Nodes answers;      /* a node's cost is what the callable said of its tile */
    int64_t work;       /* since the last pause */
    Trouble trouble;
} Terrain;

/* All that a search needs from Python. `query.c` has them. False stops the search. */
bool terrain_call(Terrain *terrain, Tile tile, double *cost);
bool terrain_pause(Terrain *terrain);

/* The callable's cost for a tile, which it is asked only once. */
double terrain_ask(Terrain *terrain, Tile tile);

static inline bool terrain_holds(const Terrain *terrain, Tile tile)
{
    return tile.x >= 0 && tile.x < terrain->width && tile.y >= 0 && tile.y < terrain->height;
}

/* What it costs to step into a tile on the grid or just off it; 0 if that cannot be done. */
static inline double terrain_cost(Terrain *terrain, Tile tile)
{
    return terrain->cells ? cells_cost(terrain->cells, tile) : terrain_ask(terrain, tile);
}

/* Count work, in tiles looked at, and pause every millisecond or so. False if there is trouble. */
static inline bool terrain_work(Terrain *terrain, int64_t work)
{
    enum { WORK_BETWEEN_PAUSES = 1 << 14 };
    if ((terrain->work += work) >= WORK_BETWEEN_PAUSES && !terrain->trouble) {
        terrain->work = 0;
        if (!terrain_pause(terrain))
            terrain->trouble = STOPPED;
    }
    return !terrain->trouble;
}

/* Pass on whether memory was to be had, and note it if not. */
static inline bool allocated(Terrain *terrain, bool enough)
{
    if (!enough && !terrain->trouble)
        terrain->trouble = NO_MEMORY;
    return enough;
}

#endif
