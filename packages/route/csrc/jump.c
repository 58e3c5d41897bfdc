#include "jump.h"

#include "bits.h"

enum {
    HORIZON_GROWTH = 8, /* how many times as far each new horizon lies */
    /* A sweep that has lengthened the way by this many tiles waits its turn. */
    DIAGONAL_SLACK = 32,
    UPRIGHT_SLACK = 8,
};

static inline double estimate(const Jump *jump, Tile tile)
{
    return open_length(tile, jump->aim, JUMP_STRAIGHT, jump->diagonal_cost);
}

static void offer(Jump *jump, NodeId parent, Tile tile, double cost)
{
    double key = cost + estimate(jump, tile);
    if (key <= jump->limit)
        frontier_offer(&jump->frontier, tile, parent, cost, key);
}

/* A tile as a scan in one direction sees it. */
typedef struct {
    Direction direction;
    const uint8_t *bytes;
    int64_t line_bytes, bit, aim_bit;
} Ray;

static inline Ray ray_from(const Jump *jump, Tile tile, Direction direction)
{
    const Plane *plane = &jump->frontier.terrain->cells->planes[direction];
    return (Ray){direction, plane->bytes, plane->line_bytes, plane_bit(plane, tile),
                 jump->aim_bits[direction]};
}

/* The open tiles on the ray's line, or the one beside it. Bit 0 is level with the ray's tile. */
static inline uint64_t open_ahead(Ray ray, int side)
{
    return read_word(ray.bytes + (ray.bit >> 3) + side * ray.line_bytes) >> (ray.bit & 7);
}

/* Go straight on until a wall, and offer the aim or the first tile past a corner. */
static inline void scan(Jump *jump, NodeId parent, Tile from, double cost, Ray ray)
{
    int64_t to_aim = ray.aim_bit - ray.bit, steps = 0;
    uint64_t line, stops;
    for (;; steps += SCAN_BITS, ray.bit += SCAN_BITS) {
        uint64_t one_side = open_ahead(ray, -1), other_side = open_ahead(ray, 1);
        uint64_t corners = (one_side >> 1 & ~one_side) | (other_side >> 1 & ~other_side);
        line = open_ahead(ray, 0) >> 1;
        if ((stops = (~line | corners) & SCAN_MASK))
            break;
        if (steps + SCAN_BITS >= jump->horizon) {
            jump->gave_up = true;
            line = 0; /* as if at a wall */
            stops = UINT64_C(1) << (SCAN_BITS - 1);
            break;
        }
        jump->frontier.terrain->work++;
    }
    int stop = lowest_bit(stops);
    steps += stop + 1;
    bool at_aim = (uint64_t)(to_aim - 1) < (uint64_t)steps; /* 0 < to_aim <= steps, in one test */
    if (at_aim | (line >> stop & 1)) {
        steps = at_aim ? to_aim : steps;
        offer(jump, parent, ahead(from, ray.direction, (int32_t)steps),
              cost + (double)steps * JUMP_STRAIGHT);
    }
}

/* Run from a node, scanning in two directions from each tile on the way. The run is the diagonal
 * between them if they are at right angles, and the line between them if they are opposite. */
