#include "forms.h"

enum { KNIT_SETS = 3, PAIRS_NEEDED = 7, ORPHAN_KINDS = 13 };

/* Knitted Straight: a knit's nine tiles, and a regular hand made of the rest */

typedef struct {
    Pattern pattern;
    Taken taken; /* the melds' copies and the knit's */
} Remainder;

/* False if a kong holds every copy of one of the knit's kinds. */
static bool take_knit(const Taken *melded, int knit, Taken *taken)
{
    *taken = *melded;
    taken->kinds |= tallies.knits[knit];
    for (KindSet left = tallies.knits[knit]; left; left = without_lowest(left))
        if (++taken->copies[lowest_bit(left)] > COPIES)
            return false;
    return true;
}

/* False if melds rule the knit out. */
static inline bool set_knit_aside(const Hand *hand, int knit, Remainder *rest)
{
    rest->pattern = hand->pattern;
    UNROLLED for (int suit = 0; suit < SUITS; suit++) {
        int place = knit_place(knit, suit);
        for (int nth = suit * GROUP_CHUNKS; nth < (suit + 1) * GROUP_CHUNKS; nth++)
            rest->pattern.chunks[nth] = tables.chunks[hand->pattern.chunks[nth]].one_fewer[place];
        pattern_classify(&rest->pattern, suit);
    }
    /* A set and a pair never use four of a kind, so without melds the knit's copy is no limit. */
    rest->taken.kinds = 0;
    return !hand->melded.kinds || take_knit(&hand->melded, knit, &rest->taken);
}

/* The knits whose straight may be at most `bound` away. What is left beside a knit lacks no less
 * than the whole hand would. */
static inline KnitSet straights_within(const Hand *hand, int bound)
{
    if (hand->sets < KNIT_SETS)
        return 0;
    int rest_lacks = pattern_lacking(&hand->pattern, hand->sets - KNIT_SETS);
    return knits_holding(hand->tally, greater(0, KNIT_TILES + rest_lacks - 1 - bound));
}

static inline int straight_distance(const Hand *hand, int knit, const Remainder *rest)
{
    int missing = KNIT_TILES - counted(hand->tally, KNIT_HELD + knit);
    return missing + regular_lacking(&rest->pattern, hand->sets - KNIT_SETS, &rest->taken) - 1;
}

/* The distance, or `best` if that is less. */
static int knitted_straight(const Hand *hand, int best)
{
    for (KnitSet left = straights_within(hand, best - 1); left; left = without_lowest(left)) {
        Remainder rest;
        if (set_knit_aside(hand, lowest_knit(left), &rest))
            best = lesser(best, straight_distance(hand, lowest_knit(left), &rest));
    }
    return best;
}

/* The outlook by the nearest straights, or `bound` and no kinds if they are further than that. */
static Outlook straight_outlook(const Hand *hand, int bound)
{
    Outlook best = {bound, 0};
    for (KnitSet left = straights_within(hand, bound); left; left = without_lowest(left)) {
        int knit = lowest_knit(left);
        Remainder rest;
        if (!set_knit_aside(hand, knit, &rest))
            continue;
        int distance = straight_distance(hand, knit, &rest);
        if (distance > best.distance)
            continue;
        if (distance < best.distance)
            best = (Outlook){distance, 0};
        best.useful |= tallies.knits[knit] & pattern_kinds_with(&hand->pattern, 0);
        best.useful |= regular_useful(&rest.pattern, hand->sets - KNIT_SETS, &rest.taken);
    }
    return best;
}

/* The forms that allow no meld: the tally alone gives their distances */

static int seven_pairs(Tally tally) { return PAIRS_NEEDED - 1 - counted(tally, PAIRS); }

static int seven_distinct_pairs(Tally tally)
{
    int kinds_missing = greater(0, PAIRS_NEEDED - counted(tally, KINDS_HELD));
    return PAIRS_NEEDED - 1 - counted(tally, KINDS_PAIRED) + kinds_missing;
}

static int thirteen_orphans(Tally tally)
{
    return ORPHAN_KINDS - counted(tally, ORPHANS_HELD) - (counted(tally, ORPHANS_PAIRED) > 0);
}

/* The knits that, with the honours, are at most `bound` away. */
static KnitSet honours_knitted_within(Tally tally, int bound)
{
    return knits_holding(tally, greater(0, FULL_HAND - 1 - counted(tally, HONOURS_HELD) - bound));
}

