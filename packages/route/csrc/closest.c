/* Either of two lists gives the answer: the reachable tiles, or all tiles by their distance from
 * the aim. Each can be endless where the other is short, so they take turns. */
#include "closest.h"

#include <math.h>

#include "flood.h"
#include "spread.h"
#include "way.h"

#define SAME_DISTANCE 1e-9 /* between squares of distances */
#define FARTHEST_AIM 1e290 /* beyond this, those squares' differences would overflow */

typedef struct {
    Terrain *terrain;
    Point aim;
    Tile best;
    double best_cost;
    Spread reachable;
    Frontier candidates;  /* all tiles, the nearest to the aim first */
    Tile first_candidate; /* the nearest of all */
    Flood pockets;        /* over tiles that are known to be out of reach */
    double patience;      /* in steps of that flood */
} Search;

static double clamped(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* The square of a's distance from the aim, less that of b's. Factored, it stays exact enough when
 * the aim is far away. */
static double farther_by(Point aim, Tile a, Tile b)
{
    Point p = centre(a), q = centre(b);
    return (p.x - q.x) * (p.x + q.x - 2 * aim.x) + (p.y - q.y) * (p.y + q.y - 2 * aim.y);
}

static bool beats_best(const Search *search, Tile tile, double cost)
{
    double farther = farther_by(search->aim, tile, search->best);
    if (fabs(farther) > SAME_DISTANCE)
        return farther < 0;
    if (fabs(cost - search->best_cost) > COST_ROUNDING * fmin(cost, search->best_cost))
        return cost < search->best_cost;
    return tile.y != search->best.y ? tile.y < search->best.y : tile.x < search->best.x;
}

static void consider(Search *search, Tile tile, double cost)
{
    if (beats_best(search, tile, cost)) {
        search->best = tile;
        search->best_cost = cost;
    }
}

/* False once every reachable tile has been considered. */
static bool next_reachable(Search *search)
{
    NodeId id = spread_step(&search->reachable);
    if (id) {
        Node node = search->reachable.frontier.nodes.at[id];
        consider(search, node.tile, node.cost);
    }
    return id;
}

static double candidate_key(const Search *search, Tile tile)
{
    return farther_by(search->aim, tile, search->first_candidate);
}

/* False once the tiles that are left are all farther from the aim than the best. */
static bool next_candidate(Search *search, Tile *tile)
{
    Frontier *candidates = &search->candidates;
    NodeId id = frontier_settle(candidates);
    if (!id || candidates->queue.level > candidate_key(search, search->best) + SAME_DISTANCE)
        return false;
    *tile = candidates->nodes.at[id].tile;
    for (Direction direction = RIGHT; direction < DIRECTIONS; direction++) {
        Tile next = ahead(*tile, direction, 1);
        if (terrain_holds(search->terrain, next))
            frontier_offer(candidates, next, NO_NODE, 0, candidate_key(search, next));
    }
    return true;
}

static bool worth_trying(Search *search, Tile tile)
{
    return !same_tile(tile, search->pockets.start) && beats_best(search, tile, 0) &&
           !nodes_find(&search->pockets.wet, tile) && terrain_cost(search->terrain, tile) > 0;
}

/* Consider the tile, or else rule out its pocket. If that turns out to be the longer job, the
 * reachable tiles run out first.
 *
 * Without a limit, all that the flood wets is out of reach, so it may stop early: it goes on for as
 * long as all the failed searches and floods before it. With one, it must find the pocket's end. */
static void try_candidate(Search *search, Tile tile)
{
    Way way = {0};
    double limit = search->reachable.limit;
    bool found = way_find(search->terrain, search->pockets.start, tile, limit, &way);
    if (found)
        consider(search, tile, way.cost);
    search->patience = 2 * search->patience + way.effort;
    way_free(&way);
    if (found)
        return;
    flood_wet(&search->pockets, tile);
    double steps = isinf(limit) ? search->patience : INFINITY;
    for (Flooded flooded = FLOODING; flooded != CUT_OFF && steps-- > 0 && next_reachable(search);)
        if (flooded == FLOODING)
            flooded = flood_step(&search->pockets);
}

Tile closest_tile(Terrain *terrain, Tile start, Point aim, double limit)
{
    Search search = {
        .terrain = terrain,
        .aim = {clamped(aim.x, -FARTHEST_AIM, FARTHEST_AIM),
                clamped(aim.y, -FARTHEST_AIM, FARTHEST_AIM)},
        .best = start,
        .reachable.limit = limit,
        .candidates.terrain = terrain,
        .first_candidate = {(int32_t)clamped(aim.x, 0, terrain->width - 1),
                            (int32_t)clamped(aim.y, 0, terrain->height - 1)},
        .pockets = {.terrain = terrain, .start = start},
    };
    spread_begin(&search.reachable, terrain, start);
    frontier_offer(&search.candidates, search.first_candidate, NO_NODE, 0, 0);
    for (Tile tile; next_reachable(&search) && next_candidate(&search, &tile);)
        if (worth_trying(&search, tile))
            try_candidate(&search, tile);
    frontier_free(&search.reachable.frontier);
    frontier_free(&search.candidates);
    nodes_free(&search.pockets.wet);
    return search.best;
}
