/* What Python sees. Users' mistakes are explained in Python; the checks here keep memory safe.
 * Every call holds the GIL throughout, which guards the fan table and the search's cache. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <string.h>

#include "score.h"
#include "search.h"

static bool refuse(const char *why)
{
    PyErr_SetString(PyExc_ValueError, why);
    return false;
}

/* Arguments. Each to_ function is a converter for PyArg_ParseTuple's "O&". */

static int to_counts(PyObject *bytes, void *counts)
{
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) != KINDS)
        return refuse("counts must be 34 bytes");
    const uint8_t *copied = memcpy(counts, PyBytes_AsString(bytes), KINDS);
    for (int kind = 0; kind < KINDS; kind++)
        if (copied[kind] > COPIES)
            return refuse("a count must be 0 to 4");
    return true;
}

/* A meld is (its kinds ascending, concealed). */
static bool read_meld(PyObject *meld, Set *set)
{
    PyObject *kinds;
    int concealed, first, second, third, fourth = -1;
    if (!PyTuple_Check(meld))
        return refuse("a meld must be a tuple");
    if (!PyArg_ParseTuple(meld, "O!p", &PyTuple_Type, &kinds, &concealed) ||
        !PyArg_ParseTuple(kinds, "iii|i", &first, &second, &third, &fourth))
        return false;
    SetType type = fourth >= 0 ? KONG : first == second ? PUNG : CHOW;
    if (first < 0 || first >= KINDS || (type == CHOW && !begins_chow(first)))
        return refuse("a meld must be a chow, pung or kong");
    *set = (Set){(uint8_t)type, (uint8_t)first, !concealed};
    return true;
}

/* A hand is (34 counts, melds, seat wind, round wind, book). */
static int to_hand(PyObject *tuple, void *address)
{
    Hand *hand = address;
    PyObject *melds;
    if (!PyTuple_Check(tuple))
        return refuse("a hand must be a tuple");
    if (!PyArg_ParseTuple(tuple, "O&O!iii", to_counts, hand->held, &PyTuple_Type, &melds,
                          &hand->seat_wind, &hand->round_wind, &hand->book))
        return false;
    if (hand->book < 0 || hand->book >= BOOKS)
        return refuse("there is no such book");
    if (!is_wind(hand->seat_wind) || !is_wind(hand->round_wind) || PyTuple_Size(melds) > MAX_SETS)
        return refuse("a hand has two winds, and at most four melds");
    hand->meld_count = (int)PyTuple_Size(melds);
    for (int meld = 0; meld < hand->meld_count; meld++)
        if (!read_meld(PyTuple_GetItem(melds, meld), &hand->melds[meld]))
            return false;
    return true;
}

static int places_filled(const Hand *hand)
{
    int places = 3 * hand->meld_count;
    for (int kind = 0; kind < KINDS; kind++)
        places += hand->held[kind];
    return places;
}

/* Results */

enum { END_OF_GROUP = 255, READING_BYTES = 32 }; /* seven pairs take 21, and four kongs 23 */

static int put_kinds(uint8_t *bytes, const uint8_t counts[KINDS], KindSet kinds, int most)
{
    int size = 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (int copy = 0; kinds & ONLY(kind) && copy < counts[kind] && copy < most; copy++)
            bytes[size++] = (uint8_t)kind;
    bytes[size++] = END_OF_GROUP;
    return size;
}

/* A reading's groups of tiles, each followed by END_OF_GROUP. Returns the number of bytes. */
static int put_reading(uint8_t bytes[READING_BYTES], const Reading *reading)
{
    int size = 0;
    if (reading->shape == ORPHANS_SHAPE || reading->shape == SINGLES)
        return put_kinds(bytes, reading->counts, ~(KindSet)0, COPIES);
    if (reading->shape == PAIRS) {
        for (int kind = 0; kind < KINDS; kind++)
            for (int pair = 0; pair < reading->counts[kind] / 2; pair++)
                size += put_kinds(bytes + size, reading->counts, ONLY(kind), 2);
        return size;
    }
    for (int set = 0; set < reading->set_count; set++) {
        for (int place = 0; place < set_size(reading->sets[set]); place++)
            bytes[size++] = (uint8_t)set_tile(reading->sets[set], place);
        bytes[size++] = END_OF_GROUP;
    }
    for (int suit = 0; reading->shape == KNITTED && suit < SUITS; suit++)
        size += put_kinds(bytes + size, reading->counts, reading->knit & SUIT(suit), 1);
    return size + put_kinds(bytes + size, reading->counts, ONLY(reading->pair), 2);
}

