#include "binding/board_arguments.h"

#include <string.h>

#include "learning/table.h"

/* From bytes that are all under `limit`. Return how many, or -1. */
static int to_numbers(PyObject *bytes, uint8_t *numbers, int most, int limit)
{
    Py_ssize_t count = PyBytes_Size(bytes);
    bool fits = count <= most;
    for (int place = 0; fits && place < count; place++)
        fits = (numbers[place] = (uint8_t)PyBytes_AsString(bytes)[place]) < limit;
    if (fits)
        return (int)count;
    PyErr_Format(PyExc_ValueError, "expected at most %d bytes, each under %d", most, limit);
    return -1;
}

static bool to_seat(PyObject *packed, Seat *seat)
{
    PyObject *melds, *discards, *flowers;
    int flower_count, discard_count;
    if (!PyTuple_Check(packed))
        return value_error("a seat must be a tuple");
    if (!PyArg_ParseTuple(packed, "OSO", &melds, &discards, &flowers) ||
        !to_melds(melds, &seat->hand) || !to_number(flowers, 0, UINT8_MAX, &flower_count) ||
        (discard_count = to_numbers(discards, seat->discards, MAX_OWN_DISCARDS, KINDS)) < 0)
        return false;
    seat->flowers = (uint8_t)flower_count;
    seat->discard_count = (uint8_t)discard_count;
    return true;
}

static bool has_tiles_for(const Board *board, Move move)
{
    Hand hand = board->seats[board->chooser].hand;
    uint8_t shown[KINDS] = {0};
    if (move.verb == TO_ADD_KONG ? pung_of(&hand, move.kind) == NONE : hand.meld_count == MAX_SETS)
        return false;
    lay_down(&hand, shown, move);
    for (int kind = 0; kind < KINDS; kind++)
        if (hand.held[kind] > COPIES) /* it went below 0 */
            return false;
    return places_filled(&hand) <= FULL_HAND;
}

static bool check_tiles(const Board *board)
{
    const Hand *hand = &board->seats[board->chooser].hand;
    int places = places_filled(hand);
    if (places < FULL_HAND - 1 || places > FULL_HAND)
        return value_error("a hand must have 13 or 14 tiles");
    for (int kind = 0; kind < KINDS; kind++)
        if (hand->held[kind] + board->shown[kind] > COPIES || copies_owned(hand, kind) > COPIES)
            return value_error("there are only four of a kind");
    for (int choice = 0; choice < board->choice_count; choice++)
        if (board->choices[choice] >= TO_CHOW &&
            !has_tiles_for(board, move_of(board->choices[choice])))
            return value_error("the hand lacks the tiles for an action");
    return true;
}

bool to_board(PyObject *packed, Board *board)
{
    PyObject *counts, *setting[WINDS_AND_BOOK], *shown, *wall, *offer, *from, *seats[SEATS];
    PyObject *actions;
    Hand own;
    *board = (Board){.offer = NONE};
    if (!PyTuple_Check(packed))
        return value_error("a view must be a tuple");
    if (!PyArg_ParseTuple(packed, "OOOOOOOOSOOOO", &counts, &setting[0], &setting[1], &setting[2],
                          &shown, &wall, &offer, &from, &actions, &seats[0], &seats[1], &seats[2],
                          &seats[3]) ||
        !to_winds_and_book(setting, &own) || !to_counts(counts, own.held) ||
        !to_counts(shown, board->shown) || !to_number(wall, 0, ALL_TILES, &board->wall) ||
        (offer != Py_None && !to_kind(offer, &board->offer)) ||
        !to_number(from, 0, SEATS - 1, &board->offer_from) ||
        (board->choice_count = to_numbers(actions, board->choices, MAX_CHOICES, ACTIONS)) < 0)
        return false;
    board->chooser = own.seat_wind - EAST;
    board->seats[board->chooser].hand = own; /* its melds come next */
    for (int seat = 0; seat < SEATS; seat++)
        if (!to_seat(seats[seat], &board->seats[seat]))
            return false;
    return check_tiles(board);
}
