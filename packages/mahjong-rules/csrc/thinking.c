#include "thinking.h"

#include <string.h>

#include "network.h"
#include "plan.h"
#include "ways.h"
#include "weights.h"

/* From exactly the bytes of an array of floats. */
static bool to_floats(PyObject *bytes, void *floats, size_t size)
{
    if (!PyBytes_Check(bytes) || (size_t)PyBytes_Size(bytes) != size)
        return refuse("that is not the right number of floats");
    return memcpy(floats, PyBytes_AsString(bytes), size);
}

/* Those that take an address are converters for PyArg_ParseTuple's "O&". */

static int to_outlook(PyObject *tuple, void *address)
{
    Outlook *outlook = address;
    PyObject *held, *melds, *setting[3], *unseen, *favour = Py_None;
    *outlook = (Outlook){.unseen_total = 0};
    if (!PyTuple_Check(tuple))
        return refuse("an outlook must be a tuple");
    if (!PyArg_ParseTuple(tuple, "OOOOOO|O", &held, &melds, &setting[0], &setting[1], &setting[2],
                          &unseen, &favour) ||
        !to_counts(held, outlook->hand.held) || !to_melds(melds, &outlook->hand) ||
        !to_setting(setting, &outlook->hand) || !to_counts(unseen, outlook->unseen))
        return false;
    for (int kind = 0; kind < KINDS; kind++) {
        int own = outlook->hand.held[kind] + copies_melded(&outlook->hand, kind);
        if (own + outlook->unseen[kind] > COPIES)
            return refuse("there are only four of a kind");
        outlook->unseen_total += outlook->unseen[kind];
        outlook->favour[kind] = 1;
    }
    if (favour != Py_None && !to_floats(favour, outlook->favour, sizeof outlook->favour))
        return false;
    int places = places_filled(&outlook->hand);
    return places == FULL_HAND - 1 || places == FULL_HAND ||
           refuse("a search needs 13 or 14 tiles");
}

static int to_bound(PyObject *value, void *bound)
{
    return to_number(value, 1, MAX_LACKING, bound);
}

/* From bytes that are each a kind. */
static int to_kind_set(PyObject *bytes, void *address)
{
    KindSet *kinds = address;
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) > MAX_THROWS)
        return refuse("throws must be at most 136 bytes");
    const uint8_t *kind = (uint8_t *)PyBytes_AsString(bytes), *end = kind + PyBytes_Size(bytes);
    for (*kinds = 0; kind < end && *kind < KINDS; kind++)
        *kinds |= ONLY(*kind);
    return kind == end || refuse("a kind is 0 to 33");
}

static PyObject *tuple_of(const double *numbers, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int place = 0; tuple && place < count; place++) {
        PyObject *number = PyFloat_FromDouble(numbers[place]);
        if (!number || PyTuple_SetItem(tuple, place, number) < 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

PyObject *thinking_weigh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook;
    int bound;
    if (!PyArg_ParseTuple(args, "O&O&", to_outlook, &outlook, to_bound, &bound))
        return NULL;
    Weights weights = weigh_targets(&outlook, bound);
    return places_filled(&outlook.hand) < FULL_HAND ? tuple_of(&weights.whole, 1)
                                                    : tuple_of(weights.without, KINDS);
}

PyObject *thinking_plan(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook;
    int steps;
    PyObject *given;
    Odds odds;
    if (!PyArg_ParseTuple(args, "O&O&O", to_outlook, &outlook, to_bound, &steps, &given) ||
        !to_floats(given, &odds, sizeof odds))
        return NULL;
    Worth worth = plan_hand(&outlook, &odds, steps);
    if (places_filled(&outlook.hand) < FULL_HAND)
        return tuple_of((double[]){worth.after_throw, worth.before_draw}, 2);
    return tuple_of(worth.without, KINDS);
}

PyObject *thinking_ways(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook;
    int bound;
    if (!PyArg_ParseTuple(args, "O&O&", to_outlook, &outlook, to_bound, &bound))
        return NULL;
    if (places_filled(&outlook.hand) == FULL_HAND)
        return PyErr_Format(PyExc_ValueError, "ways need 13 tiles");
    Way ways[FANS];
    find_ways(ways, &outlook, bound);
    PyObject *list = PyList_New(0);
    for (const Way *way = ways; list && way < &ways[FANS]; way++) {
        if (!way->lacking)
            continue;
        PyObject *item = Py_BuildValue("dy#y#iii", way->weight, way->held, (Py_ssize_t)KINDS,
                                       way->missing, (Py_ssize_t)way->lacking, way->self_drawn,
                                       way->concealed, way->last_of_kind);
        if (!item || PyList_Append(list, item) < 0)
            Py_CLEAR(list);
        Py_XDECREF(item);
    }
    return list;
}

PyObject *thinking_clues(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook;
    Opponent opponent;
    PyObject *melds, *wind, *throws;
    KindSet thrown;
    if (!PyArg_ParseTuple(args, "O&OOOO&O&", to_outlook, &outlook, &melds, &wind, &throws,
                          to_kind_set, &opponent.let_go, to_kind_set, &opponent.let_go_lately))
        return NULL;
    opponent.hand = outlook.hand;
    memset(opponent.hand.held, 0, KINDS);
    if (!to_melds(melds, &opponent.hand) ||
        !to_number(wind, EAST, NORTH, &opponent.hand.seat_wind) || !to_kind_set(throws, &thrown))
        return NULL;
    opponent.throw_count = (int)PyBytes_Size(throws);
    memcpy(opponent.throws, PyBytes_AsString(throws), (size_t)opponent.throw_count);
    float clues[KINDS][CLUES];
    gather_clues(&outlook, &opponent, clues);
    return PyBytes_FromStringAndSize((char *)clues, sizeof clues);
}

PyObject *thinking_rates(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *weights, *given;
    Network network;
    float clues[KINDS][CLUES], rates[KINDS][RATES];
    if (!PyArg_ParseTuple(args, "OO", &weights, &given) ||
        !to_floats(weights, &network, sizeof network) || !to_floats(given, clues, sizeof clues))
        return NULL;
    for (int kind = 0; kind < KINDS; kind++)
        run_network(&network, clues[kind], rates[kind]);
    return PyBytes_FromStringAndSize((char *)rates, sizeof rates);
}
