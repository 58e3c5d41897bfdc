/* A View, as _core.pyi lays it out, to a Board. */
#ifndef BINDING_BOARD_ARGUMENTS_H
#define BINDING_BOARD_ARGUMENTS_H

#include "binding/arguments.h"
#include "learning/board.h"

bool to_board(PyObject *packed, Board *board);

#endif
