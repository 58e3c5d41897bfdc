#include "learning/patterns.h"

/* How much a fan is held back by lacking a tile of which so many copies are unseen. */
static const float SUPPLY[COPIES + 1] = {0, 0.35f, 0.65f, 0.9f, 1.1f};

/* The part of a fan's three sets that lies in one suit. */
typedef struct {
    KindSet lacks;
    int lacking, melded; /* tiles, and sets */
    int rest;            /* the key of the tiles that it leaves */
} Part;

static Part no_part(const Finder *finder, int suit) { return (Part){0, 0, 0, finder->keys[suit]}; }

enum { CHOW_RANKS = 7 };

/* A part for each rank that a chow, or a pung, could be at in one suit. */
typedef struct {
    Part at[RANKS];
    uint64_t lacking; /* theirs again, a nibble each, so that all ranks can be added up at once */
} Sets;

static void find_chows(Sets *chows, const Finder *finder, KindSet melded, int suit)
{
    static const uint8_t KEY_OF[8] = {0, 1, 5, 6, 25, 26, 30, 31};
    static const uint8_t COUNT[8] = {0, 1, 1, 2, 1, 2, 2, 3};
    chows->lacking = 0;
    for (int rank = 0, kind = suit * RANKS; rank < CHOW_RANKS; rank++, kind++) {
        unsigned is_melded = melded >> kind & 1, wanted = is_melded ? 0 : 7;
        unsigned has = wanted & (unsigned)(finder->present >> kind), lacks = wanted ^ has;
        int rest = finder->keys[suit] - KEY_OF[has] * KEY_OF_RANK[rank];
        chows->at[rank] = (Part){(KindSet)lacks << kind, COUNT[lacks], (int)is_melded, rest};
        chows->lacking |= (uint64_t)COUNT[lacks] << 4 * rank;
    }
}

static void find_pungs(Sets *pungs, const Finder *finder, KindSet melded, int suit)
{
    pungs->lacking = 0;
    for (int rank = 0, kind = suit * RANKS; rank < RANKS; rank++, kind++) {
        int is_melded = melded >> kind & 1, wanted = is_melded ? 0 : 3;
        int has = lesser(wanted, finder->hand->held[kind]), lacking = wanted - has;
        int rest = finder->keys[suit] - has * KEY_OF_RANK[rank];
        pungs->at[rank] = (Part){(KindSet)(lacking > 0) << kind, lacking, is_melded, rest};
        pungs->lacking |= (uint64_t)lacking << 4 * rank;
    }
}

/* Which of the first so many nibbles are at most `most`, in the lowest bit of each. */
static inline uint64_t nibbles_at_most(uint64_t nibbles, int most, int count)
{
    return ~(nibbles + (uint64_t)(7 - most) * EACH_NIBBLE) >> 3 & EACH_NIBBLE >> (64 - 4 * count);
}

/* The fourth set may come from any group, and so may the pair. Those 16 ways are the nibbles of one
 * word: four in a row for each group that gives the set. */
static inline uint64_t giving_set(int group) { return UINT64_C(0x1111) << 16 * group; }
static inline uint64_t giving_pair(int group) { return UINT64_C(0x0001000100010001) << 4 * group; }

/* Add to a reach the cheapest pair, and with it so many sets: 0 or 1. */
static inline void add_the_rest(Reach *reach, const Suit *const groups[GROUPS], int sets, int lane)
{
    uint64_t costs = 0;
    for (int group = 0; group < GROUPS; group++) {
        uint64_t has_set = giving_set(group), has_pair = giving_pair(group);
        int set = cost_in(groups[group]->cells[sets][0][lane]);
        int pair = cost_in(groups[group]->cells[0][1][lane]);
        int both = cost_in(groups[group]->cells[sets][1][lane]);
        if (group == HONOUR_GROUP) { /* what a lane bars must only cost more than in any suit */
            set = lesser(set, 4);
            pair = lesser(pair, 3);
            both = lesser(both, 6);
        }
        costs += (uint64_t)set * (has_set & ~has_pair) + (uint64_t)pair * (has_pair & ~has_set) +
                 (uint64_t)both * (has_set & has_pair);
    }
    int least = 0;
    for (int cost = 0; cost < 5; cost++) /* a set and a pair have five tiles */
        least += !nibbles_at_most(costs, cost, 16);
    uint64_t cheapest = nibbles_at_most(costs, least, 16);
    for (int group = 0; group < GROUPS; group++) {
        const Cell(*cells)[2][LANES] = groups[group]->cells;
        uint64_t has_set = giving_set(group), has_pair = giving_pair(group);
        Cell ranks = (cells[sets][1][lane] & (0u - !!(cheapest & has_set & has_pair))) |
                     (cells[sets][0][lane] & (0u - !!(cheapest & has_set & ~has_pair))) |
                     (cells[0][1][lane] & (0u - !!(cheapest & ~has_set & has_pair))) |
                     (cells[0][0][lane] & (0u - !!(cheapest & ~has_set & ~has_pair)));
        add_ranks(reach, ranks, group);
    }
    reach->distance += least;
}

