/* The readings of a complete hand: each grouping of its tiles. */
#ifndef SCORING_READINGS_H
#define SCORING_READINGS_H

#include "hand.h"

typedef enum {
    REGULAR,       /* four sets and a pair */
    KNITTED,       /* a knit, a set and a pair */
    PAIRS,         /* seven of them */
    ORPHANS_SHAPE, /* Thirteen Orphans */
    SINGLES,       /* honours and knitted tiles */
} Shape;

static inline bool has_sets(Shape shape) { return shape == REGULAR || shape == KNITTED; }

typedef struct {
    Shape shape;
    Set sets[MAX_SETS];    /* the melds first. REGULAR has four sets and KNITTED one */
    int set_count;
    int pair;              /* in REGULAR and KNITTED */
    KindSet knit;          /* in KNITTED and SINGLES */
    uint8_t counts[KINDS]; /* all the tiles, with three for a kong */
} Reading;

enum { MAX_READINGS = 8 }; /* no hand has more than five */

/* A reading that has only the hand's melds so far. */
Reading reading_of_melds(const Hand *hand);

/* List the readings of a hand that includes its winning tile, and return their number. */
int find_readings(const Hand *hand, Reading readings[MAX_READINGS]);

/* A quick test, which few hands pass: false only if that tile cannot complete the 13. */
static inline bool may_complete(const Hand *hand, int kind)
{
    KindSet before = kinds_present(hand->held), present = before | ONLY(kind);
    KindSet doubled = kinds_with(hand->held, 2) | (before & ONLY(kind));
    KindSet chows = present & present >> 1 & present >> 2 & CHOW_STARTS;
    KindSet lone = present & ~doubled & ~(chows | chows << 1 | chows << 2);
    if (!lone || present == ORPHANS)
        return true;
    bool is_knitted = false; /* the other shapes that have a lone tile */
    for (int knit = 0; knit < KNITS; knit++) {
        is_knitted |= within(knit_kinds(knit), present);
        is_knitted |= within(present, knit_kinds(knit) | HONOURS);
    }
    return is_knitted;
}

/* Whether one of these kinds would complete a hand of 13 tiles, even as a fifth copy. Waits for
 * Thirteen Orphans, or for honours and knitted tiles, may be missed. */
bool waits_on_any(const Hand *hand, KindSet kinds);

#endif
