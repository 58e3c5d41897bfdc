/* Tiles, points, and the steps between tiles. */
#ifndef TILE_H
#define TILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A side is at most INT32_MAX, so the neighbours of any tile on the grid fit too. */
typedef struct {
    int32_t x, y;
} Tile;

typedef struct {
    double x, y;
} Point;

/* Clockwise, with y growing downwards. A diagonal is named by the first of its two sides. */
typedef enum { RIGHT, DOWN, LEFT, UP, DIRECTIONS } Direction;

#define ROOT_TWO 1.4142135623730951
/* Two sums of costs that differ by no more than this share differ only by rounding. */
#define COST_ROUNDING 1e-12

static inline Direction clockwise(Direction direction) { return (direction + 1) % DIRECTIONS; }
static inline Direction anticlockwise(Direction direction) { return (direction + 3) % DIRECTIONS; }

static inline Tile ahead(Tile tile, Direction direction, int32_t steps)
{
    static const Tile step[DIRECTIONS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (Tile){tile.x + steps * step[direction].x, tile.y + steps * step[direction].y};
}

static inline bool same_tile(Tile a, Tile b) { return a.x == b.x && a.y == b.y; }
static inline Point centre(Tile tile) { return (Point){tile.x + 0.5, tile.y + 0.5}; }

/* The length of the shortest way over open ground, given the lengths of the two kinds of step.
 * Where diagonal steps are not allowed, give twice `straight` for one. */
static inline double open_length(Tile a, Tile b, double straight, double diagonal)
{
    int32_t across = abs(a.x - b.x), down = abs(a.y - b.y);
    int32_t slanted = across < down ? across : down;
    return slanted * diagonal + abs(across - down) * straight;
}

#endif
