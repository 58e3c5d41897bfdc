/* The mask and the planes of the contest's sample environment. */
#include "learning/observation.h"

#include <string.h>

void write_mask(uint8_t mask[ACTIONS], const Board *board)
{
    memset(mask, 0, ACTIONS);
    for (int choice = 0, count = board->choice_count; choice < count; choice++)
        mask[board->choices[choice]] = 1;
}

void write_plain(uint8_t planes[PLAIN_BYTES], const Board *board)
{
    const Hand *hand = &board->seats[board->chooser].hand;
    uint8_t held[SLOTS] = {0};
    for (int first = 0; first < KINDS; first += RANKS)
        memcpy(&held[slot_of(first)], &hand->held[first], is_suited(first) ? RANKS : KINDS - EAST);
    memset(planes, 0, 2 * SLOTS);
    planes[hand->seat_wind] = planes[SLOTS + hand->round_wind] = 1;
    for (uint8_t copy = 0; copy < COPIES; copy++)
        for (int slot = 0; slot < SLOTS; slot++)
            planes[(2 + copy) * SLOTS + slot] = held[slot] > copy;
}
