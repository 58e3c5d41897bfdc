/* Python values to checked C values. On failure each sets an exception, and returns false or 0. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "binding.h"
#include "hand.h"
#include "notation.h"

bool to_written(PyObject *text, Written *written);

/* Text, or 34 counts from 0 to 4. `subject` names the value in messages. */
bool to_counts(PyObject *value, const char *subject, uint8_t counts[KINDS]);

/* A number or a name. */
bool to_kind(PyObject *value, int *kind);

/* NULL is the default. */
bool to_rules(PyObject *value, Rules *rules);

/* The first argument, with its melds and rules. Returns the number of concealed tiles. */
int to_hand(const Arguments *arguments, Hand *hand);

#endif
