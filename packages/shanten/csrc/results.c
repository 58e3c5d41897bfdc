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

static PyObject *from_kinds(const uint8_t *kinds, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int place = 0; tuple && place < count; place++)
        PyTuple_SetItem(tuple, place, Py_NewRef(small_ints[kinds[place]]));
    return tuple;
}

static PyObject *from_meld(const Meld *meld)
{
    PyObject *kinds = from_kinds(meld->kinds, meld->size);
    PyObject *pair = kinds ? PyTuple_Pack(2, kinds, meld->concealed ? Py_True : Py_False) : NULL;
    Py_XDECREF(kinds);
    return pair;
}

static PyObject *from_melds(const Meld *melds, int count)
{
    PyObject *tuple = PyTuple_New(count);
    for (int place = 0; tuple && place < count; place++) {
        PyObject *meld = from_meld(&melds[place]);
        if (!meld || PyTuple_SetItem(tuple, place, meld) < 0)
            Py_CLEAR(tuple);
    }
    return tuple;
}

PyObject *from_written(const Written *written)
{
    PyObject *loose = from_kinds(written->loose, written->loose_count);
    PyObject *melds = loose ? from_melds(written->melds, written->meld_count) : NULL;
    PyObject *pair = melds ? PyTuple_Pack(2, loose, melds) : NULL;
    Py_XDECREF(loose);
    Py_XDECREF(melds);
    return pair;
}
