#include "thinking.h"

#include "ways.h"
#include "weights.h"

/* These two are converters for PyArg_ParseTuple's "O&". */

static int to_outlook(PyObject *tuple, void *address)
{
    Outlook *outlook = address;
    PyObject *held, *melds, *setting[3], *unseen;
    *outlook = (Outlook){.unseen_total = 0};
    if (!PyTuple_Check(tuple))
        return refuse("an outlook must be a tuple");
    if (!PyArg_ParseTuple(tuple, "OOOOOO", &held, &melds, &setting[0], &setting[1], &setting[2], &unseen) ||
        !to_counts(held, outlook->hand.held) || !to_melds(melds, &outlook->hand) ||
        !to_setting(setting, &outlook->hand) || !to_counts(unseen, outlook->unseen))
        return false;
    for (int kind = 0; kind < KINDS; kind++) {
        outlook->unseen_total += outlook->unseen[kind];
        if (outlook->unseen[kind] + outlook->hand.held[kind] + copies_melded(&outlook->hand, kind) > COPIES)
            return refuse("there are only four of a kind");
    }
    int places = places_filled(&outlook->hand);
    return places == FULL_HAND - 1 || places == FULL_HAND || refuse("a search needs 13 or 14 tiles");
}

static int to_bound(PyObject *value, void *bound) { return to_number(value, 1, MAX_LACKING, bound); }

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
    return places_filled(&outlook.hand) < FULL_HAND ? tuple_of(&weights.whole, 1) : tuple_of(weights.without, KINDS);
}

PyObject *thinking_ways(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook;
    int bound;
    if (!PyArg_ParseTuple(args, "O&O&", to_outlook, &outlook, to_bound, &bound))
        return NULL;
    if (places_filled(&outlook.hand) == FULL_HAND)
        return PyErr_Format(PyExc_ValueError, "ways need 13 tiles");
    Ways ways;
    find_ways(&ways, &outlook, bound);
    PyObject *list = PyList_New(0);
    for (const Way *way = ways.by_fan; list && way < &ways.by_fan[FANS]; way++) {
        if (!way->lacking)
            continue;
        PyObject *item = Py_BuildValue("dy#y#iii", way->weight, way->held, (Py_ssize_t)KINDS, way->missing, (Py_ssize_t)way->lacking, way->self_drawn, way->concealed, way->last_of_kind);
        if (!item || PyList_Append(list, item) < 0)
            Py_CLEAR(list);
        Py_XDECREF(item);
    }
    return list ? Py_BuildValue("iN", ways.nearest, list) : NULL;
}
