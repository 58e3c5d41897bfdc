/* Tiles, sets and hands. Kinds are 0 to 33: 1m-9m, 1p-9p, 1s-9s, E S W N R G B. */
#ifndef HAND_H
#define HAND_H

#include <stdbool.h>
#include <stdint.h>

#include "bits.h"

enum { KINDS = 34, COPIES = 4, RANKS = 9, SUITS = 3, MAX_SETS = 4, FULL_HAND = 14 };
enum { EAST = 27, SOUTH, WEST, NORTH, RED, GREEN, WHITE };

static inline bool is_suited(int kind) { return kind < EAST; }
static inline bool is_wind(int kind) { return kind >= EAST && kind <= NORTH; }
static inline bool is_dragon(int kind) { return kind >= RED; }
static inline int suit_of(int kind) { return kind / RANKS; }
static inline int rank_of(int kind) { return kind % RANKS + 1; } /* as on the tile's face */
static inline bool begins_chow(int kind) { return is_suited(kind) && rank_of(kind) <= 7; }

/* A set of kinds: bit k stands for kind k. */
typedef uint64_t KindSet;

#define ONLY(kind) ((KindSet)1 << (kind))
#define RANK(rank) (ONLY((rank) - 1) | ONLY((rank) + 8) | ONLY((rank) + 17)) /* in every suit */
#define SUIT(suit) ((KindSet)0x1FF << RANKS * (suit))
#define ALL_KINDS (ONLY(KINDS) - 1)
#define TERMINALS (RANK(1) | RANK(9))
#define WINDS (ONLY(EAST) | ONLY(SOUTH) | ONLY(WEST) | ONLY(NORTH))
#define DRAGONS (ONLY(RED) | ONLY(GREEN) | ONLY(WHITE))
#define HONOURS (WINDS | DRAGONS)
#define CHOW_STARTS (~(RANK(8) | RANK(9)) & (SUIT(0) | SUIT(1) | SUIT(2)))
#define ORPHANS (TERMINALS | HONOURS)

static inline bool within(KindSet kinds, KindSet allowed) { return !(kinds & ~allowed); }

static inline KindSet kinds_with(const uint8_t counts[KINDS], int least)
{
    KindSet kinds = bytes_at_least(&counts[KINDS - 8], least) << (KINDS - 8);
    for (int first = 0; first + 8 <= KINDS; first += 8)
        kinds |= bytes_at_least(&counts[first], least) << first;
    return kinds;
}

static inline KindSet kinds_present(const uint8_t counts[KINDS]) { return kinds_with(counts, 1); }

/* A knit is 147 of one suit, 258 of another and 369 of the third. */
enum { KNITS = 6, KNIT_TILES = 9, KNIT_SETS = 3 };

#define EVERY_THIRD (ONLY(0) | ONLY(3) | ONLY(6))
#define KNIT(m, p, s) (EVERY_THIRD << (m) | EVERY_THIRD << (9 + (p)) | EVERY_THIRD << (18 + (s)))

static inline KindSet knit_kinds(int knit)
{
    static const KindSet knits[KNITS] = {KNIT(0, 1, 2), KNIT(0, 2, 1), KNIT(1, 0, 2),
                                         KNIT(1, 2, 0), KNIT(2, 0, 1), KNIT(2, 1, 0)};
    return knits[knit];
}

typedef enum { CHOW, PUNG, KONG } SetType;

typedef struct {
    uint8_t type;
    uint8_t kind; /* a chow's lowest */
    bool exposed;
} Set;

static inline int set_size(Set set) { return set.type == KONG ? 4 : 3; }
static inline int set_tile(Set set, int place) { return set.kind + (set.type == CHOW ? place : 0); }
static inline KindSet set_kinds(Set set) { return (KindSet)(set.type == CHOW ? 7 : 1) << set.kind; }

/* Puts chows and pungs in order: by their lowest kind, and a pung first. */
static inline int set_number(Set set) { return 2 * set.kind + (set.type == CHOW); }

/* Whether the tile is the 3 of 123 or the 7 of 789, and whether it is a chow's middle. */
static inline bool is_edge(Set set, int kind)
{
    return set.type == CHOW && ((rank_of(set.kind) == 1 && kind == set.kind + 2) ||
                                (rank_of(set.kind) == 7 && kind == set.kind));
}
static inline bool is_middle(Set set, int kind) { return set.type == CHOW && kind == set.kind + 1; }

typedef struct {
    uint8_t held[KINDS]; /* the concealed tiles, apart from kongs */
    Set melds[MAX_SETS];
    int meld_count;
    int seat_wind, round_wind;
    int book; /* which of fan_tables scores it */
} Hand;

static inline int exposed_melds(const Hand *hand)
{
    int exposed = 0;
    for (int meld = 0; meld < hand->meld_count; meld++)
        exposed += hand->melds[meld].exposed;
    return exposed;
}

/* The tiles, counting three for a kong. */
static inline int places_filled(const Hand *hand)
{
    int places = 3 * hand->meld_count;
    for (int kind = 0; kind < KINDS; kind++)
        places += hand->held[kind];
    return places;
}

static inline bool must_discard(const Hand *hand) { return places_filled(hand) == FULL_HAND; }

static inline int copies_melded(const Hand *hand, int kind)
{
    int copies = 0;
    for (int meld = 0; meld < hand->meld_count; meld++) {
        Set set = hand->melds[meld];
        copies += (int)(set_kinds(set) >> kind & 1) * (set.type == CHOW ? 1 : set_size(set));
    }
    return copies;
}

static inline int copies_owned(const Hand *hand, int kind)
{
    return hand->held[kind] + copies_melded(hand, kind);
}

#endif
