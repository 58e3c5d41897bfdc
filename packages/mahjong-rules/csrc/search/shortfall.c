#include "search/shortfall.h"

/* The chance that something with this rate a turn happens before the hand ends. */
static float in_time(float rate, const Forecast *forecast)
{
    float times = rate * forecast->turns_to_come;
    return times / (1 + times);
}

/* Every copy but one must be shown first: discarded by another seat, or drawn and discarded. Only
 * that one then wins, so the chance is shared among them. */
static float chance_of_last_tile(int kind, int left, const Forecast *forecast)
{
    float chance = 1 / (float)left, rate = forecast->drawn[kind] + forecast->discarded[kind].soon;
    for (int copies = left; copies > 1; copies--)
        chance *= in_time((float)copies * rate, forecast);
    return chance;
}

static void keep_likelier(MadeUp *best, float chance, int points)
{
    if (points >= MINIMUM && chance > best->chance)
        *best = (MadeUp){chance, points};
}

MadeUp make_up_shortfall(const Hand *hand, Win win, const Score *score, const uint8_t left[KINDS],
                         const Forecast *forecast)
{
    const uint8_t *points_of = fan_tables[hand->book].points;
    MadeUp best = {0, 0};
    if (!hand->held[win.kind] && left[win.kind] > 1)
        keep_likelier(&best, chance_of_last_tile(win.kind, left[win.kind], forecast),
                      score->points + points_of[LAST_TILE]);
    for (int place = 0; place < score->reading.set_count; place++) {
        Set set = score->reading.sets[place];
        if (set.type != PUNG || set.kind == win.kind || !left[set.kind])
            continue;
        float drawn = forecast->drawn[set.kind], discarded = forecast->discarded[set.kind].soon;
        keep_likelier(&best, in_time(drawn, forecast),
                      score->points + points_of[set.exposed ? MELDED_KONG : CONCEALED_KONG]);
        if (!set.exposed && exposed_melds(hand)) /* so a claim gives up no fan for concealment */
            keep_likelier(&best, in_time(drawn + discarded, forecast),
                          score->points + points_of[MELDED_KONG]);
    }
    return best;
}
