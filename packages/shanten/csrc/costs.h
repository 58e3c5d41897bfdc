/* What some tiles lack for each number of sets, with or without the pair. */
#ifndef COSTS_H
#define COSTS_H

#include "tiles.h"

/* Ten lanes of six bits, worked on all at once. From the lowest, they hold the fewest tiles lacking
 * for no set, no set and the pair, one set, one set and the pair, and so on to four sets.
 *
 * A lane holds at most NEVER between operations, so a sum of two leaves its top bit clear. */
typedef uint64_t Costs;

enum {
    NEVER = FULL_HAND + 1, /* the cost of what cannot be built */
    LANE_BITS = 6,
    LANES = 2 * (MAX_SETS + 1),
    FULL_LANE = (1 << LANE_BITS) - 1,
};

#define ALL_LANES (((Costs)1 << LANES * LANE_BITS) - 1)
#define ONE_IN_EACH_LANE (ALL_LANES / FULL_LANE)
#define LANES_WITHOUT_PAIR (ALL_LANES / ((1 << LANE_BITS) + 1))
#define ALL_NEVER (NEVER * ONE_IN_EACH_LANE)

static inline int lane_shift(int sets, int pairs) { return (2 * sets + pairs) * LANE_BITS; }

static inline int cost_of(Costs costs, int sets, int pairs)
{
    return (int)(costs >> lane_shift(sets, pairs) & FULL_LANE);
}

/* The lesser of the two in each lane. */
static inline Costs costs_least(Costs a, Costs b)
{
    const Costs top_bits = ONE_IN_EACH_LANE << (LANE_BITS - 1);
    Costs excess = (a | top_bits) - b; /* a lane keeps its top bit unless a is the lesser there */
    Costs kept = excess & top_bits;
    return a - (excess & (kept - (kept >> (LANE_BITS - 1))));
}

/* The costs once so many more sets and pairs (0 or 1) are bought at a price of at most NEVER.
 * Lanes may then exceed NEVER: pass the result through costs_least. */
static inline Costs costs_buy(Costs costs, int sets, int pairs, int price)
{
    int shift = lane_shift(sets, pairs);
    Costs reached = (pairs ? LANES_WITHOUT_PAIR : ALL_LANES) << shift & ALL_LANES;
    return ((costs << shift & reached) | (ALL_NEVER & ~reached)) + (Costs)price * ONE_IN_EACH_LANE;
}

/* The costs of two groups together: the cheapest sharing of the sets and the pair. */
static inline Costs costs_merge(Costs a, Costs b)
{
    Costs both = ALL_NEVER;
    for (int pairs = 0; pairs <= 1; pairs++)
        for (int sets = 0; sets <= MAX_SETS; sets++)
            both = costs_least(both, costs_buy(a, sets, pairs, cost_of(b, sets, pairs)));
    return both;
}

#endif
