/* Taking 34 counts out of bytes, a list, a tuple or a buffer of integers. */
#ifndef CONTAINERS_H
#define CONTAINERS_H

#include <Python.h>

#include "tiles.h"

/* False, with an exception about `subject` set, for anything else. It leaves the range of bytes
 * unchecked, so a count may yet be above COPIES. */
bool copy_counts(PyObject *container, const char *subject, uint8_t counts[KINDS]);

#endif
