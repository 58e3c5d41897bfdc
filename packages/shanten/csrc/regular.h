/* The regular form: so many sets and a pair. */
#ifndef REGULAR_H
#define REGULAR_H

#include "pattern.h"

/* The copies that a form may not use. With those of the pattern, at most four of a kind. */
typedef struct {
    KindSet kinds;         /* those with any */
    uint8_t copies[KINDS]; /* not read, and so need not be set, while `kinds` is empty */
} Taken;

/* The slower part of regular_lacking, for when some copies are taken. */
int regular_lacking_without(const Pattern *pattern, int sets, const Taken *taken);

/* The fewest tiles lacking. */
static inline int regular_lacking(const Pattern *pattern, int sets, const Taken *taken)
{
    return taken->kinds ? regular_lacking_without(pattern, sets, taken)
                        : pattern_lacking(pattern, sets);
}

/* The kinds of which one more would leave fewer lacking. */
KindSet regular_useful(const Pattern *pattern, int sets, const Taken *taken);

#endif