static inline void sweep(Jump *jump, NodeId id, Direction first, bool diagonal)
{
    Terrain *terrain = jump->frontier.terrain;
    Direction next = clockwise(first), second = diagonal ? next : clockwise(next);
    Tile tile = jump->frontier.nodes.at[id].tile;
    Tile step = ahead(ahead((Tile){0, 0}, next, 1), first, diagonal);
    Ray one = ray_from(jump, tile, first), other = ray_from(jump, tile, second);
    int64_t one_step = plane_step(&terrain->cells->planes[first], step);
    int64_t other_step = plane_step(&terrain->cells->planes[second], step);
    double cost = jump->frontier.nodes.at[id].cost;
    double slack = diagonal ? DIAGONAL_SLACK : UPRIGHT_SLACK;
    double dearest = jump->frontier.queue.level + slack * JUMP_STRAIGHT;
    while (terrain_work(terrain, 1)) {
        uint64_t sides_open = diagonal ? (open_ahead(one, 0) & open_ahead(other, 0)) >> 1 : 1;
        one.bit += one_step;
        other.bit += other_step;
        if (!(sides_open & open_ahead(one, 0) & 1))
            return;
        tile = (Tile){tile.x + step.x, tile.y + step.y};
        cost += diagonal ? JUMP_DIAGONAL : JUMP_STRAIGHT;
        if (one.bit == one.aim_bit || cost + estimate(jump, tile) > dearest) {
            offer(jump, id, tile, cost);
            return;
        }
        scan(jump, id, tile, cost, one);
        scan(jump, id, tile, cost, other);
    }
}

/* Whether going that way to the tile has just passed the end of a wall on that side. */
static bool past_corner(const Cells *cells, Tile tile, Direction direction, Direction side)
{
    Tile beside = ahead(tile, side, 1);
    bool open = cells_open(cells, beside);
    bool was_open = cells_open(cells, ahead(beside, direction, -1));
    return open && !was_open;
}

/* The runs that may follow on from a node: a bit for each direction of scan, and one for the
 * `first` direction of each sweep. */
typedef struct {
    unsigned scans, sweeps;
} Runs;

/* With eight directions, from a node that lies (dx, dy) from its parent. */
static Runs runs_of_eight(const Cells *cells, Tile tile, int32_t dx, int32_t dy)
{
    Direction level = dx > 0 ? RIGHT : LEFT, upright = dy > 0 ? DOWN : UP;
    if (abs(dx) == abs(dy))
        return (Runs){1u << level | 1u << upright,
                      1u << (clockwise(level) == upright ? level : upright)};
    Direction direction = abs(dx) > abs(dy) ? level : upright;
    Direction right = clockwise(direction), left = anticlockwise(direction);
    unsigned to_right = past_corner(cells, tile, direction, right);
    unsigned to_left = past_corner(cells, tile, direction, left);
    return (Runs){1u << direction | to_right << right | to_left << left,
                  to_right << direction | to_left << left};
}

/* An upright sweep goes clockwise from its first scan. */
enum { SWEEP_DOWN = 1 << RIGHT, SWEEP_UP = 1 << LEFT, BOTH_SIDES = 1 << RIGHT | 1 << LEFT };

static Runs runs_of_four(const Cells *cells, Tile tile, int32_t dx, int32_t dy)
{
    if (dx == 0)
        return (Runs){BOTH_SIDES, dy > 0 ? SWEEP_DOWN : SWEEP_UP};
    Direction direction = dx > 0 ? RIGHT : LEFT;
    return (Runs){1u << direction, past_corner(cells, tile, direction, DOWN) * SWEEP_DOWN |
                                       past_corner(cells, tile, direction, UP) * SWEEP_UP};
}

static Runs runs_from(const Jump *jump, Node node)
{
    const Terrain *terrain = jump->frontier.terrain;
    if (!node.parent) {
        unsigned all = terrain->diagonal ? (1 << DIRECTIONS) - 1 : BOTH_SIDES;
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
        .diagonal_cost = terrain->diagonal ? JUMP_DIAGONAL : 2 * JUMP_STRAIGHT,
    };
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++)
        jump->aim_bits[direction] = plane_bit(&terrain->cells->planes[direction], aim);
    /* Twice the way over open ground, and a little more for the nearest aims. */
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
        scan(jump, id, node.tile, node.cost,
             ray_from(jump, node.tile, (Direction)lowest_bit(runs.scans)));
    for (; runs.sweeps; runs.sweeps &= runs.sweeps - 1)
        sweep(jump, id, (Direction)lowest_bit(runs.sweeps), jump->frontier.terrain->diagonal);
    return id;
}
