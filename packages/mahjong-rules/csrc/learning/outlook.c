#include "learning/outlook.h"

#include <stddef.h>
#include <string.h>

#include "scoring/score.h"

/* A pattern's weight is its family's prior, times a step for each tile lacking. The numbers are
 * guesses, for a network to correct. A family with none is worth too little to play for. */
#define WEIGHTS(prior, step) POWERS(prior##f * step##f, step##f)
#define POWERS(one, s) \
    {one, one, one * s, one * s * s, one * s * s * s, one * s * s * s * s, \
     one * s * s * s * s * s, one * s * s * s * s * s * s, one * s * s * s * s * s * s * s}
static const float WEIGHT_AT[FAMILIES][FAR] = {
    [ONLY_PUNGS] = WEIGHTS(0.6, 0.17),
    [ONLY_UPPER] = WEIGHTS(1.2, 0.2),
    [ONLY_LOWER] = WEIGHTS(1.2, 0.2),
    [ONLY_OUTSIDE] = WEIGHTS(0.3, 0.2),
    [ONLY_FIVES] = WEIGHTS(0.7, 0.17),
    [SHIFTED_CHOWS] = WEIGHTS(0.5, 0.22),
    [SHIFTED_AND_ALL_CHOWS] = WEIGHTS(0.6, 0.22),
    [TRIPLE_CHOW] = WEIGHTS(1.0, 0.22),
    [STRAIGHT_IN_THREE_SUITS] = WEIGHTS(1.0, 0.22),
    [STRAIGHT_IN_ONE_SUIT] = WEIGHTS(1.2, 0.22),
    [SHIFTED_IN_ONE_SUIT] = WEIGHTS(1.1, 0.22),
    [KNIT_AND_SET] = WEIGHTS(0.6, 0.17),
    [PUNGS_IN_THREE_SUITS] = WEIGHTS(0.3, 0.17),
    [FIVE_TYPES] = WEIGHTS(0.9, 0.22),
    [SUIT_AND_HONOURS] = WEIGHTS(0.9, 0.24),
    [ONE_SUIT] = WEIGHTS(0.5, 0.2),
    [ALL_PAIRS] = WEIGHTS(0.9, 0.15),
    [ALL_SINGLES] = WEIGHTS(1.5, 0.2),
    [ALL_ORPHANS] = WEIGHTS(1.0, 0.1),
};

static void find_patterns(Patterns *patterns, const Hand *hand, const uint8_t unseen[KINDS],
                          SuitCache *cache)
{
    Finder finder = {hand, unseen, cache, kinds_present(hand->held), {0}, {0}, patterns};
    make_room(cache);
    finder.keys[HONOUR_GROUP] = NO_HONOURS_KEY;
    for (int group = 0; group < GROUPS; group++) {
        for (int rank = 0; rank < RANKS && group * RANKS + rank < KINDS; rank++)
            finder.keys[group] += hand->held[group * RANKS + rank] * KEY_OF_RANK[rank];
        finder.groups[group] = suit_for(cache, finder.keys[group]);
    }
    patterns->count = 0;
    memset(patterns->with_chow, FAR, sizeof patterns->with_chow);
    find_lane_patterns(&finder);
    find_three_set_patterns(&finder);
    find_suit_patterns(&finder);
    if (!hand->meld_count)
        find_meldless_patterns(&finder);
}

/* The distance by which patterns are compared. One that is complete, but was not worth a win, must
 * change a tile. One that can claim nothing counts as a tile further off, until it is near. */
static int steps_to(int family, int distance)
{
    if (WEIGHT_AT[family][0] == 0)
        return NEVER;
    return distance + (distance == 0) + (family >= ALL_PAIRS && distance >= 3);
}

/* Four kinds at a time, and with no branch that depends on them. */
static inline void add_where(float sums[KINDS_IN_FOURS], KindSet kinds, float weight)
{
    static const float BITS_OF[16][4] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0},
        {0, 1, 1, 0}, {1, 1, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1},
        {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1}};
    for (int first = 0; first < KINDS_IN_FOURS; first += 4) {
        const float *bits = BITS_OF[kinds >> first & 15];
        float *four = &sums[first];
        KEEP_ROLLED for (int place = 0; place < 4; place++)
            four[place] += weight * bits[place];
    }
}

