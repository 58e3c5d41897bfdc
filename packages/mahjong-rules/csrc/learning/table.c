#include "learning/table.h"

#include <string.h>

#include "scoring/payments.h"
#include "scoring/score.h"

enum { DEALT = FULL_HAND - 1, OWN_WALL = PLAIN_TILES / SEATS };

/* The wall */

static int own_wall_left(const Table *table, int seat) { return OWN_WALL - table->taken[seat]; }

/* Bring `wall` up to date for a seat's turn: at Botzone, the draws to come if nobody claims. */
static void count_wall(Table *table, int seat)
{
    int left = ALL_TILES - table->taken[0] - table->taken_from_back;
    for (int steps = 0; steps < SEATS && table->rules.own_walls; steps++) {
        int draws = SEATS * own_wall_left(table, seat_after(seat, steps + 1)) + steps;
        left = draws < left ? draws : left;
    }
    table->board.wall = left;
}

static bool has_tile_for(const Table *table, int seat)
{
    return table->rules.own_walls ? own_wall_left(table, seat) > 0
                                  : table->taken[0] + table->taken_from_back < ALL_TILES;
}

static int take_tile(Table *table, int seat, bool replacement)
{
    if (table->rules.own_walls)
        return table->tiles[seat * OWN_WALL + table->taken[seat]++];
    return table->tiles[replacement ? ALL_TILES - ++table->taken_from_back : table->taken[0]++];
}

/* Choices */

static void allow(Board *board, int action)
{
    board->choices[board->choice_count++] = (uint8_t)action;
}

static void begin_choice(Board *board, int seat)
{
    board->chooser = seat;
    board->choice_count = 0;
}

/* The hand does not hold the winning tile yet. */
static void allow_win(Table *table, int kind, bool kong)
{
    Board *board = &table->board;
    const Seat *seat = &board->seats[board->chooser];
    if (!may_complete(&seat->hand, kind))
        return;
    bool offered = board->offer != NONE;
    Win win = {.kind = kind,
               .self_drawn = !offered,
               .last_of_kind = board->shown[kind] - offered == COPIES - 1,
               .last_of_wall = board->wall == 0,
               .kong = kong};
    Score score;
    if (score_hand(&seat->hand, win, &score) && score.points >= MINIMUM) {
        table->points[board->chooser] = score.points + seat->flowers;
        allow(board, TO_WIN);
    }
}

static void allow_discards(Board *board)
{
    for (uint64_t left = slots_of(kinds_present(board->seats[board->chooser].hand.held)); left;)
        allow(board, TO_DISCARD + pop_bit(&left));
}

static void allow_own_kongs(Board *board)
{
    const Hand *hand = &board->seats[board->chooser].hand;
    for (KindSet left = kinds_with(hand->held, COPIES); left;)
        allow(board, action_on(TO_CONCEAL_KONG, pop_bit(&left)));
    for (int meld = 0; meld < hand->meld_count; meld++)
        if (hand->melds[meld].type == PUNG && hand->held[hand->melds[meld].kind])
            allow(board, action_on(TO_ADD_KONG, hand->melds[meld].kind));
}

static void allow_claims(Board *board)
{
    const uint8_t *held = board->seats[board->chooser].hand.held;
    int kind = board->offer;
    if (held[kind] >= 2)
        allow(board, action_on(TO_PUNG, kind));
    if (held[kind] == 3)
        allow(board, action_on(TO_CLAIM_KONG, kind));
    if (board->chooser != seat_after(board->offer_from, 1))
        return;
    KindSet with = kinds_present(held) | ONLY(kind), holding_it = (KindSet)7 << kind >> 2;
    for (KindSet left = with & with >> 1 & with >> 2 & CHOW_STARTS & holding_it; left;) {
        int lowest = pop_bit(&left);
        allow(board, chow_action(lowest, kind - lowest));
    }
}

/* A turn */

static void win(Table *table, int winner, int source)
{
    for (int steps = 1; steps < SEATS; steps++) {
        int seat = seat_after(winner, steps);
        int paid = BASE_PAYMENT + (source == NONE || source == seat ? table->points[winner] : 0);
        table->payments[seat] = -paid;
        table->payments[winner] += paid;
    }
    table->ended = true;
}

static void begin_turn(Table *table, int seat)
{
    table->board.offer = NONE;
    count_wall(table, seat);
    begin_choice(&table->board, seat);
}

static void turn_with(Table *table, int seat, int drawn, bool after_kong)
{
    Board *board = &table->board;
    begin_turn(table, seat);
    allow_win(table, drawn, after_kong);
    board->seats[seat].hand.held[drawn]++;
    if (board->wall && has_tile_for(table, seat))
        allow_own_kongs(board);
    allow_discards(board);
}

static void draw(Table *table, int seat, bool after_kong)
{
    for (bool replacement = after_kong; has_tile_for(table, seat); replacement = true) {
        int tile = take_tile(table, seat, replacement);
        if (tile < KINDS) {
            turn_with(table, seat, tile, after_kong);
            return;
        }
        table->board.seats[seat].flowers++;
        after_kong = false;
    }
    table->ended = true;
}

/* A claim window */

static int priority(int action)
{
    return action == TO_PASS ? 0 : action == TO_WIN ? 3 : action < TO_PUNG ? 1 : 2;
}