/* Make a pattern of three sets, and return its distance. */
static int finish(const Finder *finder, int family, int lane, const Part *const parts[SUITS])
{
    Reach reach = {0, 0, 0};
    int sets = MAX_SETS - 3 - finder->hand->meld_count;
    for (int suit = 0; suit < SUITS; suit++) {
        sets += parts[suit]->melded;
        reach.distance += parts[suit]->lacking;
        reach.useful |= parts[suit]->lacks;
    }
    if (sets < 0)
        return FAR;
    float supply = 1;
    for (KindSet left = reach.useful; left;)
        supply *= SUPPLY[finder->unseen[pop_bit(&left)]];
    if (supply == 0)
        return FAR;
    const Suit *groups[GROUPS] = {[HONOUR_GROUP] = finder->groups[HONOUR_GROUP]};
    for (int suit = 0; suit < SUITS; suit++)
        groups[suit] = suit_for(finder->cache, parts[suit]->rest);
    add_the_rest(&reach, groups, sets, lane);
    add_pattern(finder, family, reach, supply);
    return lesser(reach.distance, FAR);
}

static void note_chow(const Finder *finder, int sort, int lowest, int distance)
{
    uint8_t *nearest = &finder->patterns->with_chow[sort][lowest];
    *nearest = (uint8_t)lesser(*nearest, distance);
}

/* A set in each suit */

typedef struct {
    int family;
    int step;         /* from one set's rank to the next */
    int most_lacking; /* in the three, beyond which the pattern is left out */
} Mixed;

