/* What the tiles of one suit lack for each number of sets, with or without the pair.
 *
 * That is worked out for eight families of hands at once, which differ only in the sets that they
 * allow. It is kept in a cache, as play meets few of the 450,000 ways to hold a suit. */
#ifndef LEARNING_SUITS_H
#define LEARNING_SUITS_H

#include "hand.h"

enum { GROUPS = SUITS + 1, HONOUR_GROUP = SUITS };

/* The eight are lanes of an array, which a compiler can work on together. */
enum {
    ANY_SETS, ONLY_PUNGS, ONLY_UPPER, ONLY_LOWER, ONLY_OUTSIDE, ONLY_CHOWS, ONLY_SIMPLES,
    ONLY_FIVES, LANES
};

/* From the lowest bit: nine for the ranks that are useful, nine for those that are spare, and then
 * the cost: the tiles lacking. Where ways tie for the least cost, their ranks are pooled. */
typedef uint32_t Cell;
enum { ALL_RANKS = (1 << RANKS) - 1, COST_SHIFT = 2 * RANKS, NEVER = 32 };

static inline int cost_in(Cell cell) { return (int)(cell >> COST_SHIFT); }
static inline KindSet useful_in(Cell cell, int group)
{
    return (KindSet)(cell & ALL_RANKS) << group * RANKS;
}
static inline KindSet spare_in(Cell cell, int group) { return useful_in(cell >> RANKS, group); }

static inline Cell cheaper(Cell one, Cell other)
{
    return (one & (0u - (cost_in(one) <= cost_in(other)))) |
           (other & (0u - (cost_in(other) <= cost_in(one))));
}

typedef struct {
    Cell cells[MAX_SETS + 1][2][LANES]; /* by sets, pairs and lane */
} Suit;

/* A suit's key has its counts as the digits of a number in base 5. Honours' keys come after. */
static const int KEY_OF_RANK[RANKS] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625};
enum { NO_HONOURS_KEY = 5 * 390625, KEYS = NO_HONOURS_KEY + 78125 };

/* One thread's. It starts as all zeros, and takes 25 MB when it is full. */
enum { CACHED_SUITS = 1 << 16 };
typedef struct {
    Suit suits[CACHED_SUITS];
    uint16_t place[KEYS]; /* in `suits`, or 0 */
    int used;
} SuitCache;

/* Call this before each hand: it may forget every suit, so that the hand's are sure to fit. */
void make_room(SuitCache *cache);

const Suit *add_suit(SuitCache *cache, int key);

static inline const Suit *suit_for(SuitCache *cache, int key)
{
    return cache->place[key] ? &cache->suits[cache->place[key]] : add_suit(cache, key);
}

bool lane_allows(int lane, Set set);

#endif
