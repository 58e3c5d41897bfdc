/* The probabilities that expectimax uses. All are floats: _bots/forecast.py packs them in order. */
#ifndef SEARCH_FORECAST_H
#define SEARCH_FORECAST_H

#include "hand.h"

enum { MAX_TURNS = 16 }; /* a turn is once round the table */

/* A probability per turn: over the next three turns, and over the ones after those. */
typedef struct {
    float soon, later;
} Rate;

typedef struct {
    /* For each unseen copy of a kind: */
    float drawn[KINDS];
    Rate discarded[KINDS];           /* by any opponent */
    Rate discarded_from_left[KINDS]; /* by the one whose discards can be chowed */

    float survival[MAX_TURNS]; /* chance that no opponent wins in a turn; 0 past the wall's end */
    float turns_to_come;       /* on average, by those chances */
    float loss;                /* the points lost on average by not winning */
    float flowers;
} Forecast;

static inline Rate rate_times(float factor, Rate rate)
{
    return (Rate){factor * rate.soon, factor * rate.later};
}

#endif
