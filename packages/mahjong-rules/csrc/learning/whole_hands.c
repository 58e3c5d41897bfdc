#include "learning/patterns.h"

/* The lanes: the cheapest sharing of the sets and the pair among the four groups */

typedef struct {
    int16_t of[MAX_SETS + 1][2][LANES]; /* as in a Suit */
} Costs;

static inline int16_t less(int16_t one, int16_t other) { return one < other ? one : other; }

static void read_costs(Costs *costs, const Suit *suit, int most_sets)
{
    for (int sets = 0; sets <= most_sets; sets++)
        for (int pairs = 0; pairs <= 1; pairs++)
            for (int lane = 0; lane < LANES; lane++)
                costs->of[sets][pairs][lane] = (int16_t)cost_in(suit->cells[sets][pairs][lane]);
}

static void merge(Costs *restrict both, const Costs *one, const Costs *other, int most_sets)
{
    for (int sets = 0; sets <= most_sets; sets++) {
        int16_t *bare = both->of[sets][0], *paired = both->of[sets][1];
        for (int lane = 0; lane < LANES; lane++)
            bare[lane] = paired[lane] = GROUPS * NEVER;
        for (int own = 0; own <= sets; own++) {
            const int16_t(*first)[LANES] = one->of[own], (*second)[LANES] = other->of[sets - own];
            KEEP_ROLLED for (int lane = 0; lane < LANES; lane++) {
                bare[lane] = less(bare[lane], (int16_t)(first[0][lane] + second[0][lane]));
                int16_t with_pair = less((int16_t)(first[0][lane] + second[1][lane]),
                                         (int16_t)(first[1][lane] + second[0][lane]));
                paired[lane] = less(paired[lane], with_pair);
            }
        }
    }
}

void find_lane_patterns(const Finder *finder)
{
    const Hand *hand = finder->hand;
    int sets = MAX_SETS - hand->meld_count;
    Costs own[GROUPS], halves[2], others;
    for (int group = 0; group < GROUPS; group++)
        read_costs(&own[group], finder->groups[group], sets);
    merge(&halves[0], &own[0], &own[1], sets);
    merge(&halves[1], &own[2], &own[3], sets);

    /* A group's ranks are those of each share that it has in some cheapest sharing. */
    Cell cheapest[GROUPS][LANES];
    for (int group = 0; group < GROUPS; group++) {
        merge(&others, &own[group ^ 1], &halves[group < 2], sets);
        Cell *best = cheapest[group];
        for (int lane = 0; lane < LANES; lane++)
            best[lane] = NEVER << COST_SHIFT;
        for (int share = 0; share <= sets; share++)
            for (int pairs = 0; pairs <= 1; pairs++) {
                const Cell *cells = finder->groups[group]->cells[share][pairs];
                const int16_t *rest = others.of[sets - share][!pairs];
                KEEP_ROLLED for (int lane = 0; lane < LANES; lane++)
                    best[lane] =
                        cheaper(best[lane], cells[lane] + ((Cell)rest[lane] << COST_SHIFT));
            }
    }
    for (int lane = 0; lane < LANES; lane++) {
        Reach reach = {cost_in(cheapest[0][lane]), 0, 0};
        for (int meld = 0; meld < hand->meld_count; meld++)
            reach.distance += lane_allows(lane, hand->melds[meld]) ? 0 : NEVER;
        for (int group = 0; group < GROUPS; group++)
            add_ranks(&reach, cheapest[group][lane], group);
        add_pattern(finder, lane, reach, 1);
    }
}

/* Flushes, and All Types */

enum { WIND_TYPE = SUITS, DRAGON_TYPE, TYPES };

