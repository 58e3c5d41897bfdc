#include "binding/learning_functions.h"

#include <string.h>

#include "binding/batch.h"
#include "binding/board_arguments.h"
#include "binding/cache.h"
#include "scoring/fans.h"

static const char BATCH[] = "mahjong_rules tables";

/* Actions and views */

static PyObject *describe_action(PyObject *Py_UNUSED(module), PyObject *number)
{
    static const char *const VERBS[ACTIONS] = {
        [TO_PASS] = "pass",          [TO_WIN] = "win",
        [TO_DISCARD] = "discard",    [TO_CHOW] = "chow",
        [TO_PUNG] = "pung",          [TO_CLAIM_KONG] = "claim kong",
        [TO_ADD_KONG] = "add kong",  [TO_CONCEAL_KONG] = "conceal kong"};
    int action;
    if (!to_number(number, 0, ACTIONS - 1, &action))
        return NULL;
    Move move = move_of(action);
    return Py_BuildValue("sii", VERBS[move.verb], move.kind, move.place);
}

static PyObject *new_cache(PyObject *Py_UNUSED(module), PyObject *args)
{
    return PyArg_ParseTuple(args, "") ? new_cache_capsule() : NULL;
}

static PyObject *encode(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *view, *capsule;
    Board board;
    SuitCache *cache = NULL;
    if (!PyArg_ParseTuple(args, "OO", &view, &capsule) || !to_board(view, &board) ||
        (capsule != Py_None && !(cache = to_cache(capsule))))
        return NULL;
    uint8_t observation[RICH_BYTES], mask[ACTIONS];
    observe(observation, mask, &board, cache);
    return Py_BuildValue(
        "NN", PyByteArray_FromStringAndSize((char *)observation, observation_bytes(cache)),
        PyByteArray_FromStringAndSize((char *)mask, ACTIONS));
}

/* Tables */

static void free_batch(PyObject *capsule) { batch_free(PyCapsule_GetPointer(capsule, BATCH)); }

static Batch *idle_batch(PyObject *capsule)
{
    Batch *batch = PyCapsule_GetPointer(capsule, BATCH);
    if (!batch || !batch->is_busy)
        return batch;
    PyErr_SetString(PyExc_RuntimeError, "another thread is stepping these tables");
    return NULL;
}

/* Give a batch its outputs, and return them as a tuple of bytearrays. */
static PyObject *add_outputs(Batch *batch)
{
    PyObject *outputs = PyTuple_New(OUTPUTS);
    for (int output = 0; outputs && output < OUTPUTS; output++) {
        Py_ssize_t size = (Py_ssize_t)batch->count * batch_row_size(batch, output);
        PyObject *bytes = PyByteArray_FromStringAndSize(NULL, size);
        if (!bytes || PyTuple_SetItem(outputs, output, bytes) < 0 ||
            PyObject_GetBuffer(bytes, &batch->outputs[output], PyBUF_WRITABLE) < 0)
            Py_CLEAR(outputs);
    }
    return outputs;
}

static PyObject *new_tables(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *tables, *workers, *book;
    unsigned long long seed;
    int count, threads, own_walls, rich;
    Rules rules;
    if (!PyArg_ParseTuple(args, "OKOpOp", &tables, &seed, &workers, &own_walls, &book, &rich) ||
        !to_number(tables, 1, MAX_TABLES, &count) ||
        !to_number(workers, 1, MAX_THREADS, &threads) ||
        !to_number(book, 0, BOOKS - 1, &rules.book))
        return NULL;
    rules.own_walls = own_walls;
    Batch *batch = batch_new(count, threads, rich, rules, seed);
    if (!batch)
        return PyErr_NoMemory();
    PyObject *outputs = add_outputs(batch);
    PyObject *capsule = outputs ? PyCapsule_New(batch, BATCH, free_batch) : NULL;
    if (!capsule) {
        Py_XDECREF(outputs);
        batch_free(batch);
        return NULL;
    }
    batch_step(batch);
    return Py_BuildValue("NN", capsule, outputs);
}

