#include "walk.h"

#include <string.h>

Walk walk_begin(void)
{
    Walk walk;
    memset(&walk, NEVER, sizeof walk);
    walk.open[0][0].lacking[0][0] = 0;
    return walk;
}

/* Lower `to` wherever `from`, with more sets and pairs at the given price, is cheaper. */
static void relax(Costs *to, const Costs *from, int sets, int pairs, int price)
{
    for (int pair = pairs; pair <= 1; pair++)
        for (int count = sets; count <= MAX_SETS; count++) {
            int cost = from->lacking[pair - pairs][count - sets] + price;
            to->lacking[pair][count] = (uint8_t)lesser(cost, to->lacking[pair][count]);
        }
}

Walk walk_step(const Walk *from, int held, int limit, bool chows)
{
    Walk to;
    memset(&to, NEVER, sizeof to);
    for (int last = 0; last < CHOW_STARTS; last++)
        for (int before = 0; before < CHOW_STARTS; before++)
            for (int begun = 0; begun < (chows ? CHOW_STARTS : 1); begun++) {
                Costs *next = &to.open[begun][last];
                const Costs *so_far = &from->open[last][before];
                int used = before + last + begun;
                if (used <= limit)
                    relax(next, so_far, begun, 0, used - lesser(used, held));
                if (used + 2 <= limit) /* and the pair */
                    relax(next, so_far, begun, 1, used + 2 - lesser(used + 2, held));
                if (used + 3 <= limit) /* and a pung */
                    relax(next, so_far, begun + 1, 0, used + 3 - lesser(used + 3, held));
            }
    return to;
}

Costs walk_group(int group, const uint8_t held[KINDS], const uint8_t taken[KINDS])
{
    Walk walk = walk_begin();
    for (int rank = 0; rank < group_size(group); rank++) {
        int kind = group * RANKS + rank;
        walk = walk_step(&walk, held[kind], COPIES - taken[kind], chow_may_begin(group, rank));
    }
    return walk.open[0][0];
}

Costs costs_merge(const Costs *a, const Costs *b)
{
    Costs both;
    memset(&both, NEVER, sizeof both);
    for (int pairs = 0; pairs <= 1; pairs++)
        for (int sets = 0; sets <= MAX_SETS; sets++)
            relax(&both, a, sets, pairs, b->lacking[pairs][sets]);
    return both;
}
