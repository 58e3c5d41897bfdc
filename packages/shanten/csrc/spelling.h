/* Comparing a str with our own words, which are lower-case ASCII. */
#ifndef SPELLING_H
#define SPELLING_H

#include <Python.h>

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *utf8; /* borrowed from the str */
    Py_ssize_t size;
} Spelling;

static inline Spelling spelling_of(PyObject *text)
{
    Spelling spelling;
    spelling.utf8 = PyUnicode_AsUTF8AndSize(text, &spelling.size);
    if (spelling.utf8)
        return spelling;
    PyErr_Clear(); /* it has a lone surrogate, so it is no word of ours */
    return (Spelling){"", 0};
}

static inline bool spells(Spelling spelling, const char *word)
{
    size_t size = strlen(word);
    return (size_t)spelling.size == size && memcmp(spelling.utf8, word, size) == 0;
}

/* The word must be all letters. */
static inline bool spells_in_any_case(Spelling spelling, const char *word)
{
    if (spells(spelling, word)) /* the usual case, and far quicker */
        return true;
    bool same = (size_t)spelling.size == strlen(word);
    for (Py_ssize_t at = 0; same && at < spelling.size; at++)
        same = spelling.utf8[at] == word[at] || spelling.utf8[at] == word[at] - 'a' + 'A';
    return same;
}

#endif
