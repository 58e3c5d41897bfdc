#include "cells.h"

enum { MARGIN = sizeof(uint64_t) }; /* bytes of wall before and after a plane */

static bool lay_out(Plane *plane, Direction direction, int64_t width, int64_t height)
{
    bool by_row = direction == RIGHT || direction == LEFT;
    bool backwards = direction == LEFT || direction == UP;
    int64_t length = by_row ? width : height, lines = by_row ? height : width;
    plane->line_bytes = length / 8 + 1;
    int64_t along = backwards ? -1 : 1, across = 8 * plane->line_bytes;
    plane->origin = 8 * MARGIN + across + (backwards ? length - 1 : 0);
    plane->per_x = by_row ? along : across;
    plane->per_y = by_row ? across : along;
    plane->bytes = calloc((size_t)((lines + 2) * plane->line_bytes + 2 * MARGIN), 1);
    return plane->bytes != NULL;
}

Cells *cells_new(int32_t width, int32_t height)
{
    Cells *cells = calloc(1, sizeof *cells);
    if (!cells)
        return NULL;
    cells->width = width;
    cells->height = height;
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++) {
        if (!lay_out(&cells->planes[direction], direction, width, height)) {
            cells_free(cells);
            return NULL;
        }
    }
    return cells;
}

void cells_free(Cells *cells)
{
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++)
        free(cells->planes[direction].bytes);
    costs_free(&cells->costs);
    free(cells);
}

bool cells_set(Cells *cells, Tile tile, double cost)
{
    double before = cells_cost(cells, tile);
    if (cost == before)
        return true;
    size_t width = (size_t)cells->width, index = tile.y * width + tile.x;
    if (!costs_set(&cells->costs, width * cells->height, index, cost == 1 ? 0 : cost))
        return false;
    cells->plain += (cost == 1) - (before == 1);
    cells->changes++;
    if ((cost > 0) == (before > 0))
        return true;
    for (Plane *plane = cells->planes; plane < cells->planes + DIRECTIONS; plane++) {
        int64_t bit = plane_bit(plane, tile);
        plane->bytes[bit >> 3] ^= (uint8_t)(1 << (bit & 7));
    }
    return true;
}

Range cells_range(const Cells *cells)
{
    Range others = costs_range(&cells->costs);
    return cells->plain ? range_join(others, (Range){1, 1}) : others;
}
