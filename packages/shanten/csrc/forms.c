#include "forms.h"

#include "regular.h"

enum { KNITS = 6, KNIT_TILES = 9, KNIT_SETS = 3, PAIRS_NEEDED = 7, ORPHAN_KINDS = 13 };

/* A tally packs twelve counters of four bits into a word, so that adding the tallies of a hand's
 * chunks counts them all at once. None can pass 15, since a hand has at most 14 tiles. */
typedef uint64_t Tally;
typedef enum {
    PAIRS, /* four of a kind are two */
    KINDS_PAIRED,
    KINDS_HELD,
    ORPHANS_HELD,
    ORPHANS_PAIRED,
    HONOURS_HELD,
    KNIT_HELD, /* and the five after it: one for each knit */
} Counter;

static Tally tallies[CHUNKS][CHUNK_VALUES];
static uint8_t knit_kinds[KNITS][KNIT_TILES];
static KindSet knits[KNITS], orphans, honours;

static Tally put(int counter, int value) { return (Tally)value << 4 * counter; }
static int get(Tally tally, int counter) { return tally >> 4 * counter & 15; }

/* Preparing */

static void list_special_kinds(void)
{
    static const uint8_t first_ranks[KNITS][SUITS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                                      {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int knit = 0; knit < KNITS; knit++)
        for (int tile = 0; tile < KNIT_TILES; tile++) {
            int suit = tile / 3, kind = suit * RANKS + first_ranks[knit][suit] + 3 * (tile % 3);
            knit_kinds[knit][tile] = (uint8_t)kind;
            knits[knit] |= only(kind);
        }
    orphans = honours = only(KINDS) - only(FIRST_HONOUR);
    for (int suit = 0; suit < SUITS; suit++)
        orphans |= only(suit * RANKS) | only(suit * RANKS + RANKS - 1);
}

static Tally kind_tally(int kind, int held)
{
    if (held == 0 || kind >= KINDS)
        return 0;
    Tally tally = put(PAIRS, held / 2) + put(KINDS_PAIRED, held >= 2) + put(KINDS_HELD, 1);
    if (orphans & only(kind))
        tally += put(ORPHANS_HELD, 1) + put(ORPHANS_PAIRED, held >= 2);
    if (honours & only(kind))
        tally += put(HONOURS_HELD, 1);
    for (int knit = 0; knit < KNITS; knit++)
        if (knits[knit] & only(kind))
            tally += put(KNIT_HELD + knit, 1);
    return tally;
}

bool forms_prepare(void)
{
    list_special_kinds();
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        for (int value = 0; value < CHUNK_VALUES; value++) {
            int kind = chunk * CHUNK_RANKS;
            tallies[chunk][value] = kind_tally(kind, value % 5) +
                                    kind_tally(kind + 1, value / 5 % 5) +
                                    kind_tally(kind + 2, value / 25);
        }
    return tables_build();
}

static Tally hand_tally(const Hand *hand)
{
    Tally tally = 0;
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        tally += tallies[chunk][hand->pattern.chunks[chunk]];
    return tally;
}

/* Knitted Straight: a knit's nine tiles, and a regular hand made of the rest */

typedef struct {
    Pattern pattern;
    uint8_t taken[KINDS]; /* the melds' copies and the knit's */
} Remainder;

/* False if a kong holds every copy of one of the knit's kinds. */
static bool set_knit_aside(const Hand *hand, int knit, Remainder *rest)
{
    rest->pattern = hand->pattern;
    if (hand->melded)
        memcpy(rest->taken, hand->melded, KINDS);
    for (int tile = 0; tile < KNIT_TILES; tile++) {
        int kind = knit_kinds[knit][tile];
        if (hand->melded && ++rest->taken[kind] > COPIES)
            return false;
        if (hand->pattern.held[kind])
            pattern_add(&rest->pattern, kind, -1);
    }
    return true;
}

/* One set and a pair never use four of a kind, so without melds the knit's copy is always free. */
static const uint8_t *taken_from(const Hand *hand, const Remainder *rest)
{
    return hand->melded ? rest->taken : NULL;
}

/* The distance if it is at most `bound`, else RULED_OUT. Adds the useful kinds of every knit that
 * is just `bound` away to `useful`, unless that is NULL. */
static int knitted_straight(const Hand *hand, Tally tally, int bound, KindSet *useful)
{
    int sets = hand->sets - KNIT_SETS, best = RULED_OUT;
    if (sets < 0)
        return best;
    int at_least = regular_lacking(&hand->pattern, sets, NULL) - 1; /* the rest has fewer tiles */
    for (int knit = 0; knit < KNITS; knit++) {
        int missing = KNIT_TILES - get(tally, KNIT_HELD + knit);
        Remainder rest;
        if (missing + at_least > bound || !set_knit_aside(hand, knit, &rest))
            continue;
        int distance = missing + regular_lacking(&rest.pattern, sets, taken_from(hand, &rest)) - 1;
        if (distance <= bound)
            best = lesser(best, distance);
        if (useful && distance == bound) {
            *useful |= regular_useful(&rest.pattern, sets, taken_from(hand, &rest));
            for (int tile = 0; tile < KNIT_TILES; tile++)
                if (!hand->pattern.held[knit_kinds[knit][tile]])
                    *useful |= only(knit_kinds[knit][tile]);
        }
    }
    return best;
}

/* The forms that allow no meld: the tally alone gives their distances */

static int seven_pairs(Tally tally) { return PAIRS_NEEDED - 1 - get(tally, PAIRS); }

static int seven_distinct_pairs(Tally tally)
{
    int kinds_missing = PAIRS_NEEDED - lesser(PAIRS_NEEDED, get(tally, KINDS_HELD));
    return PAIRS_NEEDED - 1 - get(tally, KINDS_PAIRED) + kinds_missing;
}

static int thirteen_orphans(Tally tally)
{
    return ORPHAN_KINDS - get(tally, ORPHANS_HELD) - (get(tally, ORPHANS_PAIRED) > 0);
}

static int honours_and_knit(Tally tally, int knit)
{
    return FULL_HAND - 1 - get(tally, HONOURS_HELD) - get(tally, KNIT_HELD + knit);
}

static int honours_knitted(Tally tally)
{
    int best = RULED_OUT;
    for (int knit = 0; knit < KNITS; knit++)
        best = lesser(best, honours_and_knit(tally, knit));
    return best;
}

static KindSet kinds_with(const Hand *hand, int count)
{
    KindSet kinds = 0;
    for (int kind = 0; kind < KINDS; kind++)
        kinds |= (KindSet)(hand->pattern.held[kind] == count) << kind;
    return kinds;
}

static KindSet meldless_useful(const Hand *hand, Tally tally, int distance)
{
    KindSet useful = 0;
    if (thirteen_orphans(tally) == distance)
        useful |= get(tally, ORPHANS_PAIRED) ? orphans & kinds_with(hand, 0) : orphans;
    if (hand->rules == RIICHI) {
        if (seven_distinct_pairs(tally) != distance)
            return useful;
        useful |= kinds_with(hand, 1);
        return get(tally, KINDS_HELD) < PAIRS_NEEDED ? useful | kinds_with(hand, 0) : useful;
    }
    if (seven_pairs(tally) == distance)
        useful |= kinds_with(hand, 1) | kinds_with(hand, 3);
    for (int knit = 0; knit < KNITS; knit++)
        if (honours_and_knit(tally, knit) == distance)
            useful |= (honours | knits[knit]) & kinds_with(hand, 0);
    return useful;
}

/* All the forms together */

bool rules_allow(Rules rules, Form form)
{
    if (form == REGULAR || form == THIRTEEN_ORPHANS)
        return true;
    return (form == SEVEN_DISTINCT_PAIRS) == (rules == RIICHI);
}

int form_distance(const Hand *hand, Form form)
{
    Tally tally = hand_tally(hand);
    if (form == REGULAR)
        return regular_lacking(&hand->pattern, hand->sets, hand->melded) - 1;
    if (form == KNITTED_STRAIGHT)
        return knitted_straight(hand, tally, RULED_OUT, NULL);
    if (hand->sets < MAX_SETS)
        return RULED_OUT;
    switch (form) {
    case SEVEN_PAIRS: return seven_pairs(tally);
    case THIRTEEN_ORPHANS: return thirteen_orphans(tally);
    case HONOURS_KNITTED: return honours_knitted(tally);
    default: return seven_distinct_pairs(tally);
    }
}

int hand_distance(const Hand *hand)
{
    Tally tally = hand_tally(hand);
    int best = regular_lacking(&hand->pattern, hand->sets, hand->melded) - 1;
    if (hand->sets == MAX_SETS) {
        best = lesser(best, thirteen_orphans(tally));
        if (hand->rules == RIICHI)
            best = lesser(best, seven_distinct_pairs(tally));
        else
            best = lesser(best, lesser(seven_pairs(tally), honours_knitted(tally)));
    }
    if (hand->rules == MCR)
        best = lesser(best, knitted_straight(hand, tally, best - 1, NULL));
    return best;
}

KindSet hand_useful(const Hand *hand, int distance)
{
    Tally tally = hand_tally(hand);
    KindSet useful = 0;
    if (regular_lacking(&hand->pattern, hand->sets, hand->melded) - 1 == distance)
        useful = regular_useful(&hand->pattern, hand->sets, hand->melded);
    if (hand->sets == MAX_SETS)
        useful |= meldless_useful(hand, tally, distance);
    if (hand->rules == MCR)
        knitted_straight(hand, tally, distance, &useful);
    return useful;
}
