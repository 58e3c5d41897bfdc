/* Python values to checked C values. Each function returns false with an exception set. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <Python.h>

#include "hand.h"
#include "notation.h"

enum { MAX_REQUIRED = 2 };

/* A function's required parameters. Each also takes the keywords `melded` and `rules`. */
typedef struct {
    const char *function;
    int required;
    const char *names[MAX_REQUIRED];
} Signature;

/* Borrowed, and NULL where none was given. */
typedef struct {
    PyObject *required[MAX_REQUIRED], *melded, *rules;
} Arguments;

static inline void bind_positions(PyObject *const *args, Py_ssize_t count, Arguments *bound)
{
    for (int place = 0; place < MAX_REQUIRED; place++)
        bound->required[place] = place < count ? args[place] : NULL;
    bound->melded = bound->rules = NULL;
}

bool bind_any_call(const Signature *signature, PyObject *const *args, Py_ssize_t count,
                   PyObject *keywords, Arguments *bound);

/* Put each argument of a METH_FASTCALL call at its parameter's place. */
static inline bool bind_call(const Signature *signature, PyObject *const *args, Py_ssize_t count,
                             PyObject *keywords, Arguments *bound)
{
    if (keywords || count != signature->required)
        return bind_any_call(signature, args, count, keywords, bound);
    bind_positions(args, count, bound);
    return true;
}

bool to_written(PyObject *text, Written *written);

/* Text, or 34 counts from 0 to 4. `name` is the parameter's, for messages. */
bool to_counts(PyObject *value, const char *name, uint8_t counts[KINDS]);

/* A number or a name. */
bool to_kind(PyObject *value, int *kind);

/* NULL is the default. */
bool to_rules(PyObject *value, Rules *rules);

/* The first argument, with its melds and rules. Returns the number of concealed tiles, or 0. */
int to_hand(const Arguments *arguments, Hand *hand);

/* Raise the ValueError that says why hand_init refused. `subject` begins the message. */
void explain_refusal(const char *subject, const uint8_t held[KINDS], const uint8_t *melded);

#endif
