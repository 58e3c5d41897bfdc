#include "jump.h"

#include "bits.h"

enum {
    HORIZON_GROWTH = 8,
    SWEEP_SLACK = 8, /* a sweep that has lengthened the way by this many tiles waits its turn */
};

static inline double estimate(const Jump *jump, Tile tile)
{
    return open_length(tile, jump->aim, JUMP_STRAIGHT, jump->diagonal);
}

static void offer(Jump *jump, NodeId parent, Tile tile, double cost)
{
    NodeId id = nodes_find(&jump->frontier.nodes, tile);
    if (!frontier_wants(&jump->frontier, id, cost))
        return;
    double key = cost + estimate(jump, tile);
    if (key <= jump->limit)
        frontier_offer(&jump->frontier, id, tile, parent, cost, key);
}

/* Go straight on from a tile, and offer the aim or the first tile past a corner, if either comes
 * before a wall. */
static inline void scan(Jump *jump, NodeId parent, Tile from, double cost, Direction direction)
{
    const Plane *plane = &jump->frontier.terrain->cells->planes[direction];
    int64_t origin = plane_bit(plane, from), to_aim = jump->aim_bits[direction] - origin;
    const uint8_t *bytes = plane->bytes + (origin >> 3);
    int shift = origin & 7;
    int64_t steps = 0;
    bool open = true, stopped = false;
    for (; !stopped && steps < jump->horizon; bytes += SCAN_BITS / 8) {
        /* Bit 0 of each is level with the tile reached so far. */
        uint64_t line = read_word(bytes) >> shift;
        uint64_t one_side = read_word(bytes - plane->line_bytes) >> shift;
        uint64_t other_side = read_word(bytes + plane->line_bytes) >> shift;
        uint64_t corners = (one_side >> 1 & ~one_side) | (other_side >> 1 & ~other_side);
        uint64_t stops = (~line >> 1 | corners) & SCAN_MASK;
        if ((stopped = stops != 0)) {
            int more = lowest_bit(stops) + 1;
            open = line >> more & 1;
            steps += more;
        } else {
            steps += SCAN_BITS;
            jump->frontier.terrain->work++;
        }
    }
    if (to_aim > 0 && to_aim <= steps)
        offer(jump, parent, jump->aim, cost + (double)to_aim * JUMP_STRAIGHT);
    else if (!stopped)
        jump->gave_up = true;
    else if (open)
        offer(jump, parent, ahead(from, direction, (int32_t)steps), cost + (double)steps * JUMP_STRAIGHT);
}

/* Run from a node, scanning in two directions from each tile on the way. The run is the diagonal
 * between them if they are at right angles, and the line between them if they are opposite. */
static void sweep(Jump *jump, NodeId id, Direction first)
{
    Terrain *terrain = jump->frontier.terrain;
    const Cells *cells = terrain->cells;
    Direction next = clockwise(first), second = terrain->diagonal ? next : clockwise(next);
    Tile tile = jump->frontier.nodes.at[id].tile;
    double cost = jump->frontier.nodes.at[id].cost;
    double dearest = jump->frontier.queue.level + SWEEP_SLACK * JUMP_STRAIGHT;
    while (terrain_work(terrain, 1)) {
        Tile onward = ahead(tile, next, 1);
        if (!cells_open(cells, onward))
            return;
        if (terrain->diagonal) {
            onward = ahead(onward, first, 1);
            if (!cells_open(cells, ahead(tile, first, 1)) || !cells_open(cells, onward))
                return;
        }
        tile = onward;
        cost += terrain->diagonal ? JUMP_DIAGONAL : JUMP_STRAIGHT;
        if (same_tile(tile, jump->aim) || cost + estimate(jump, tile) > dearest) {
            offer(jump, id, tile, cost);
            return;
        }
        scan(jump, id, tile, cost, first);
        scan(jump, id, tile, cost, second);
    }
}

static bool past_corner(const Cells *cells, Tile tile, Direction direction, Direction side)
{
    Tile beside = ahead(tile, side, 1);
    return cells_open(cells, beside) && !cells_open(cells, ahead(beside, direction, -1));
}

