/* What one group (a suit, or the honours) lacks, found by walking its ranks in order. */
#ifndef WALK_H
#define WALK_H

#include "costs.h"

enum { CHOW_STARTS = 3 }; /* 0 to 2 chows begin on a rank: three alike are also three pungs */

/* Costs so far, by [chows begun one rank back][chows begun two ranks back]. */
typedef struct {
    Costs open[CHOW_STARTS][CHOW_STARTS];
} Walk;

Walk walk_begin(void);

/* Pass a rank of which `held` copies are in the hand, and at most `limit` may be used. */
Walk walk_step(const Walk *from, int held, int limit, bool chows);

/* The costs of a group walked to its end, where no chow can be left open. */
static inline Costs walk_end(const Walk *walk) { return walk->open[0][0]; }

#endif
