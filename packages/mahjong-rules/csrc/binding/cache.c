#include "binding/cache.h"

#include <stdlib.h>

static const char CACHE[] = "mahjong_rules cache";

SuitCache *to_cache(PyObject *capsule) { return PyCapsule_GetPointer(capsule, CACHE); }

static void free_cache(PyObject *capsule) { free(to_cache(capsule)); }

PyObject *new_cache_capsule(void)
{
    SuitCache *cache = calloc(1, sizeof *cache);
    PyObject *capsule = cache ? PyCapsule_New(cache, CACHE, free_cache) : PyErr_NoMemory();
    if (!capsule)
        free(cache);
    return capsule;
}
