/* The 34 kinds of tile: 1m-9m, 1p-9p, 1s-9s, then E S W N R G B. */
#ifndef TILES_H
#define TILES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    KINDS = 34,
    COPIES = 4,
    RANKS = 9,
    SUITS = 3,
    FIRST_HONOUR = 27,
    HONOURS = 7,
    GROUPS = 4, /* the three suits, and the honours */
    MAX_SETS = 4,
    FULL_HAND = 14,
};

/* A set of kinds: bit k stands for kind k. */
typedef uint64_t KindSet;

static inline KindSet only(int kind) { return (KindSet)1 << kind; }
static inline int group_size(int group) { return group < SUITS ? RANKS : HONOURS; }
static inline int lesser(int a, int b) { return a < b ? a : b; }

#endif