/* The distance, or `best` if that is less. */
static int honours_knitted(Tally tally, int best)
{
    while (honours_knitted_within(tally, best - 1))
        best--;
    return best;
}

/* The useful kinds of those forms that are at that distance. */
static KindSet meldless_useful(const Hand *hand, int distance)
{
    const Pattern *pattern = &hand->pattern;
    Tally tally = hand->tally;
    KindSet useful = 0, if_absent = 0; /* the second are useful only where none is held */
    if (thirteen_orphans(tally) == distance) {
        if (counted(tally, ORPHANS_PAIRED))
            if_absent = tallies.orphans;
        else
            useful = tallies.orphans;
    }
    if (hand->rules == MCR) {
        if (seven_pairs(tally) == distance)
            useful |= pattern_kinds_with(pattern, 1) | pattern_kinds_with(pattern, 3);
        KnitSet left = honours_knitted_within(tally, distance);
        for (; left; left = without_lowest(left))
            if_absent |= group_kinds(HONOUR_GROUP) | tallies.knits[lowest_knit(left)];
    } else if (seven_distinct_pairs(tally) == distance) {
        useful |= pattern_kinds_with(pattern, 1);
        if (counted(tally, KINDS_HELD) < PAIRS_NEEDED)
            if_absent = ALL_KINDS;
    }
    return if_absent ? useful | (if_absent & pattern_kinds_with(pattern, 0)) : useful;
}

/* All the forms together */

static int regular(const Hand *hand)
{
    return regular_lacking(&hand->pattern, hand->sets, &hand->melded) - 1;
}

bool rules_allow(Rules rules, Form form)
{
    if (form == REGULAR || form == THIRTEEN_ORPHANS)
        return true;
    return (form == SEVEN_DISTINCT_PAIRS) == (rules == RIICHI);
}

int form_distance(const Hand *hand, Form form)
{
    if (form == REGULAR)
        return regular(hand);
    if (form == KNITTED_STRAIGHT)
        return knitted_straight(hand, RULED_OUT);
    if (hand->sets < MAX_SETS)
        return RULED_OUT;
    switch (form) {
    case SEVEN_PAIRS: return seven_pairs(hand->tally);
    case THIRTEEN_ORPHANS: return thirteen_orphans(hand->tally);
    case HONOURS_KNITTED: return honours_knitted(hand->tally, RULED_OUT);
    default: return seven_distinct_pairs(hand->tally);
    }
}

/* The least of `best` and the distances by the forms that allow no meld. */
static inline int meldless(const Hand *hand, int best)
{
    Tally tally = hand->tally;
    if (hand->sets < MAX_SETS)
        return best;
    best = lesser(best, thirteen_orphans(tally));
    if (hand->rules == RIICHI)
        return lesser(best, seven_distinct_pairs(tally));
    return honours_knitted(tally, lesser(best, seven_pairs(tally)));
}

int hand_distance(const Hand *hand)
{
    int best = meldless(hand, regular(hand));
    return hand->rules == MCR ? knitted_straight(hand, best) : best;
}

Outlook hand_outlook(const Hand *hand)
{
    int by_regular = regular(hand);
    Outlook outlook = {meldless(hand, by_regular), 0};
    if (hand->rules == MCR)
        outlook = straight_outlook(hand, outlook.distance);
    if (by_regular == outlook.distance)
        outlook.useful |= regular_useful(&hand->pattern, hand->sets, &hand->melded);
    if (hand->sets == MAX_SETS)
        outlook.useful |= meldless_useful(hand, outlook.distance);
    return outlook;
}

/* The hands are all made first, so that their table look-ups overlap. */
int hand_discards(const Hand *hand, Discard discards[FULL_HAND])
{
    Hand rests[FULL_HAND];
    int count = 0;
    KindSet held = ALL_KINDS & ~pattern_kinds_with(&hand->pattern, 0);
    for (; held; held = without_lowest(held), count++) {
        discards[count].kind = lowest_bit(held);
        rests[count] = *hand;
        hand_change(&rests[count], lowest_bit(held), -1);
    }
    for (int nth = 0; nth < count; nth++)
        discards[nth].leaves = hand_outlook(&rests[nth]);
    return count;
}
