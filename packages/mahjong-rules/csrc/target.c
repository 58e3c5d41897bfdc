#include "target.h"

#include "score.h"

/* What each further tile multiplies a weight by, beside its chance. More makes a player patient:
 * slower to claim, and readier to keep far targets open. */
static const double PATIENCE = 2.5;

/* How many more chances a tile has when it can be claimed: from one seat or from all three. */
static const double SEATS_TO_CLAIM_FROM[] = {[FOR_CHOW] = 1, [FOR_PUNG] = 3, [DRAWN_ONLY] = 0};

/* How readily others throw a kind: honours most, then the ends of a suit. The mean is near 1. */
static double readiness(int kind)
{
    static const double HONOR = 1.5, PER_RANK = 0.15, MEAN_FROM_FIVE = 2.2;
    int from_five = rank_of(kind) > 5 ? rank_of(kind) - 5 : 5 - rank_of(kind);
    return is_suited(kind) ? 1 + PER_RANK * (from_five - MEAN_FROM_FIVE) : HONOR;
}

/* What one copy of the winning kind brings: thrown by any of three opponents, or self-drawn. */
static double pay(int kind, int claimed_points, int drawn_points)
{
    enum { OPPONENTS = 3, BASE = 8 };
    double claimed = OPPONENTS * readiness(kind) * (OPPONENTS * BASE + claimed_points);
    double drawn = OPPONENTS * (BASE + drawn_points);
    return claimed * (claimed_points >= MINIMUM_POINTS) + drawn * (drawn_points >= MINIMUM_POINTS);
}

static bool is_last_of_kind(const Outlook *outlook, int kind)
{
    return outlook->unseen[kind] == 1 && !outlook->hand.held[kind];
}

/* The chance of the lacking tiles, up to a factor that depends only on their number. */
static double chance(const Outlook *outlook, const Target *target)
{
    double product = 1.0 / target->lacking;
    for (int tile = 0; tile < target->lacking; tile++) {
        int kind = target->lacks[tile].kind, earlier = 0;
        for (int other = 0; other < tile; other++)
            earlier += target->lacks[other].kind == kind;
        product *= PATIENCE * (outlook->unseen[kind] - earlier) / (earlier + 1) / outlook->unseen_total;
    }
    return product;
}

/* For each lacking tile, how much sooner claims would finish its part. Returns the product over
 * all the parts. */
static double claim_boosts(const Target *target, double boosts[MAX_LACKING])
{
    double product = 1;
    for (int first = 0, end; first < target->lacking; first = end) {
        const Lack *lacks = target->lacks;
        double sum = 0;
        for (end = first; end < target->lacking && lacks[end].part == lacks[first].part; end++)
            sum += readiness(lacks[end].kind);
        double boost = 1 + SEATS_TO_CLAIM_FROM[lacks[first].use] * sum / (end - first);
        for (int tile = first; tile < end; tile++)
            boosts[tile] = boost;
        product *= boost;
    }
    return product;
}

/* What the hand pays if `last` is its winning tile. Staying concealed adds points, and gives up
 * the boost of claims: so a 6-point shape counts while concealed, and dies with a claim. */
static double finish(const Outlook *outlook, const Target *target, Lack last, int points, double boost)
{
    const FanTable *table = &fan_tables[outlook->hand.book];
    const uint8_t *worth = table->points;
    Shape shape = target->reading.shape;
    points += is_last_of_kind(outlook, last.kind) * worth[LAST_TILE];
    if (shape != REGULAR && shape != KNITTED) {
        Fan own = shape == PAIRS           ? SEVEN_PAIRS
                  : shape == ORPHANS_SHAPE ? THIRTEEN_ORPHANS
                                           : LESSER_HONORS_AND_KNITTED_TILES;
        bool excluded = has_fan(table->excludes[own], FULLY_CONCEALED_HAND);
        return pay(last.kind, points, points + worth[excluded ? SELF_DRAWN : FULLY_CONCEALED_HAND]);
    }
    points += last.wait_fan * worth[SINGLE_WAIT];
    double open = pay(last.kind, points ? points : worth[CHICKEN_HAND], points + worth[SELF_DRAWN]);
    if (exposed_melds(&outlook->hand))
        return boost * open;
    return (boost - 1) * open +
           pay(last.kind, points + worth[CONCEALED_HAND], points + worth[FULLY_CONCEALED_HAND]);
}

double target_weight(const Outlook *outlook, const Target *target, int shape)
{
    FanList held = {0};
    award_concealed_pungs(&held, target->concealed_pungs);
    int points = shape + settle_fans(&held, &fan_tables[outlook->hand.book]);
    double boosts[MAX_LACKING], boost = claim_boosts(target, boosts), sum = 0;
    for (int last = 0; last < target->lacking; last++)
        sum += finish(outlook, target, target->lacks[last], points, boost / boosts[last]);
    return sum > 0 ? sum * chance(outlook, target) : 0;
}

double waiting_weight(const Outlook *outlook)
{
    double sum = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        Score claimed, drawn;
        Win win = {.kind = kind, .last_of_kind = is_last_of_kind(outlook, kind)};
        if (!outlook->unseen[kind] || !score_hand(&outlook->hand, win, &claimed))
            continue;
        win.self_drawn = true;
        score_hand(&outlook->hand, win, &drawn);
        sum += PATIENCE * outlook->unseen[kind] / outlook->unseen_total *
               pay(kind, claimed.points, drawn.points);
    }
    return sum;
}
