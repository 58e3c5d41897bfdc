/* A hand in play, when one seat has a choice: all that an observation is made from. */
#ifndef LEARNING_BOARD_H
#define LEARNING_BOARD_H

#include "learning/actions.h"

enum { SEATS = 4, NONE = -1 };

/* A seat discards at most once for every four draws, and once more for each claim at the table. */
enum { MAX_OWN_DISCARDS = 48 };
enum { MAX_CHOICES = FULL_HAND + MAX_SETS + 1 }; /* discards, kongs and a win */

typedef struct {
    Hand hand; /* observing reads only the melds of the others, and not a concealed kong's kind */
    uint8_t discards[MAX_OWN_DISCARDS], discard_count; /* with those that were claimed */
    uint8_t flowers;
} Seat;

typedef struct {
    Seat seats[SEATS];    /* from East */
    uint8_t shown[KINDS]; /* the copies in pools and exposed melds, and the one on offer */
    int wall;             /* as in a View */
    int offer, offer_from; /* a kind, or NONE in a seat's own turn; and the seat that gave it up */
    int chooser;
    int choice_count;
    uint8_t choices[MAX_CHOICES]; /* the chooser's legal actions */
} Board;

static inline int seat_after(int seat, int steps) { return (seat + steps) & (SEATS - 1); }

/* The place among the melds of the pung that a tile could be added to, or NONE. */
static inline int pung_of(const Hand *hand, int kind)
{
    for (int meld = 0; meld < hand->meld_count; meld++)
        if (hand->melds[meld].type == PUNG && hand->melds[meld].kind == kind)
            return meld;
    return NONE;
}

/* Make a chow, a pung or any kong. A claimed tile is among those `shown` already. */
static inline void lay_down(Hand *hand, uint8_t shown[KINDS], Move move)
{
    if (move.verb == TO_ADD_KONG) {
        hand->melds[pung_of(hand, move.kind)].type = KONG;
        hand->held[move.kind]--;
        shown[move.kind]++;
        return;
    }
    bool claimed = move.verb != TO_CONCEAL_KONG;
    SetType type = move.verb == TO_CHOW ? CHOW : move.verb == TO_PUNG ? PUNG : KONG;
    Set set = {(uint8_t)type, (uint8_t)(move.kind - move.place), claimed};
    hand->held[move.kind] += claimed;
    shown[move.kind] -= claimed;
    for (int place = 0; place < set_size(set); place++) {
        hand->held[set_tile(set, place)]--;
        shown[set_tile(set, place)] += claimed;
    }
    hand->melds[hand->meld_count++] = set;
}

#endif
