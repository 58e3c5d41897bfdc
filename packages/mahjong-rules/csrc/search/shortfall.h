/* A complete hand that falls short of the minimum may yet make it: by Last Tile, once the other
 * copies of its winning tile are on show, or by a kong. */
#ifndef SEARCH_SHORTFALL_H
#define SEARCH_SHORTFALL_H

#include "scoring/score.h"
#include "search/forecast.h"

/* For each copy of the winning tile: the chance that the points are made up before it comes, and
 * what the win then scores. */
typedef struct {
    float chance;
    int points;
} MadeUp;

/* The likeliest way, for a hand with that `score` on `win`. `left` has the copies still to come. */
MadeUp make_up_shortfall(const Hand *hand, Win win, const Score *score, const uint8_t left[KINDS],
                         const Forecast *forecast);

#endif