enum { ORDERS = 6, MOST_LACKING = 4 };
static const uint8_t STEPS_BY_SUIT[ORDERS][SUITS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

static inline void find_mixed(const Finder *finder, Mixed fan, const Sets sets[SUITS], int ranks,
                              bool only_chows_melded)
{
    /* A nibble for each lowest rank has four orders, and the others are 32 bits up. */
    uint64_t near = 0;
    for (int order = 0; order < (fan.step ? ORDERS : 1); order++) {
        uint64_t lacking = 0;
        for (int suit = 0; suit < SUITS; suit++)
            lacking += sets[suit].lacking >> 4 * fan.step * STEPS_BY_SUIT[order][suit];
        near |= nibbles_at_most(lacking, fan.most_lacking, ranks - 2 * fan.step)
                << (order % 4 + order / 4 * 32);
    }
    while (near) {
        unsigned which = (unsigned)pop_bit(&near), high = fan.step ? which / 32 : 0;
        int order = (int)(which % 4 + 4 * high), lowest = (int)(which / 4 - 8 * high), rank[SUITS];
        const Part *parts[SUITS];
        for (int suit = 0; suit < SUITS; suit++) {
            rank[suit] = lowest + fan.step * STEPS_BY_SUIT[order][suit];
            parts[suit] = &sets[suit].at[rank[suit]];
        }
        int distance = finish(finder, fan.family, ANY_SETS, parts);
        /* Mixed Shifted Chows is worth 6, and All Chows makes that 8. */
        if (fan.family == SHIFTED_CHOWS && only_chows_melded && distance < 6)
            finish(finder, SHIFTED_AND_ALL_CHOWS, ONLY_CHOWS, parts);
        for (int suit = 0; suit < SUITS && fan.family != PUNGS_IN_THREE_SUITS; suit++)
            note_chow(finder, MIXED_CHOWS, suit * RANKS + rank[suit], distance);
    }
}

/* Three chows in one suit, and a knit */

/* Chows that overlap may need a second or third copy of a tile. */
static Part three_chows(const Finder *finder, const Sets *chows, int suit, int lowest, int step)
{
    const uint8_t *held = &finder->hand->held[suit * RANKS];
    Part part = no_part(finder, suit);
    uint8_t wanted[RANKS] = {0};
    for (int first = lowest; first <= lowest + 2 * step; first += step) {
        part.melded += chows->at[first].melded;
        for (int rank = first; rank < first + 3 && !chows->at[first].melded; rank++) {
            bool has = held[rank] > wanted[rank]++;
            part.rest -= has * KEY_OF_RANK[rank];
            part.lacking += !has;
            part.lacks |= (KindSet)!has << rank;
        }
    }
    part.lacks <<= suit * RANKS;
    return part;
}

static void find_pure(const Finder *finder, int suit, const Sets *chows)
{
    Part none[SUITS] = {no_part(finder, 0), no_part(finder, 1), no_part(finder, 2)};
    /* A nibble for each lowest rank, and a bit for each step */
    uint64_t near = 0, one = chows->lacking;
    for (int step = 1; step <= 3; step++)
        near |= nibbles_at_most(one + (one >> 4 * step) + (one >> 8 * step), MOST_LACKING,
                                CHOW_RANKS - 2 * step) << step;
    while (near) {
        int which = pop_bit(&near), lowest = which / 4, step = which % 4;
        Part part = three_chows(finder, chows, suit, lowest, step);
        if (part.lacking > MOST_LACKING)
            continue;
        const Part *parts[SUITS] = {&none[0], &none[1], &none[2]};
        parts[suit] = &part;
        int family = step == 3 ? STRAIGHT_IN_ONE_SUIT : SHIFTED_IN_ONE_SUIT;
        int distance = finish(finder, family, ANY_SETS, parts);
        for (int set = 0; set < 3; set++)
            note_chow(finder, PURE_CHOWS, suit * RANKS + lowest + set * step, distance);
    }
}

static void find_knit(const Finder *finder, KindSet knit)
{
    KindSet lacks = knit & ~finder->present;
    if (count_bits(lacks) > MOST_LACKING)
        return;
    Part parts[SUITS] = {no_part(finder, 0), no_part(finder, 1), no_part(finder, 2)};
    for (KindSet left = knit & finder->present; left;) {
        int kind = pop_bit(&left);
        parts[suit_of(kind)].rest -= KEY_OF_RANK[kind % RANKS];
    }
    parts[0].lacks = lacks;
    parts[0].lacking = count_bits(lacks);
    finish(finder, KNIT_AND_SET, ANY_SETS, (const Part *[]){&parts[0], &parts[1], &parts[2]});
}

void find_three_set_patterns(const Finder *finder)
{
    const Hand *hand = finder->hand;
    KindSet melded_chows = 0, melded_pungs = 0;
    for (int meld = 0; meld < hand->meld_count; meld++) {
        Set set = hand->melds[meld];
        *(set.type == CHOW ? &melded_chows : &melded_pungs) |= ONLY(set.kind);
    }
    Sets sets[SUITS];
    for (int suit = 0; suit < SUITS; suit++) {
        find_chows(&sets[suit], finder, melded_chows, suit);
        find_pure(finder, suit, &sets[suit]);
    }
    find_mixed(finder, (Mixed){SHIFTED_CHOWS, 1, MOST_LACKING}, sets, CHOW_RANKS, !melded_pungs);
    find_mixed(finder, (Mixed){TRIPLE_CHOW, 0, MOST_LACKING + 1}, sets, CHOW_RANKS, false);
    find_mixed(finder, (Mixed){STRAIGHT_IN_THREE_SUITS, 3, MOST_LACKING + 1}, sets, CHOW_RANKS,
               false);

    if (count_bits(kinds_with(hand->held, 2) & ~HONOURS) + count_bits(melded_pungs) >= 2) {
        for (int suit = 0; suit < SUITS; suit++)
            find_pungs(&sets[suit], finder, melded_pungs, suit);
        find_mixed(finder, (Mixed){PUNGS_IN_THREE_SUITS, 1, MOST_LACKING}, sets, RANKS, false);
        find_mixed(finder, (Mixed){PUNGS_IN_THREE_SUITS, 0, MOST_LACKING}, sets, RANKS, false);
    }
    for (int knit = 0; knit < KNITS && hand->meld_count <= 1; knit++)
        find_knit(finder, knit_kinds(knit));
}