/* The runs that may follow on from a node: a bit for each direction of scan, and of sweep. */
typedef struct {
    unsigned scans, sweeps;
} Runs;

static Runs runs_of_eight(const Cells *cells, Tile tile, int32_t dx, int32_t dy)
{
    Direction level = dx > 0 ? RIGHT : LEFT, upright = dy > 0 ? DOWN : UP;
    if (abs(dx) == abs(dy))
        return (Runs){1u << level | 1u << upright, 1u << (clockwise(level) == upright ? level : upright)};
    Direction direction = abs(dx) > abs(dy) ? level : upright;
    Direction right = clockwise(direction), left = anticlockwise(direction);
    unsigned to_right = past_corner(cells, tile, direction, right);
    unsigned to_left = past_corner(cells, tile, direction, left);
    return (Runs){1u << direction | to_right << right | to_left << left,
                  to_right << direction | to_left << left};
}

enum { GO_DOWN = 1 << RIGHT, GO_UP = 1 << LEFT, BOTH_WAYS = 1 << RIGHT | 1 << LEFT };

static Runs runs_of_four(const Cells *cells, Tile tile, int32_t dx, int32_t dy)
{
    if (dx == 0)
        return (Runs){BOTH_WAYS, dy > 0 ? GO_DOWN : GO_UP};
    Direction direction = dx > 0 ? RIGHT : LEFT;
    return (Runs){1u << direction, past_corner(cells, tile, direction, DOWN) * GO_DOWN |
                                       past_corner(cells, tile, direction, UP) * GO_UP};
}

static Runs runs_from(const Jump *jump, Node node)
{
    const Terrain *terrain = jump->frontier.terrain;
    if (!node.parent) {
        unsigned all = terrain->diagonal ? (1 << DIRECTIONS) - 1 : BOTH_WAYS;
        return (Runs){all, all};
    }
    Tile from = jump->frontier.nodes.at[node.parent].tile;
    int32_t dx = node.tile.x - from.x, dy = node.tile.y - from.y;
    return terrain->diagonal ? runs_of_eight(terrain->cells, node.tile, dx, dy)
                             : runs_of_four(terrain->cells, node.tile, dx, dy);
}

void jump_begin(Jump *jump, Terrain *terrain, Tile start, Tile aim, double length_limit)
{
    *jump = (Jump){
        .frontier.terrain = terrain,
        .start = start,
        .aim = aim,
        .limit = length_limit * JUMP_STRAIGHT,
        .diagonal = terrain->diagonal ? JUMP_DIAGONAL : 2 * JUMP_STRAIGHT,
    };
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++)
        jump->aim_bits[direction] = plane_bit(&terrain->cells->planes[direction], aim);
    jump->horizon = (int64_t)(2 * estimate(jump, start) / JUMP_STRAIGHT) + SCAN_BITS / 2;
    offer(jump, NO_NODE, start, 0);
}

/* Settle the next node that no way beyond the horizon can better. */
static NodeId settle(Jump *jump)
{
    for (;;) {
        NodeId id = frontier_settle(&jump->frontier);
        double beyond = (double)jump->horizon * JUMP_STRAIGHT;
        if (jump->frontier.terrain->trouble || beyond >= jump->limit ||
            (id && jump->frontier.queue.level <= beyond))
            return id;
        if (jump->horizon <= INT32_MAX)
            jump->horizon *= HORIZON_GROWTH;
        if (!jump->gave_up)
            return id;
        jump->gave_up = false;
        frontier_free(&jump->frontier);
        offer(jump, NO_NODE, jump->start, 0);
    }
}

NodeId jump_step(Jump *jump)
{
    NodeId id = settle(jump);
    if (!id || same_tile(jump->frontier.nodes.at[id].tile, jump->aim))
        return id;
    Node node = jump->frontier.nodes.at[id];
    Runs runs = runs_from(jump, node);
    for (; runs.scans; runs.scans &= runs.scans - 1)
        scan(jump, id, node.tile, node.cost, (Direction)lowest_bit(runs.scans));
    for (; runs.sweeps; runs.sweeps &= runs.sweeps - 1)
        sweep(jump, id, (Direction)lowest_bit(runs.sweeps));
    return id;
}
