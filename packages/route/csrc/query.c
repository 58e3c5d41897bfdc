#include "query.h"

#include "closest.h"
#include "smooth.h"
#include "spread.h"
#include "stored.h"

typedef struct {
    Terrain terrain; /* first, so that a pointer to it leads to the rest */
    PyObject *passable;
    /* An empty Python function. To call it is to let the interpreter do what it does between lines:
     * handle Ctrl-C, and give other threads a turn. */
    PyObject *breathe;
    uint64_t changes; /* of the cells, when the search began */
    bool alone;       /* it gives other threads no turn */
    bool has_aim;     /* `to` has one, and `reach` has none */
    Point start, aim;
    double limit;
    int diagonal, closest, smooth;
} Query;

/* A tuple that takes over both references, either of which may be NULL. */
static PyObject *pair(PyObject *x, PyObject *y)
{
    PyObject *tuple = x && y ? PyTuple_New(2) : NULL;
    if (!tuple) {
        Py_XDECREF(x);
        Py_XDECREF(y);
        return NULL;
    }
    PyTuple_SetItem(tuple, 0, x);
    PyTuple_SetItem(tuple, 1, y);
    PyObject_GC_UnTrack(tuple); /* numbers make no cycles, so spare the collector the visit */
    return tuple;
}

static PyObject *tile_pair(Tile tile)
{
    return pair(PyLong_FromLong(tile.x), PyLong_FromLong(tile.y));
}

/* What the terrain needs from Python */

bool terrain_call(Terrain *terrain, Tile tile, double *cost)
{
    PyObject *where = tile_pair(tile);
    PyObject *value =
        where ? PyObject_CallFunctionObjArgs(((Query *)terrain)->passable, where, NULL) : NULL;
    bool answered = value && read_cost(value, tile, true, cost);
    Py_XDECREF(where);
    Py_XDECREF(value);
    return answered;
}

static bool cells_changed(const Query *query)
{
    return query->terrain.cells && query->terrain.cells->changes != query->changes;
}

/* Stops with no exception if another thread has changed the cells. */
bool terrain_pause(Terrain *terrain)
{
    Query *query = (Query *)terrain;
    if (query->alone)
        return PyErr_CheckSignals() == 0;
    PyObject *nothing = PyObject_CallNoArgs(query->breathe);
    Py_XDECREF(nothing);
    return nothing && !cells_changed(query);
}

/* Searches. Each returns NULL if the terrain has trouble. */

static bool tile_under(const Terrain *terrain, Point point, Tile *tile)
{
    if (!(point.x >= 0 && point.x < terrain->width && point.y >= 0 && point.y < terrain->height))
        return false;
    *tile = (Tile){(int32_t)point.x, (int32_t)point.y};
    return true;
}

static PyObject *route_of(const Point *points, uint32_t count)
{
    PyObject *route = PyList_New(count);
    PyObject *x = NULL, *y = NULL;
    for (uint32_t place = 0; route && place < count; place++) {
        /* A straight step shares a float with the point before it. */
        const Point *at = &points[place];
        x = place && at->x == at[-1].x ? Py_NewRef(x) : PyFloat_FromDouble(at->x);
        y = place && at->y == at[-1].y ? Py_NewRef(y) : PyFloat_FromDouble(at->y);
        PyObject *point = pair(x, y);
        if (!point || PyList_SetItem(route, place, point) < 0)
            Py_CLEAR(route);
    }
    return route;
}

static PyObject *find_route(Query *query)
{
    Terrain *terrain = &query->terrain;
    Point end = query->aim;
    Tile from, to;
    if (!tile_under(terrain, query->start, &from))
        return Py_NewRef(Py_None);
    bool on_grid = tile_under(terrain, end, &to);
    if (on_grid && same_tile(from, to)) {
        bool arrived = end.x == query->start.x && end.y == query->start.y;
        return route_of(&end, arrived ? 0 : 1);
    }

    Way way = {0};
    bool found = on_grid && way_find(terrain, from, to, query->limit, &way);
    bool stay = false; /* no tile is closer than the start's */
    if (!found && query->closest && !terrain->trouble) {
        to = closest_tile(terrain, from, end, query->limit);
        end = centre(to);
        stay = same_tile(from, to);
        found = !stay && way_find(terrain, from, to, query->limit, &way);
    }
    if (found) {
        way.points[0] = query->start;
        way.points[way.count - 1] = end;
        if (query->smooth)
            way_smooth(terrain, &way);
    }
    PyObject *route = NULL;
    if (!terrain->trouble && found)
        route = route_of(way.points + 1, way.count - 1);
    else if (!terrain->trouble)
        route = stay ? PyList_New(0) : Py_NewRef(Py_None);
    way_free(&way);
    return route;
}

static PyObject *find_reach(Query *query)
{
    Terrain *terrain = &query->terrain;
    PyObject *costs = PyDict_New();
    Tile from;
    if (!costs || !tile_under(terrain, query->start, &from))
        return costs;
    Spread spread = {.limit = query->limit};
    spread_begin(&spread, terrain, from);
    for (NodeId id; (id = spread_step(&spread)) && !terrain->trouble;) {
        Node node = spread.frontier.nodes.at[id];
        PyObject *tile = tile_pair(node.tile), *cost = PyFloat_FromDouble(node.cost);
        if (!tile || !cost || PyDict_SetItem(costs, tile, cost) < 0)
            terrain->trouble = STOPPED;
        Py_XDECREF(tile);
        Py_XDECREF(cost);
    }
    frontier_free(&spread.frontier);
    if (terrain->trouble)
        Py_CLEAR(costs);
    return costs;
}

static PyObject *search(Query *query)
{
    return query->has_aim ? find_route(query) : find_reach(query);
}

/* Run a search, so that it sees the cells as they were at one moment. If another thread changes
 * them, it begins again and this time gives no turns away. A change can come between pauses too,
 * since making the result's tuples may start the collector, and that may run any code. */
static PyObject *run(Query *query)
{
    Terrain *terrain = &query->terrain;
    if (PyCapsule_CheckExact(query->passable)) {
        if (!(terrain->cells = cells_in(query->passable)))
            return NULL;
        terrain->width = terrain->cells->width;
        terrain->height = terrain->cells->height;
        query->changes = terrain->cells->changes;
    }
    terrain->diagonal = query->diagonal;
    query->limit *= 1 + COST_ROUNDING;
    PyObject *result = search(query);
    if (cells_changed(query) && !PyErr_Occurred()) {
        Py_XDECREF(result);
        terrain->trouble = NO_TROUBLE;
        query->alone = true;
        result = search(query);
    }
    nodes_free(&terrain->answers);
    return terrain->trouble == NO_MEMORY ? PyErr_NoMemory() : result;
}

PyObject *query_to(PyObject *Py_UNUSED(module), PyObject *args)
{
    Query query = {.has_aim = true};
    if (!PyArg_ParseTuple(args, "OiiOddddpdpp", &query.passable, &query.terrain.width,
                          &query.terrain.height, &query.breathe, &query.start.x, &query.start.y,
                          &query.aim.x, &query.aim.y, &query.diagonal, &query.limit,
                          &query.closest, &query.smooth))
        return NULL;
    return run(&query);
}

PyObject *query_reach(PyObject *Py_UNUSED(module), PyObject *args)
{
    Query query = {.has_aim = false};
    if (!PyArg_ParseTuple(args, "OiiOddpd", &query.passable, &query.terrain.width,
                          &query.terrain.height, &query.breathe, &query.start.x, &query.start.y,
                          &query.diagonal, &query.limit))
        return NULL;
    return run(&query);
}
