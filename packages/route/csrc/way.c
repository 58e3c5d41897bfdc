#include "way.h"

#include <math.h>

#include "array.h"
#include "flood.h"
#include "jump.h"
#include "spread.h"

static int32_t sign(int32_t value) { return (value > 0) - (value < 0); }

/* Append `count` tiles, each a step from the last, and return the tile that would come next. */
static Tile append(Terrain *terrain, Way *way, Tile tile, Tile step, int32_t count)
{
    for (; count && allocated(terrain, ROOM_AT(way->points, way->room, way->count)); count--) {
        way->points[way->count++] = centre(tile);
        tile = (Tile){tile.x + step.x, tile.y + step.y};
    }
    return tile;
}

/* Append the tiles from a node back to the origin. Jumps are undone: the scan, then the sweep. */
static void trace(const Frontier *frontier, NodeId id, Way *way)
{
    Terrain *terrain = frontier->terrain;
    const Node *nodes = frontier->nodes.at;
    for (; nodes[id].parent; id = nodes[id].parent) {
        Tile tile = nodes[id].tile, parent = nodes[nodes[id].parent].tile;
        int32_t dx = parent.x - tile.x, dy = parent.y - tile.y;
        /* A diagonal sweep covers the shorter side, and an upright one all of dy. */
        int32_t swept = terrain->diagonal && abs(dx) < abs(dy) ? abs(dx) : abs(dy);
        Tile sweep = {terrain->diagonal ? sign(dx) : 0, sign(dy)};
        Tile scan = {dx - swept * sweep.x, dy - swept * sweep.y};
        tile = append(terrain, way, tile, (Tile){sign(scan.x), sign(scan.y)}, abs(scan.x + scan.y));
        append(terrain, way, tile, sweep, swept);
    }
    append(terrain, way, nodes[id].tile, (Tile){0, 0}, 1);
}

/* Fill the way with the tiles from the origin to a node. */
static void trace_forwards(const Frontier *frontier, NodeId id, Way *way)
{
    trace(frontier, id, way);
    for (uint32_t place = 0; place < way->count / 2; place++) {
        Point early = way->points[place];
        way->points[place] = way->points[way->count - 1 - place];
        way->points[way->count - 1 - place] = early;
    }
}

/* Stored cells: jump point search if their costs are even, else A*. A slow flood from the aim runs
 * beside either, and ends it early if the aim is walled in. */
static bool search_cells(Terrain *terrain, Tile start, Tile aim, double limit, Way *way)
{
    enum { STEPS_PER_FLOOD_STEP = 32 }; /* so it adds little to a search that succeeds */
    Range costs = cells_range(terrain->cells);
    bool even = costs.lowest == costs.highest;
    Jump jump;
    Spread spread = {.limit = limit, .lowest = costs.lowest, .aim = aim};
    Frontier *frontier = even ? &jump.frontier : &spread.frontier;
    if (even)
        jump_begin(&jump, terrain, start, aim, limit / costs.lowest);
    else
        spread_begin(&spread, terrain, start);

    Flood flood = {.terrain = terrain, .start = start};
    Flooded flooded = FLOODING;
    bool found = false;
    for (uint64_t steps = 1; !found && flooded != CUT_OFF; steps++) {
        NodeId id = even ? jump_step(&jump) : spread_step(&spread);
        if (!id)
            break;
        if ((found = same_tile(frontier->nodes.at[id].tile, aim))) {
            double cost = frontier->nodes.at[id].cost;
            way->cost = even ? cost / JUMP_STRAIGHT * costs.lowest : cost;
            trace_forwards(frontier, id, way);
        } else if (flooded == FLOODING && steps % STEPS_PER_FLOOD_STEP == 0) {
            if (steps == STEPS_PER_FLOOD_STEP)
                flood_wet(&flood, aim);
            flooded = flood_step(&flood);
        }
    }
    way->effort = frontier->nodes.count;
    nodes_free(&flood.wet);
    frontier_free(frontier);
    return found;
}

/* A callable: any tile not yet asked about may cost next to nothing, so no estimate is safe.
 * Dijkstra's search from both ends asks about half as many tiles as from one. */
static bool search_callable(Terrain *terrain, Tile start, Tile aim, double limit, Way *way)
{
    enum { OUT, BACK };
    Spread ends[] = {{.limit = INFINITY}, {.limit = INFINITY, .backwards = true}};
    spread_begin(&ends[OUT], terrain, start);
    spread_begin(&ends[BACK], terrain, aim);
    NodeId meeting[] = {NO_NODE, NO_NODE};
    /* The end that has met fewer tiles takes the next step. The start settles first: if it is
     * blocked, the search back never enters it. */
    for (int end = OUT;; end = ends[BACK].frontier.nodes.count < ends[OUT].frontier.nodes.count) {
        Frontier *own = &ends[end].frontier, *other = &ends[!end].frontier;
        NodeId id = frontier_settle(own);
        if (!id)
            break;
        NodeId twin = nodes_find(&other->nodes, own->nodes.at[id].tile);
        if (twin) {
            double cost = own->nodes.at[id].cost + other->nodes.at[twin].cost;
            if (cost <= limit && (!meeting[OUT] || cost < way->cost)) {
                meeting[end] = id;
                meeting[!end] = twin;
                way->cost = cost;
            }
        }
        double least_untried = own->queue.level + other->queue.level;
        if (meeting[OUT] ? least_untried >= way->cost : least_untried > limit)
            break;
        spread_from(&ends[end], id);
    }
    if (meeting[OUT]) {
        trace_forwards(&ends[OUT].frontier, meeting[OUT], way);
        NodeId onward = ends[BACK].frontier.nodes.at[meeting[BACK]].parent;
        if (onward)
            trace(&ends[BACK].frontier, onward, way);
    }
    way->effort = ends[OUT].frontier.nodes.count + ends[BACK].frontier.nodes.count;
    frontier_free(&ends[OUT].frontier);
    frontier_free(&ends[BACK].frontier);
    return meeting[OUT];
}

bool way_find(Terrain *terrain, Tile start, Tile aim, double limit, Way *way)
{
    if (terrain_cost(terrain, aim) == 0)
        return false;
    bool found = terrain->cells ? search_cells(terrain, start, aim, limit, way)
                                : search_callable(terrain, start, aim, limit, way);
    return found && !terrain->trouble;
}

void way_free(Way *way)
{
    free(way->points);
    *way = (Way){0};
}
