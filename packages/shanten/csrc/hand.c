#include "hand.h"

#include <string.h>

/* False if the melded tiles cannot go with the concealed ones. */
static bool add_melds(Hand *hand, const uint8_t held[KINDS], const uint8_t melded[KINDS])
{
    uint8_t both[KINDS];
    for (int kind = 0; kind < KINDS; kind++)
        both[kind] = (uint8_t)(held[kind] + melded[kind]);
    if (!counts_valid(melded) || !counts_valid(both))
        return false;
    memcpy(hand->melded.copies, melded, KINDS);
    hand->melded.kinds = counts_kinds(melded);
    return counts_total(melded) <= (MAX_SETS - hand->sets) * COPIES;
}

int hand_init(Hand *hand, const uint8_t held[KINDS], const uint8_t *melded, Rules rules)
{
    if (!counts_valid(held))
        return 0;
    int tiles = counts_total(held);
    if (!is_hand_size(tiles))
        return 0;
    pattern_init(&hand->pattern, held);
    hand->tally = tally_chunks(hand->pattern.chunks);
    hand->sets = tiles / SET_TILES;
    hand->rules = rules;
    hand->melded.kinds = 0;
    return !melded || add_melds(hand, held, melded) ? tiles : 0;
}
