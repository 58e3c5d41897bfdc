#include "tally.h"

Tallies tallies;

static void list_special_kinds(void)
{
    tallies.orphans = group_kinds(HONOUR_GROUP);
    for (int suit = 0; suit < SUITS; suit++) {
        tallies.orphans |= only(suit * RANKS) | only(suit * RANKS + RANKS - 1);
        for (int knit = 0; knit < KNITS; knit++)
            for (int rank = knit_place(knit, suit); rank < RANKS; rank += CHUNK_KINDS)
                tallies.knits[knit] |= only(suit * RANKS + rank);
    }
}

static Tally put(int counter, int value) { return (Tally)value << counter * COUNTER_BITS; }

static Tally kind_tally(int kind, int held)
{
    if (held == 0)
        return 0;
    Tally tally = put(PAIRS, held / 2) + put(KINDS_PAIRED, held >= 2) + put(KINDS_HELD, 1);
    if (tallies.orphans & only(kind))
        tally += put(ORPHANS_HELD, 1) + put(ORPHANS_PAIRED, held >= 2);
    if (kind >= FIRST_HONOUR)
        tally += put(HONOURS_HELD, 1);
    for (int knit = 0; knit < KNITS; knit++)
        if (tallies.knits[knit] & only(kind))
            tally += put(KNIT_HELD + knit, 1);
    return tally;
}

void tallies_build(void)
{
    list_special_kinds();
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        for (int value = 0; value < CHUNK_VALUES; value++) {
            Tally tally = 0;
            for (int place = 0; place < CHUNK_KINDS; place++)
                tally += kind_tally(chunk * CHUNK_KINDS + place, count_at(value, place));
            tallies.of_chunk[chunk][value] = tally;
        }
}
