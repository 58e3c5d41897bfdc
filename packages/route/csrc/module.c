/* The searches as Python sees them. `_search.py` has checked the arguments. */
#include "stored.h" /* first, for Python.h */

#include "closest.h"
#include "smooth.h"
#include "spread.h"

typedef struct {
    Terrain terrain; /* first, so that its callbacks can get back to the rest */
    PyObject *passable;
    /* An empty Python function. To call it is to let the interpreter do what it does between lines:
     * handle Ctrl-C, and give other threads a turn. */
    PyObject *breathe;
    uint64_t changes; /* of the cells, when the search began */
    Point start, aim;
    double limit;
    int closest, smooth;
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

/* Callbacks */

static bool ask(Terrain *terrain, Tile tile, double *cost)
{
    PyObject *where = tile_pair(tile);
    PyObject *value =
        where ? PyObject_CallFunctionObjArgs(((Query *)terrain)->passable, where, NULL) : NULL;
    bool answered = value && to_cost(value, tile, true, cost);
    Py_XDECREF(where);
    Py_XDECREF(value);
    return answered;
}

static bool pause_for_signals(Terrain *Py_UNUSED(terrain)) { return PyErr_CheckSignals() == 0; }

/* Stops with no exception if another thread has changed the cells. */
static bool pause_for_threads(Terrain *terrain)
{
    Query *query = (Query *)terrain;
    PyObject *nothing = PyObject_CallNoArgs(query->breathe);
    Py_XDECREF(nothing);
    return nothing && (!terrain->cells || terrain->cells->changes == query->changes);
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
        Py_RETURN_NONE;
    bool on_grid = tile_under(terrain, end, &to);
    if (on_grid && same_tile(from, to))
        return route_of(&end, end.x != query->start.x || end.y != query->start.y);

    Way way = {0};
    bool found = on_grid && way_find(terrain, from, to, query->limit, &way), stay = false;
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

/* Run a search, so that it sees the cells as they were at one moment. If another thread changes
 * them, it begins again and this time gives no turns away. */
static PyObject *run(PyObject *(*search)(Query *), Query *query, int diagonal)
{
    Terrain *terrain = &query->terrain;
    if (PyCapsule_CheckExact(query->passable)) {
        if (!(terrain->cells = to_cells(query->passable)))
            return NULL;
        terrain->width = terrain->cells->width;
        terrain->height = terrain->cells->height;
        query->changes = terrain->cells->changes;
    }
    terrain->diagonal = diagonal;
    terrain->ask = ask;
    terrain->pause = pause_for_threads;
    query->limit *= 1 + COST_ROUNDING;
    PyObject *result = search(query);
    if (terrain->trouble == STOPPED && !PyErr_Occurred()) {
        terrain->trouble = NO_TROUBLE;
        terrain->pause = pause_for_signals;
        result = search(query);
    }
    nodes_free(&terrain->answers);
    return terrain->trouble == NO_MEMORY ? PyErr_NoMemory() : result;
}

static PyObject *to(PyObject *Py_UNUSED(module), PyObject *args)
{
    Query query = {0};
    int diagonal;
    if (!PyArg_ParseTuple(args, "OiiOddddpdpp", &query.passable, &query.terrain.width,
                          &query.terrain.height, &query.breathe, &query.start.x, &query.start.y,
                          &query.aim.x, &query.aim.y, &diagonal, &query.limit, &query.closest,
                          &query.smooth))
        return NULL;
    return run(find_route, &query, diagonal);
}

static PyObject *reach(PyObject *Py_UNUSED(module), PyObject *args)
{
    Query query = {0};
    int diagonal;
    if (!PyArg_ParseTuple(args, "OiiOddpd", &query.passable, &query.terrain.width,
                          &query.terrain.height, &query.breathe, &query.start.x, &query.start.y,
                          &diagonal, &query.limit))
        return NULL;
    return run(find_reach, &query, diagonal);
}

static PyMethodDef methods[] = {
    {"to", to, METH_VARARGS, NULL},
    {"reach", reach, METH_VARARGS, NULL},
    {"blank", stored_blank, METH_VARARGS, NULL},
    {"get", stored_get, METH_VARARGS, NULL},
    {"put", stored_put, METH_VARARGS, NULL},
    {"get_row", stored_get_row, METH_VARARGS, NULL},
    {"put_row", stored_put_row, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static int add_constants(PyObject *module)
{
    return PyModule_AddIntConstant(module, "MOST_CELLS", MOST_CELLS);
}

static PyModuleDef_Slot slots[] = {{Py_mod_exec, (void *)add_constants}, {0, NULL}};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "route._core",
    .m_methods = methods,
    .m_slots = slots,
};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
