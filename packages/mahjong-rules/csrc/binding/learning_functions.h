/* The tables of self-play and their observations as Python sees them: _core.pyi describes them. */
#ifndef BINDING_LEARNING_FUNCTIONS_H
#define BINDING_LEARNING_FUNCTIONS_H

#include "binding/arguments.h"

extern PyMethodDef learning_functions[];

#endif
