#include "results.h"

PyObject *small_ints[KINDS];

void results_prepare(void)
{
    for (int number = 0; number < KINDS; number++)
        small_ints[number] = PyLong_FromLong(number);
}

PyObject *from_kind_set(KindSet kinds)
{
    PyObject *tuple = PyTuple_New(count_bits(kinds));
    for (int place = 0; tuple && kinds; kinds = without_lowest(kinds))
        PyTuple_SetItem(tuple, place++, Py_NewRef(small_ints[lowest_bit(kinds)]));
    return tuple;
}

PyObject *from_discard(int kind, int distance, KindSet useful)
{
    PyObject *kinds = from_kind_set(useful);
    PyObject *triple = kinds ? PyTuple_Pack(3, small_ints[kind], small_ints[distance], kinds) : NULL;
    Py_XDECREF(kinds);
    return triple;
}

/* The stable ABI fills a tuple with one call for each item, but packs a whole one in a single call,
 * which ignores the arguments past its count. */
static PyObject *from_kinds(const uint8_t *kinds, int count)
{
    if (count <= FULL_HAND) {
        PyObject *item[FULL_HAND] = {NULL};
        for (int place = 0; place < count; place++)
            item[place] = small_ints[kinds[place]];
        return PyTuple_Pack(count, item[0], item[1], item[2], item[3], item[4], item[5], item[6],
                            item[7], item[8], item[9], item[10], item[11], item[12], item[13]);
    }
    PyObject *tuple = PyTuple_New(count);
    for (int place = 0; tuple && place < count; place++)
        PyTuple_SetItem(tuple, place, Py_NewRef(small_ints[kinds[place]]));
    return tuple;
}

/* Takes over the references to both, either of which may be NULL. */
static PyObject *pair_of(PyObject *first, PyObject *second)
{
    PyObject *pair = first && second ? PyTuple_Pack(2, first, second) : NULL;
    Py_XDECREF(first);
    Py_XDECREF(second);
    return pair;
}

static PyObject *from_meld(Shape shape, int lowest)
{
    uint8_t kinds[COPIES];
    int size = shape == CHOW || shape == PUNG ? SET_TILES : COPIES;
    for (int tile = 0; tile < size; tile++)
        kinds[tile] = (uint8_t)(shape == CHOW ? lowest + tile : lowest);
    return pair_of(from_kinds(kinds, size), PyBool_FromLong(shape == CONCEALED_KONG));
}

bool stock_fill(Stock *stock)
{
    if (!(stock->no_melds = PyTuple_New(0)))
        return false;
    for (uint8_t kind = 0; kind < KINDS; kind++) {
        if (!(stock->lone_tiles[kind] = pair_of(from_kinds(&kind, 1), Py_NewRef(stock->no_melds))))
            return false;
        Shape first = chow_may_begin(kind / RANKS, kind % RANKS) ? CHOW : PUNG;
        for (Shape shape = first; shape < SHAPES; shape++)
            if (!(stock->melds[shape][kind] = from_meld(shape, kind)))
                return false;
    }
    return true;
}

void stock_clear(Stock *stock)
{
    Py_CLEAR(stock->no_melds);
    for (int kind = 0; kind < KINDS; kind++) {
        Py_CLEAR(stock->lone_tiles[kind]);
        for (Shape shape = CHOW; shape < SHAPES; shape++)
            Py_CLEAR(stock->melds[shape][kind]);
    }
}

static PyObject *from_melds(const Stock *stock, const Meld *melds, int count)
{
    if (count == 0)
        return Py_NewRef(stock->no_melds);
    PyObject *tuple = PyTuple_New(count);
    for (int place = 0; tuple && place < count; place++) {
        Meld meld = melds[place];
        PyTuple_SetItem(tuple, place, Py_NewRef(stock->melds[meld.shape][meld.lowest]));
    }
    return tuple;
}

PyObject *from_written(const Stock *stock, const Written *written)
{
    if (written->loose_count == 1 && written->meld_count == 0)
        return Py_NewRef(stock->lone_tiles[written->loose[0]]);
    PyObject *loose = from_kinds(written->loose, written->loose_count);
    return loose ? pair_of(loose, from_melds(stock, written->melds, written->meld_count)) : NULL;
}
