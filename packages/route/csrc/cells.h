/* What a Grid holds. Here a cost of 0 is a wall. */
#ifndef CELLS_H
#define CELLS_H

#include "costs.h"
#include "tile.h"

/* The most that a Grid holds: 16,384 squared. Their costs' bytes can then be counted in 32 bits. */
enum { MOST_CELLS = 1 << 28 };

/* One bit a tile, set where it is open, laid out for travel in one direction: the tile ahead is
 * the next bit up. Each line of tiles ends in a wall and a line of walls lies on either side, so
 * nothing that stops at walls needs to look for the edge. A word can be read at any of these. */
typedef struct {
    uint8_t *bytes;
    int64_t line_bytes;
    int64_t origin, per_x, per_y; /* tile (x, y) is bit origin + x * per_x + y * per_y */
} Plane;

typedef struct {
    int32_t width, height;
    Plane planes[DIRECTIONS];
    Costs costs;      /* of the open cells that do not cost 1 */
    size_t plain;     /* how many cells cost 1 */
    uint64_t changes; /* how many times a cell has changed */
} Cells;

/* From 1 to MOST_CELLS walls, or NULL if memory ran out. */
Cells *cells_new(int32_t width, int32_t height);
void cells_free(Cells *cells);

bool cells_set(Cells *cells, Tile tile, double cost); /* false if memory ran out */
Range cells_range(const Cells *cells);                /* of the open cells' costs */

static inline int64_t plane_step(const Plane *plane, Tile step)
{
    return step.x * plane->per_x + step.y * plane->per_y;
}

static inline int64_t plane_bit(const Plane *plane, Tile tile)
{
    return plane->origin + plane_step(plane, tile);
}

static inline bool plane_open(const Plane *plane, int64_t bit)
{
    return plane->bytes[bit >> 3] >> (bit & 7) & 1;
}

/* These two also take a tile just off the grid. */

static inline bool cells_open(const Cells *cells, Tile tile)
{
    return plane_open(&cells->planes[RIGHT], plane_bit(&cells->planes[RIGHT], tile));
}

static inline double cells_cost(const Cells *cells, Tile tile)
{
    if (!cells_open(cells, tile))
        return 0;
    const double *costs = cells->costs.of_cell;
    double cost = costs ? costs[(size_t)tile.y * cells->width + tile.x] : 0;
    return cost > 0 ? cost : 1;
}

#endif
