/* A SuitCache that Python holds. */
#ifndef BINDING_CACHE_H
#define BINDING_CACHE_H

#include <Python.h>

#include "learning/suits.h"

/* Both return NULL with an exception set, if they fail. */
PyObject *new_cache_capsule(void);
SuitCache *to_cache(PyObject *capsule);

#endif
