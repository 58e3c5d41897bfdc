/* The 235 actions, numbered as entrants to the Botzone contests number them. */
#ifndef LEARNING_ACTIONS_H
#define LEARNING_ACTIONS_H

#include "hand.h"

/* A slot is a kind in the contest's order, where bamboos come before dots. A plane is four rows of
 * nine slots, so its last two are no tile. */
enum { SLOTS = 36 };

/* Swapping twice changes nothing, so this also gives the kind in a slot. */
static inline int slot_of(int kind)
{
    static const uint8_t slots[KINDS] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  18, 19, 20,
                                         21, 22, 23, 24, 25, 26, 9,  10, 11, 12, 13, 14,
                                         15, 16, 17, 27, 28, 29, 30, 31, 32, 33};
    return slots[kind];
}

static inline uint64_t slots_of(KindSet kinds)
{
    return (kinds & ~SUIT(1) & ~SUIT(2)) | (kinds & SUIT(1)) << RANKS | (kinds & SUIT(2)) >> RANKS;
}

/* Each verb is the number of its first action. */
typedef enum {
    TO_PASS,
    TO_WIN,
    TO_DISCARD,
    TO_CHOW = TO_DISCARD + KINDS,
    TO_PUNG = TO_CHOW + SUITS * 7 * 3, /* each chow, with each of its tiles as the one claimed */
    TO_CLAIM_KONG = TO_PUNG + KINDS,
    TO_CONCEAL_KONG = TO_CLAIM_KONG + KINDS,
    TO_ADD_KONG = TO_CONCEAL_KONG + KINDS,
    ACTIONS = TO_ADD_KONG + KINDS
} Verb;

typedef struct {
    Verb verb;
    int kind;  /* that is discarded, claimed or made a kong */
    int place; /* of the claimed tile in a chow, from 0 */
} Move;

static inline int action_on(Verb verb, int kind) { return (int)verb + slot_of(kind); }

static inline int chow_action(int lowest, int place)
{
    int slot = slot_of(lowest);
    return TO_CHOW + 3 * (slot / RANKS * 7 + slot % RANKS) + place;
}

static inline Move move_of(int action)
{
    if (action < TO_DISCARD)
        return (Move){(Verb)action, 0, 0};
    if (action < TO_CHOW)
        return (Move){TO_DISCARD, slot_of(action - TO_DISCARD), 0};
    if (action < TO_PUNG) {
        int chow = (action - TO_CHOW) / 3, place = (action - TO_CHOW) % 3;
        return (Move){TO_CHOW, slot_of(chow / 7 * RANKS + chow % 7) + place, place};
    }
    int slot = (action - TO_PUNG) % KINDS;
    return (Move){(Verb)(action - slot), slot_of(slot), 0};
}

#endif
