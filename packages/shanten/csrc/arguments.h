/* Python values to checked C values. Each function returns false with an exception set. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <Python.h>

#include "forms.h"
#include "notation.h"

enum { MAX_PARAMETERS = 4 };

typedef struct {
    const char *function;
    int required; /* the first so many may be given by position; the rest are optional keywords */
    const char *names[MAX_PARAMETERS];
} Signature;

/* Put each argument of a METH_FASTCALL call at its parameter's place, and NULL where none is. */
bool bind_call(const Signature *signature, PyObject *const *args, Py_ssize_t count, PyObject *keywords,
          PyObject *bound[MAX_PARAMETERS]);

bool to_written(PyObject *text, Written *written);

/* Text, or 34 counts from 0 to 4. `name` is the parameter's, for messages. */
bool to_counts(PyObject *value, const char *name, uint8_t counts[KINDS]);

/* A number or a name. */
bool to_kind(PyObject *value, int *kind);

/* NULL is the default. */
bool to_rules(PyObject *value, Rules *rules);

/* `melded` and `rules` may be NULL. The hand may point into `storage`. */
bool to_hand(PyObject *tiles, PyObject *melded, PyObject *rules, Hand *hand, uint8_t storage[KINDS],
             int *size);

/* Check counts and make a hand of them; `melded` may be NULL. Returns the number of concealed
 * tiles, or 0 for no possible hand. It touches no Python object, so it needs no GIL. */
int hand_from_counts(const uint8_t held[KINDS], const uint8_t *melded, Rules rules, Hand *hand);

/* Raise the ValueError that says why hand_from_counts refused. `subject` begins the message. */
void explain_refusal(const char *subject, const uint8_t held[KINDS], const uint8_t *melded);

#endif