static void find_flushes(const Finder *finder, int suit, bool may_be_full)
{
    int sets = MAX_SETS - finder->hand->meld_count;
    Reach best = {NEVER, 0, 0};
    for (int share = 0; share <= sets; share++)
        for (int pairs = 0; pairs <= 1; pairs++) {
            Cell own = finder->groups[suit]->cells[share][pairs][ANY_SETS];
            Cell honours = finder->groups[HONOUR_GROUP]->cells[sets - share][!pairs][ANY_SETS];
            KindSet other_suits = finder->present & ~HONOURS & ~SUIT(suit);
            Reach reach = {cost_in(own) + cost_in(honours), 0, other_suits};
            add_ranks(&reach, own, suit);
            add_ranks(&reach, honours, HONOUR_GROUP);
            pool(&best, reach);
            if (share == sets && pairs && may_be_full)
                add_pattern(finder, ONE_SUIT, reach, 1);
        }
    add_pattern(finder, SUIT_AND_HONOURS, best, 1);
}

/* The pair from one of the five types, and a set from each of the others. */
static void find_five_types(const Finder *finder, const int melds_of[TYPES])
{
    int honours = finder->keys[HONOUR_GROUP], winds = honours % KEY_OF_RANK[RED - EAST];
    const Suit *types[TYPES] = {finder->groups[0], finder->groups[1], finder->groups[2],
                                suit_for(finder->cache, NO_HONOURS_KEY + winds),
                                suit_for(finder->cache, honours - winds)};
    static const Cell NOT_ITS_RANKS[TYPES] = {0, 0, 0, DRAGONS >> EAST, WINDS >> EAST};
    Reach best = {NEVER, 0, 0};
    for (int paired = 0; paired < TYPES; paired++) {
        Reach reach = {0, 0, 0};
        for (int type = 0; type < TYPES; type++) {
            int sets = type != paired;
            Cell cell = types[type]->cells[sets && !melds_of[type]][!sets][ANY_SETS];
            reach.distance += melds_of[type] > sets ? NEVER : cost_in(cell);
            add_ranks(&reach, cell & ~NOT_ITS_RANKS[type], lesser(type, HONOUR_GROUP));
        }
        pool(&best, reach);
    }
    add_pattern(finder, FIVE_TYPES, best, 1);
}

void find_suit_patterns(const Finder *finder)
{
    const Hand *hand = finder->hand;
    int melds_of[TYPES] = {0};
    for (int meld = 0; meld < hand->meld_count; meld++)
        melds_of[suit_of(hand->melds[meld].kind) + is_dragon(hand->melds[meld].kind)]++;
    for (int suit = 0; suit < SUITS; suit++)
        if (melds_of[suit] + melds_of[WIND_TYPE] + melds_of[DRAGON_TYPE] == hand->meld_count)
            find_flushes(finder, suit, melds_of[suit] == hand->meld_count);
    find_five_types(finder, melds_of);
}

/* The shapes that have no sets */

void find_meldless_patterns(const Finder *finder)
{
    const uint8_t *held = finder->hand->held;
    KindSet one = finder->present, two = kinds_with(held, 2), three = kinds_with(held, 3);
    KindSet four = kinds_with(held, 4), odd = one ^ two ^ three ^ four;
    add_pattern(finder, ALL_PAIRS, (Reach){7 - count_bits(two) - count_bits(four), odd, odd}, 1);

    for (int knit = 0; knit < KNITS; knit++) {
        KindSet kinds = knit_kinds(knit) | HONOURS;
        Reach reach = {FULL_HAND - count_bits(one & kinds), kinds & ~one, two | (one & ~kinds)};
        if (reach.distance <= FULL_HAND / 2)
            add_pattern(finder, ALL_SINGLES, reach, 1);
    }

    KindSet pairs = two & ORPHANS;
    Reach reach = {FULL_HAND - count_bits(one & ORPHANS) - (pairs != 0),
                   pairs ? ORPHANS & ~one : ORPHANS,
                   (one & ~ORPHANS) | (count_bits(pairs) > 1 ? pairs : three)};
    add_pattern(finder, ALL_ORPHANS, reach, 1);
}
