/* The regular form: so many sets and a pair.
 *
 * `taken` counts the copies of each kind that the form may not use, or is NULL for none. */
#ifndef REGULAR_H
#define REGULAR_H

#include "pattern.h"

/* The fewest tiles lacking. */
int regular_lacking(const Pattern *pattern, int sets, const uint8_t *taken);

/* The kinds of which one more would leave fewer lacking. */
KindSet regular_useful(const Pattern *pattern, int sets, const uint8_t *taken);

#endif
