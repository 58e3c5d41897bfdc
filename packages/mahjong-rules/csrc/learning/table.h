/* One table of self-play: a second, fast copy of the rules, which plays hand after hand.
 *
 * `Game` is the rulebook, and tests/tables_beside_games.py holds this to it move for move. In both,
 * every seat that could claim a tile is asked, in turn order, before any answer takes effect. */
#ifndef LEARNING_TABLE_H
#define LEARNING_TABLE_H

#include "learning/board.h"

enum { PLAIN_TILES = KINDS * COPIES, ALL_TILES = PLAIN_TILES + 8 };

/* A turn follows each of 92 draws and 16 claims, and may lead to three answers. */
enum { MAX_DECISIONS = (92 + 16) * SEATS };

typedef struct {
    int book;
    bool own_walls; /* Botzone's table, and not the standard one */
} Rules;

typedef struct {
    Board board;
    Rules rules;
    uint64_t chance; /* the state that shuffles the walls */

    uint8_t taken[SEATS], taken_from_back; /* from each seat's wall, or from the first: the one */
    bool adding;                           /* the tile on offer is being added to a pung */
    uint8_t best_answer, best_answerer;    /* to that tile, so far */
    int points[SEATS];                     /* of each win that is among the choices */
    bool ended;
    int payments[SEATS];

    uint8_t tiles[ALL_TILES]; /* the wall, as `Game` takes it */
    int decisions;
    uint8_t actions[MAX_DECISIONS]; /* all that were taken in this hand */
} Table;

/* Make a table ready for its first deal. Its walls follow from the seed and its number. */
void table_open(Table *table, Rules rules, uint64_t seed, int number);

/* Shuffle, choose the round's wind, and deal. Seat 0 is East, and has the first choice. */
void table_deal(Table *table);

/* Shuffle the tiles that are still in the wall. The seed fixes their order, and later deals. */
void table_reshuffle(Table *table, uint64_t seed);

/* Take one of the board's choices, and play on to the next choice or until the hand has `ended`. */
void table_act(Table *table, int action);

static inline int table_tiles(const Table *table)
{
    return table->rules.own_walls ? PLAIN_TILES : ALL_TILES;
}

#endif
