#include "batch.h"

#include <string.h>

#include "forms.h"
#include "refusals.h"

/* A buffer seen as rows of 34 bytes. */
typedef struct {
    Py_buffer view;
    Py_ssize_t count, row_stride, kind_stride;
} Rows;

static bool wrong_shape(const char *subject, Py_ssize_t number, const char *of_what)
{
    PyErr_Format(PyExc_ValueError, "%s must be n x 34 bytes, flat or in rows, but has %zd %s",
                 subject, number, of_what);
    return false;
}

static bool measure(Rows *rows, const char *subject)
{
    const Py_buffer *view = &rows->view;
    const char *format = view->format && *view->format ? view->format : "B";
    if (view->itemsize != 1 || !strchr("bBc", format[strlen(format) - 1]))
        return wrong_format(subject, "single bytes (uint8)", format);
    bool flat = view->ndim == 1;
    if (flat && view->len % KINDS != 0)
        return wrong_shape(subject, view->len, "bytes");
    if (!flat && view->ndim != 2)
        return wrong_shape(subject, view->ndim, "dimensions");
    if (!flat && view->shape[1] != KINDS)
        return wrong_shape(subject, view->shape[1], "columns");
    rows->count = view->len / KINDS;
    rows->kind_stride = view->strides ? view->strides[view->ndim - 1] : 1;
    rows->row_stride = flat || !view->strides ? KINDS * rows->kind_stride : view->strides[0];
    return true;
}

/* On success the caller releases rows->view. */
static bool open_rows(PyObject *buffer, const char *subject, Rows *rows)
{
    if (!PyObject_CheckBuffer(buffer))
        return wrong_type(subject, "a bytes-like object of n x 34 counts", buffer);
    if (PyObject_GetBuffer(buffer, &rows->view, PyBUF_RECORDS_RO) < 0)
        return false;
    bool usable = measure(rows, subject);
    if (!usable)
        PyBuffer_Release(&rows->view);
    return usable;
}

/* Rows are copied before they are checked, since another thread may be writing to them. */
static void copy_row(const Rows *rows, Py_ssize_t row, uint8_t counts[KINDS])
{
    const uint8_t *first = (const uint8_t *)rows->view.buf + row * rows->row_stride;
    if (rows->kind_stride == 1)
        memcpy(counts, first, KINDS);
    else
        for (int kind = 0; kind < KINDS; kind++)
            counts[kind] = first[kind * rows->kind_stride];
}

/* False, with an exception set, at the first row that is no hand. `melds` may be NULL. */
static bool fill(const Rows *hands, const Rows *melds, Rules rules, signed char *distances)
{
    uint8_t held[KINDS], storage[KINDS], *melded = melds ? storage : NULL;
    Py_ssize_t row;
    Py_BEGIN_ALLOW_THREADS
    for (row = 0; row < hands->count; row++) {
        Hand hand;
        copy_row(hands, row, held);
        if (melds)
            copy_row(melds, row, melded);
        if (!hand_init(&hand, held, melded, rules))
            break;
        distances[row] = (signed char)hand_distance(&hand);
    }
    Py_END_ALLOW_THREADS
    if (row == hands->count)
        return true;
    char subject[sizeof "row 9223372036854775807"];
    PyOS_snprintf(subject, sizeof subject, "row %lld", (long long)row);
    explain_hand(subject, held, melded);
    return false;
}

static PyObject *distances_of(const Rows *hands, const Rows *melds, Rules rules)
{
    if (melds && melds->count != hands->count)
        return PyErr_Format(PyExc_ValueError, "melded has %zd rows for %zd hands", melds->count,
                            hands->count);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, hands->count);
    if (!bytes)
        return NULL;
    bool filled = fill(hands, melds, rules, (signed char *)PyBytes_AsString(bytes));
    PyObject *module = filled ? PyImport_ImportModule("array") : NULL;
    PyObject *array = module ? PyObject_CallMethod(module, "array", "sO", "b", bytes) : NULL;
    Py_XDECREF(module);
    Py_DECREF(bytes);
    return array;
}

PyObject *batch_distances(PyObject *hands, PyObject *melded, Rules rules)
{
    Rows rows, melds;
    if (!open_rows(hands, "hands", &rows))
        return NULL;
    PyObject *distances = NULL;
    if (!melded) {
        distances = distances_of(&rows, NULL, rules);
    } else if (open_rows(melded, "melded", &melds)) {
        distances = distances_of(&rows, &melds, rules);
        PyBuffer_Release(&melds.view);
    }
    PyBuffer_Release(&rows.view);
    return distances;
}
