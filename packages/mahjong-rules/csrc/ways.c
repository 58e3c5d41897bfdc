#include "ways.h"

#include <string.h>

#include "score.h"
#include "search.h"
#include "shape_fans.h"

typedef struct {
    const Outlook *outlook;
    Way *by_fan;
    Way by_shape[FANS]; /* by the leading fan of the shape alone */
} Finding;

/* Score the target as won by one of its tiles: on a discard if that makes the minimum. */
static bool finish(const Outlook *outlook, const Target *target, int last, Way *way, Score *score)
{
    Hand hand = outlook->hand;
    *way = (Way){.lacking = 0};
    for (int tile = 0; tile < target->lacking; tile++)
        if (tile != last)
            hand.held[way->missing[way->lacking++] = target->lacks[tile].kind]++;
    for (int kind = 0; kind < KINDS; kind++)
        hand.held[kind] -= target->spare[kind];
    memcpy(way->held, hand.held, KINDS);
    Win win = {.kind = way->missing[way->lacking++] = target->lacks[last].kind};
    win.last_of_kind = way->last_of_kind = is_last_of_kind(outlook, win.kind);
    if (score_hand(&hand, win, score) && score->points >= MINIMUM_POINTS)
        return true;
    win.self_drawn = way->self_drawn = true;
    return score_hand(&hand, win, score) && score->points >= MINIMUM_POINTS;
}

static bool must_stay_concealed(const Score *score, int book)
{
    const uint8_t *worth = fan_tables[book].points;
    FanSet fans = score->list.fans;
    int lost =
        has_fan(fans, CONCEALED_HAND) * worth[CONCEALED_HAND] +
        has_fan(fans, FULLY_CONCEALED_HAND) * (worth[FULLY_CONCEALED_HAND] - worth[SELF_DRAWN]);
    Shape shape = score->reading.shape;
    return (shape != REGULAR && shape != KNITTED) || score->points - lost < MINIMUM_POINTS;
}

static bool beats(int lacking, double weight, const Way *rival)
{
    return lacking == rival->lacking ? weight > rival->weight
                                     : !rival->lacking || lacking < rival->lacking;
}

static void consider(void *visitor, const Target *target)
{
    Finding *finding = visitor;
    const Outlook *outlook = finding->outlook;
    if (!could_make_minimum(outlook, target))
        return;
    /* Most targets lose to one with a like shape, and need no scoring. */
    FanList shape = {0};
    award_shape(&shape, &target->reading, &outlook->hand, false);
    Way *alike = &finding->by_shape[no_fans(shape.fans) ? CHICKEN_HAND : first_fan(shape.fans)];
    double weight = target_weight(outlook, target);
    if (!beats(target->lacking, weight, alike))
        return;

    Way way, best = {.lacking = 0};
    Score score, best_score;
    for (int last = 0; last < target->lacking; last++) {
        if (!finish(outlook, target, last, &way, &score))
            continue;
        if (!best.lacking || way.self_drawn < best.self_drawn ||
            (way.self_drawn == best.self_drawn && score.points > best_score.points)) {
            best = way;
            best_score = score;
        }
    }
    if (!best.lacking)
        return;
    best.concealed = must_stay_concealed(&best_score, outlook->hand.book);
    best.weight = weight;
    *alike = best;
    Way *rival = &finding->by_fan[first_fan(best_score.list.fans)];
    if (beats(best.lacking, weight, rival))
        *rival = best;
}

void find_ways(Way by_fan[FANS], const Outlook *outlook, int bound)
{
    memset(by_fan, 0, FANS * sizeof *by_fan);
    find_targets(outlook, bound, consider, &(Finding){.outlook = outlook, .by_fan = by_fan});
}