/* Functions: _core.pyi describes them. */

static PyObject *set_fan_table(PyObject *Py_UNUSED(module), PyObject *args)
{
    int book;
    const char *points, *excludes;
    Py_ssize_t points_size, excludes_size;
    if (!PyArg_ParseTuple(args, "iy#y#", &book, &points, &points_size, &excludes, &excludes_size))
        return NULL;
    if (book < 0 || book >= BOOKS || points_size != FANS || excludes_size != FANS * FANS)
        return PyErr_Format(PyExc_ValueError, "there are %d fan tables of %d rows", BOOKS, FANS);
    memcpy(fan_tables[book].points, points, sizeof fan_tables[book].points);
    memcpy(fan_tables[book].excludes, excludes, sizeof fan_tables[book].excludes);
    Py_RETURN_NONE;
}

static PyObject *score(PyObject *Py_UNUSED(module), PyObject *args)
{
    Hand hand;
    int kind, self_drawn, last_of_kind, kong, last_of_wall;
    if (!PyArg_ParseTuple(args, "O&ipppp", to_hand, &hand, &kind, &self_drawn, &last_of_kind, &kong,
                          &last_of_wall))
        return NULL;
    if (kind < 0 || kind >= KINDS || places_filled(&hand) != FULL_HAND - 1)
        return PyErr_Format(PyExc_ValueError, "scoring needs 13 tiles and a winning kind");
    Win win = {.kind = kind, .self_drawn = self_drawn, .last_of_kind = last_of_kind, .kong = kong,
               .last_of_wall = last_of_wall};
    Score best;
    if (!score_hand(&hand, win, &best))
        Py_RETURN_NONE;
    uint8_t groups[READING_BYTES];
    Py_ssize_t size = put_reading(groups, &best.reading);
    return Py_BuildValue("y#y#", best.fans.fans, (Py_ssize_t)best.fans.size, groups, size - 1);
}

static PyObject *weigh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Outlook outlook = {.unseen_total = 0};
    int bound;
    if (!PyArg_ParseTuple(args, "O&O&i", to_hand, &outlook.hand, to_counts, outlook.unseen, &bound))
        return NULL;
    int places = places_filled(&outlook.hand);
    if (bound < 1 || bound > MAX_LACKING || places < FULL_HAND - 1 || places > FULL_HAND)
        return PyErr_Format(PyExc_ValueError, "a search needs 13 or 14 tiles, and a bound of 1 to %d",
                            MAX_LACKING);
    for (int kind = 0; kind < KINDS; kind++)
        outlook.unseen_total += outlook.unseen[kind];
    Weights weights = weigh_targets(&outlook, bound);
    if (places < FULL_HAND)
        return Py_BuildValue("(d)", weights.whole);
    PyObject *tuple = PyTuple_New(KINDS);
    for (int kind = 0; tuple && kind < KINDS; kind++) {
        PyObject *weight = PyFloat_FromDouble(weights.without[kind]);
        if (!weight || PyTuple_SetItem(tuple, kind, weight) < 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

static PyMethodDef methods[] = {
    {"set_fan_table", set_fan_table, METH_VARARGS, NULL},
    {"score", score, METH_VARARGS, NULL},
    {"weigh", weigh, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "mahjong_rules._core",
    .m_methods = methods,
};

PyMODINIT_FUNC PyInit__core(void) { return PyModuleDef_Init(&definition); }