static void sum_up(Outlook *outlook, const Patterns *patterns)
{
    memset(outlook, 0, offsetof(Outlook, waits));
    memcpy(outlook->with_chow, patterns->with_chow, sizeof outlook->with_chow);
    for (int family = 0; family < FAMILIES; family++)
        outlook->families[family].distance = FAR;
    const Pattern *end = patterns->found + patterns->count;
    for (const Pattern *pattern = patterns->found; pattern < end; pattern++)
        pool(&outlook->families[pattern->family], pattern->reach);
    int nearest = FAR;
    for (int family = 0; family < FAMILIES; family++)
        nearest = lesser(nearest, steps_to(family, outlook->families[family].distance));
    outlook->nearest = nearest;
    for (const Pattern *pattern = patterns->found; pattern < end; pattern++) {
        Reach reach = pattern->reach;
        float weight = pattern->supply * WEIGHT_AT[pattern->family][reach.distance];
        int beyond = steps_to(pattern->family, reach.distance) - nearest;
        outlook->weights[pattern->family] += weight;
        if (beyond > 2)
            continue;
        outlook->weight += weight;
        add_where(outlook->kept, reach.spare, weight);
        if (beyond > 1)
            continue;
        add_where(outlook->helped, reach.useful, weight);
        for (KindSet left = reach.spare; left;)
            outlook->useful_after[beyond][pop_bit(&left)] |= reach.useful;
        outlook->useful |= beyond ? 0 : reach.useful;
    }
}

/* Waits */

static Waits waits_among(const Hand *hand, KindSet candidates, const uint8_t shown[KINDS])
{
    Waits waits = {0, 0, 0, 0};
    for (KindSet left = candidates; left;) {
        int kind = pop_bit(&left);
        Score score;
        Win win = {.kind = kind, .last_of_kind = shown[kind] == COPIES - 1 && !hand->held[kind]};
        if (hand->held[kind] == COPIES || !may_complete(hand, kind) ||
            !score_hand(hand, win, &score))
            continue;
        int on_discard = score.points;
        /* To draw the tile is as good, except for these two fans. */
        if (on_discard < MINIMUM || has_fan(score.list.fans, CHICKEN_HAND) ||
            hand->meld_count == MAX_SETS) {
            win.self_drawn = true;
            score_hand(hand, win, &score);
        }
        int most = on_discard > score.points ? on_discard : score.points;
        waits.any |= ONLY(kind);
        waits.on_discard |= (KindSet)(on_discard >= MINIMUM) << kind;
        waits.self_drawn |= (KindSet)(score.points >= MINIMUM) << kind;
        waits.points += most >= MINIMUM ? most : 0;
    }
    if (waits.points)
        waits.points /= count_bits(waits.on_discard | waits.self_drawn);
    return waits;
}

static void find_waits(Outlook *outlook, const Hand *hand, const uint8_t shown[KINDS])
{
    static const int SHAPES[] = {ANY_SETS, KNIT_AND_SET, ALL_PAIRS, ALL_SINGLES, ALL_ORPHANS};
    Reach all = {0, 0, 0};
    for (size_t shape = 0; shape < sizeof SHAPES / sizeof *SHAPES; shape++) {
        Reach reach = outlook->families[SHAPES[shape]];
        if (reach.distance == 0) /* any discard leaves it waiting, perhaps on a neighbour too */
            reach = (Reach){0, ALL_KINDS, kinds_present(hand->held)};
        if (reach.distance <= 1)
            pool(&all, (Reach){0, reach.useful, reach.spare});
    }
    if (!all.useful)
        return;
    if (!must_discard(hand)) {
        outlook->waits[AS_IT_IS] = waits_among(hand, all.useful, shown);
        outlook->waiting = ONLY(AS_IT_IS);
        return;
    }
    Hand rest = *hand;
    uint8_t then_shown[KINDS];
    memcpy(then_shown, shown, KINDS);
    for (KindSet left = all.spare; left;) {
        int kind = pop_bit(&left);
        rest.held[kind]--;
        then_shown[kind]++;
        outlook->waits[kind] = waits_among(&rest, all.useful, then_shown);
        outlook->waiting |= (KindSet)(outlook->waits[kind].any != 0) << kind;
        rest.held[kind]++;
        then_shown[kind]--;
    }
}

void find_outlook(Outlook *outlook, const Hand *hand, const uint8_t unseen[KINDS],
                  const uint8_t shown[KINDS], SuitCache *cache)
{
    Patterns patterns;
    find_patterns(&patterns, hand, unseen, cache);
    sum_up(outlook, &patterns);
    find_waits(outlook, hand, shown);
}