/* A whole number of any size in the machine's own order. If it is no action, neither is this. */
static int64_t number_at(const Py_buffer *buffer, int place)
{
    const char *at = (const char *)buffer->buf + place * buffer->strides[0];
    union {
        int8_t one;
        uint8_t unsigned_one;
        int16_t two;
        int32_t four;
        int64_t eight;
    } number;
    switch (buffer->itemsize) {
    case 1:
        memcpy(&number, at, 1);
        return strchr(buffer->format, 'b') ? number.one : number.unsigned_one;
    case 2:
        memcpy(&number, at, 2);
        return number.two;
    case 4:
        memcpy(&number, at, 4);
        return number.four;
    case 8:
        memcpy(&number, at, 8);
        return number.eight;
    default:
        return NONE;
    }
}

/* Copy the actions to the batch. Return the first table at which one is illegal, or NONE. */
static int take_actions(Batch *batch, const Py_buffer *actions)
{
    for (int number = 0; number < batch->count; number++) {
        int64_t action = number_at(actions, number);
        if (action < 0 || action >= ACTIONS || !batch_allows(batch, number, (int)action))
            return number;
        batch->actions[number] = (uint8_t)action;
    }
    return NONE;
}

static PyObject *step_tables(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *capsule, *given;
    Py_buffer actions;
    if (!PyArg_ParseTuple(args, "OO!", &capsule, &PyMemoryView_Type, &given) ||
        PyObject_GetBuffer(given, &actions, PyBUF_RECORDS_RO) < 0)
        return NULL;
    Batch *batch = idle_batch(capsule);
    bool fits = batch && ((actions.ndim == 1 && actions.shape[0] == batch->count) ||
                          value_error("there must be one action for each table"));
    int illegal = fits ? take_actions(batch, &actions) : NONE;
    long long action = illegal == NONE ? 0 : number_at(&actions, illegal);
    if (fits && illegal == NONE)
        batch_step(batch);
    PyBuffer_Release(&actions);
    if (!fits)
        return NULL;
    return illegal == NONE ? Py_NewRef(Py_None) : Py_BuildValue("iL", illegal, action);
}

static PyObject *hand_so_far(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *capsule, *place;
    Batch *batch;
    int number;
    if (!PyArg_ParseTuple(args, "OO", &capsule, &place) || !(batch = idle_batch(capsule)) ||
        !to_number(place, 0, batch->count - 1, &number))
        return NULL;
    Table table = batch->tables[number];
    return Py_BuildValue("iNN", table.board.seats[0].hand.round_wind - EAST,
                         PyBytes_FromStringAndSize((char *)table.tiles, table_tiles(&table)),
                         PyBytes_FromStringAndSize((char *)table.actions, table.decisions));
}

static PyObject *branch_table(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *capsule, *place, *other;
    unsigned long long seed;
    Batch *batch, *source;
    int number;
    if (!PyArg_ParseTuple(args, "OOOK", &capsule, &place, &other, &seed) ||
        !(batch = idle_batch(capsule)) || !(source = idle_batch(other)) ||
        !to_number(place, 0, batch->count - 1, &number))
        return NULL;
    batch_branch(batch, number, &source->tables[0], seed);
    return Py_NewRef(Py_None);
}

PyMethodDef learning_functions[] = {
    {"describe_action", describe_action, METH_O, NULL},
    {"new_cache", new_cache, METH_VARARGS, NULL},
    {"encode", encode, METH_VARARGS, NULL},
    {"new_tables", new_tables, METH_VARARGS, NULL},
    {"step_tables", step_tables, METH_VARARGS, NULL},
    {"hand_so_far", hand_so_far, METH_VARARGS, NULL},
    {"branch_table", branch_table, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};
