#include "readings.h"

#include <string.h>

typedef struct {
    uint8_t rest[KINDS]; /* the concealed tiles not yet placed */
    Reading reading;
    Reading *found;
    int count;
} Splitter;

static void record(Splitter *splitter, Shape shape)
{
    splitter->reading.shape = shape;
    if (splitter->count < MAX_READINGS)
        splitter->found[splitter->count++] = splitter->reading;
}

static void split_sets(Splitter *splitter, Shape shape, int kind, bool may_pung);

static void split_with(Splitter *splitter, Shape shape, Set set)
{
    Reading *reading = &splitter->reading;
    for (int place = 0; place < 3; place++)
        splitter->rest[set_tile(set, place)]--;
    reading->sets[reading->set_count++] = set;
    split_sets(splitter, shape, set.kind, false);
    reading->set_count--;
    for (int place = 0; place < 3; place++)
        splitter->rest[set_tile(set, place)]++;
}

/* The lowest tile left begins a pung or a chow. A kind's pung comes before its chows, so that no
 * split is found twice. */
static void split_sets(Splitter *splitter, Shape shape, int kind, bool may_pung)
{
    const uint8_t *rest = splitter->rest;
    for (; kind < KINDS && !rest[kind]; kind++)
        may_pung = true;
    if (kind == KINDS) {
        record(splitter, shape);
        return;
    }
    if (may_pung && rest[kind] >= 3)
        split_with(splitter, shape, (Set){PUNG, (uint8_t)kind, false});
    if (begins_chow(kind) && rest[kind + 1] && rest[kind + 2])
        split_with(splitter, shape, (Set){CHOW, (uint8_t)kind, false});
}

static void split_pair_and_sets(Splitter *splitter, Shape shape)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (splitter->rest[kind] >= 2) {
            splitter->rest[kind] -= 2;
            splitter->reading.pair = kind;
            split_sets(splitter, shape, 0, true);
            splitter->rest[kind] += 2;
        }
}

static void split_knitted(Splitter *splitter, const Hand *hand, KindSet knit)
{
    for (int kind = 0; kind < KINDS; kind++)
        splitter->rest[kind] = (uint8_t)(hand->held[kind] - (knit >> kind & 1));
    splitter->reading.knit = knit;
    split_pair_and_sets(splitter, KNITTED);
}

static void match_meldless(Splitter *splitter, const Hand *hand, KindSet present)
{
    int odd = 0, kinds = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        odd += hand->held[kind] % 2;
        kinds += hand->held[kind] > 0;
    }
    if (odd == 0)
        record(splitter, PAIRS);
    if (present == ORPHANS)
        record(splitter, ORPHANS_SHAPE);
    for (int knit = 0; kinds == FULL_HAND && knit < KNITS; knit++)
        if (within(present, knit_kinds(knit) | HONORS)) {
            splitter->reading.knit = knit_kinds(knit);
            record(splitter, SINGLES);
        }
}

Reading reading_of_melds(const Hand *hand)
{
    Reading reading = {.set_count = hand->meld_count};
    for (int meld = 0; meld < hand->meld_count; meld++) {
        reading.sets[meld] = hand->melds[meld];
        for (int place = 0; place < 3; place++)
            reading.counts[set_tile(hand->melds[meld], place)]++;
    }
    return reading;
}

int find_readings(const Hand *hand, Reading readings[MAX_READINGS])
{
    Splitter splitter = {.reading = reading_of_melds(hand), .found = readings};
    KindSet present = kinds_present(hand->held);
    memcpy(splitter.rest, hand->held, KINDS);
    for (int kind = 0; kind < KINDS; kind++)
        splitter.reading.counts[kind] += hand->held[kind];

    split_pair_and_sets(&splitter, REGULAR);
    for (int knit = 0; knit < KNITS; knit++)
        if (within(knit_kinds(knit), present))
            split_knitted(&splitter, hand, knit_kinds(knit));
    if (hand->meld_count == 0)
        match_meldless(&splitter, hand, present);
    return splitter.count;
}
