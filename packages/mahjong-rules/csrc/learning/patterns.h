/* The patterns that a hand is near. A pattern is one form of a family of winning hands, such as
 * Mixed Triple Chow on 345, with the rest of the hand as cheap as it can be.
 *
 * A distance here is the number of tiles lacking, so 1 is waiting. It ignores the limit of four
 * copies, and some families are worth under 8. These are hints for a network, and no rule. */
#ifndef LEARNING_PATTERNS_H
#define LEARNING_PATTERNS_H

#include "learning/suits.h"

/* The first families are the lanes of suits.h. */
enum {
    SHIFTED_CHOWS = LANES, SHIFTED_AND_ALL_CHOWS, TRIPLE_CHOW, STRAIGHT_IN_THREE_SUITS,
    STRAIGHT_IN_ONE_SUIT, SHIFTED_IN_ONE_SUIT, KNIT_AND_SET, PUNGS_IN_THREE_SUITS, FIVE_TYPES,
    SUIT_AND_HONOURS, ONE_SUIT,
    /* Those from here on can claim nothing. */
    ALL_PAIRS, ALL_SINGLES, ALL_ORPHANS,
    FAMILIES
};

enum { FAR = 9 }; /* a distance that stands for any greater one */

typedef struct {
    int distance;
    KindSet useful, spare; /* a draw that brings it nearer; a discard that takes it no further */
} Reach;

typedef struct {
    Reach reach;
    int family;
    float supply; /* about 1, or less if the tiles that its fan lacks are scarce */
} Pattern;

enum { MAX_PATTERNS = 192 }; /* there are 184 in all */
enum { MIXED_CHOWS, PURE_CHOWS };

typedef struct {
    int count;
    Pattern found[MAX_PATTERNS];
    /* For mixed and for pure fans of three chows: by a chow's lowest kind, the nearest with it. */
    uint8_t with_chow[2][KINDS];
} Patterns;

/* What each part of the search for patterns is given. */
typedef struct {
    const Hand *hand;
    const uint8_t *unseen;
    SuitCache *cache;
    KindSet present;
    int keys[GROUPS];
    const Suit *groups[GROUPS];
    Patterns *patterns;
} Finder;

/* In whole_hands.c: the families that say something of every set. */
void find_lane_patterns(const Finder *finder);
void find_suit_patterns(const Finder *finder);
void find_meldless_patterns(const Finder *finder);

/* In three_sets.c: those that fix three sets, and leave the fourth and the pair free. */
void find_three_set_patterns(const Finder *finder);

static inline int lesser(int one, int other) { return one < other ? one : other; }

/* Keep the nearer, or if they tie, the tiles of both. */
static inline void pool(Reach *best, Reach other)
{
    KindSet kept = (KindSet)0 - (best->distance <= other.distance);
    KindSet added = (KindSet)0 - (other.distance <= best->distance);
    best->distance = lesser(best->distance, other.distance);
    best->useful = (best->useful & kept) | (other.useful & added);
    best->spare = (best->spare & kept) | (other.spare & added);
}

static inline void add_ranks(Reach *reach, Cell cell, int group)
{
    reach->useful |= useful_in(cell, group);
    reach->spare |= spare_in(cell, group);
}

static inline void add_pattern(const Finder *finder, int family, Reach reach, float supply)
{
    Patterns *patterns = finder->patterns;
    patterns->found[patterns->count] = (Pattern){reach, family, supply};
    patterns->count += reach.distance < FAR;
}

#endif
