/* What one group (a suit, or the honours) lacks, found by walking its ranks in order. */
#ifndef WALK_H
#define WALK_H

#include "tiles.h"

enum {
    NEVER = 99,     /* the cost of what cannot be built */
    CHOW_STARTS = 3 /* 0 to 2 chows begin on a rank: three alike are also three pungs */
};

/* The fewest tiles lacking for [with the pair or not][so many sets]. */
typedef struct {
    uint8_t lacking[2][MAX_SETS + 1];
} Costs;

/* Costs so far, by [chows begun one rank back][chows begun two ranks back]. */
typedef struct {
    Costs open[CHOW_STARTS][CHOW_STARTS];
} Walk;

static inline bool chow_may_begin(int group, int rank) { return group < SUITS && rank + 2 < RANKS; }

Walk walk_begin(void);

/* Pass a rank of which `held` copies are in the hand, and at most `limit` may be used. */
Walk walk_step(const Walk *from, int held, int limit, bool chows);

/* The costs of a whole group, when the `taken` copies of each kind cannot be used. */
Costs walk_group(int group, const uint8_t held[KINDS], const uint8_t taken[KINDS]);

/* The costs of two groups together: the cheapest way to share the sets and the pair. */
Costs costs_merge(const Costs *a, const Costs *b);

#endif
