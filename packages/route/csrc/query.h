/* The searches as Python sees them. They are safe with any arguments, but it is `_search.py` that
 * refuses the senseless ones. */
#ifndef QUERY_H
#define QUERY_H

#include <Python.h>

PyObject *query_to(PyObject *module, PyObject *args);
PyObject *query_reach(PyObject *module, PyObject *args);

#endif