static void resolve(Table *table)
{
    Board *board = &table->board;
    int seat = table->best_answerer, source = board->offer_from;
    Move claim = move_of(table->best_answer);
    if (claim.verb == TO_WIN) {
        win(table, seat, source);
    } else if (claim.verb != TO_PASS) {
        lay_down(&board->seats[seat].hand, board->shown, claim);
        if (claim.verb == TO_CLAIM_KONG) {
            draw(table, seat, true);
        } else {
            begin_turn(table, seat);
            allow_discards(board);
        }
    } else if (table->adding) {
        Hand *hand = &board->seats[source].hand;
        hand->melds[pung_of(hand, board->offer)].type = KONG;
        draw(table, source, true);
    } else {
        draw(table, seat_after(source, 1), false);
    }
}

/* Ask the next seat after this one that has a choice. If none has, the answers take effect. */
static void ask_after(Table *table, int seat)
{
    Board *board = &table->board;
    while ((seat = seat_after(seat, 1)) != board->offer_from) {
        begin_choice(board, seat);
        allow_win(table, board->offer, table->adding);
        if (board->wall && !table->adding)
            allow_claims(board);
        if (board->choice_count) {
            allow(board, TO_PASS);
            return;
        }
    }
    resolve(table);
}

static void offer(Table *table, int kind, bool adding)
{
    Board *board = &table->board;
    board->seats[board->chooser].hand.held[kind]--;
    board->shown[kind]++;
    board->offer = kind;
    board->offer_from = board->chooser;
    table->adding = adding;
    table->best_answer = TO_PASS;
    ask_after(table, board->chooser);
}

void table_act(Table *table, int action)
{
    Board *board = &table->board;
    Seat *seat = &board->seats[board->chooser];
    table->actions[table->decisions++] = (uint8_t)action;
    if (board->offer != NONE) {
        if (priority(action) > priority(table->best_answer)) {
            table->best_answer = (uint8_t)action;
            table->best_answerer = (uint8_t)board->chooser;
        }
        ask_after(table, board->chooser);
        return;
    }
    Move move = move_of(action);
    if (move.verb == TO_WIN) {
        win(table, board->chooser, NONE);
    } else if (move.verb == TO_CONCEAL_KONG) {
        lay_down(&seat->hand, board->shown, move);
        draw(table, board->chooser, true);
    } else {
        if (move.verb == TO_DISCARD)
            seat->discards[seat->discard_count++] = (uint8_t)move.kind;
        offer(table, move.kind, move.verb == TO_ADD_KONG);
    }
}

/* The deal */

/* SplitMix64, by Steele, Lea and Flood. */
#define GOLDEN_STEP UINT64_C(0x9E3779B97F4A7C15)

static uint64_t mixed(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static int random_below(Table *table, int limit)
{
    return (int)((mixed(table->chance += GOLDEN_STEP) >> 32) * (uint64_t)limit >> 32);
}

void table_open(Table *table, Rules rules, uint64_t seed, int number)
{
    *table = (Table){.rules = rules, .chance = mixed(seed + GOLDEN_STEP * (uint64_t)number)};
}

static void shuffle(Table *table)
{
    for (int place = 0; place < table_tiles(table); place++) {
        int other = random_below(table, place + 1);
        int tile = place < PLAIN_TILES ? place / COPIES : KINDS + place - PLAIN_TILES;
        table->tiles[place] = table->tiles[other];
        table->tiles[other] = (uint8_t)tile;
    }
}

static bool is_in_wall(const Table *table, int place)
{
    if (table->rules.own_walls)
        return place % OWN_WALL >= table->taken[place / OWN_WALL];
    return place >= table->taken[0] && place < ALL_TILES - table->taken_from_back;
}

void table_reshuffle(Table *table, uint64_t seed)
{
    table->chance = mixed(seed);
    uint8_t *left[ALL_TILES];
    for (int place = 0, count = 0; place < table_tiles(table); place++) {
        if (!is_in_wall(table, place))
            continue;
        left[count++] = &table->tiles[place];
        uint8_t *other = left[random_below(table, count)], tile = *other;
        *other = table->tiles[place];
        table->tiles[place] = tile;
    }
}

/* Put a tile in a seat's hand, or a flower aside. */
static void receive(Seat *seat, int tile)
{
    if (tile < KINDS)
        seat->hand.held[tile]++;
    else
        seat->flowers++;
}

void table_deal(Table *table)
{
    Board *board = &table->board;
    memset(board, 0, sizeof *board);
    memset(table->taken, 0, sizeof table->taken);
    memset(table->payments, 0, sizeof table->payments);
    table->taken_from_back = 0;
    table->decisions = 0;
    table->ended = false;
    shuffle(table);

    int round_wind = EAST + random_below(table, SEATS), dealers_last = NONE;
    for (int dealt = 0; dealt <= SEATS * DEALT; dealt++) { /* in fours, then one by one */
        int seat = (dealt < SEATS * (DEALT - 1) ? dealt / 4 : dealt) % SEATS;
        receive(&board->seats[seat], dealers_last = take_tile(table, seat, false));
    }
    for (int place = 0; place < SEATS; place++) {
        Seat *seat = &board->seats[place];
        seat->hand.seat_wind = EAST + place;
        seat->hand.round_wind = round_wind;
        seat->hand.book = table->rules.book;
        for (int replaced = 0; replaced < seat->flowers; replaced++) {
            int tile = take_tile(table, place, true);
            receive(seat, tile);
            dealers_last = place == 0 ? tile : dealers_last;
        }
    }
    board->seats[0].hand.held[dealers_last]--; /* it counts as the draw of the first turn */
    turn_with(table, 0, dealers_last, false);
}
