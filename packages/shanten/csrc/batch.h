/* Distances for a buffer of hands, with the GIL released. */
#ifndef BATCH_H
#define BATCH_H

#include <Python.h>

#include "hand.h"

/* An array.array of signed bytes, or NULL with an exception set. `melded` may be NULL. */
PyObject *batch_distances(PyObject *hands, PyObject *melded, Rules rules);

#endif
