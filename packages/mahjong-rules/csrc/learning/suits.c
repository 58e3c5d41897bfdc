#include "learning/suits.h"

#include <string.h>

/* For each lane, the ranks at which a chow may begin, or a pung or the pair may be: 1 is bit 0. */
typedef uint16_t RanksByLane[LANES];
static const RanksByLane CHOW_RANKS = {0x7F, 0, 0x60, 0x03, 0x41, 0x7F, 0x3E, 0x1C};
static const RanksByLane PUNG_RANKS = {0x1FF, 0x1FF, 0x1E0, 0x0F, 0x101, 0, 0xFE, 0x10};
static const RanksByLane PAIR_RANKS = {0x1FF, 0x1FF, 0x1E0, 0x0F, 0x101, 0x1FF, 0xFE, 0x10};
static const RanksByLane HONOUR_RANKS = {0x7F, 0x7F, 0, 0, 0x7F, 0, 0, 0};

enum { MAX_PARTS = 4096 }; /* 14 tiles have at most 3,888 different parts */

bool lane_allows(int lane, Set set)
{
    const uint16_t *ranks = !is_suited(set.kind) ? HONOUR_RANKS
                            : set.type == CHOW   ? CHOW_RANKS
                                                 : PUNG_RANKS;
    return ranks[lane] >> set.kind % RANKS & 1;
}

void make_room(SuitCache *cache)
{
    if (cache->used >= CACHED_SUITS - MAX_PARTS) {
        memset(cache->place, 0, sizeof cache->place);
        cache->used = 0;
    }
}

/* A set or the pair at one rank: what it costs in each lane, and which ranks it lacks. */
typedef struct {
    Cell price[LANES];
    Cell lacks;
    const Suit *rest; /* the tiles that it leaves */
} Purchase;

static Purchase purchase(const RanksByLane allowed, int rank, int cost, Cell lacks)
{
    Purchase made = {.lacks = lacks};
    for (int lane = 0; lane < LANES; lane++)
        made.price[lane] = (Cell)(cost + (allowed[lane] >> rank & 1 ? 0 : NEVER)) << COST_SHIFT;
    return made;
}

static void keep_cheaper(Cell best[LANES], const Cell rest[LANES], const Purchase *bought)
{
    KEEP_ROLLED for (int lane = 0; lane < LANES; lane++)
        best[lane] = cheaper(best[lane], (rest[lane] + bought->price[lane]) | bought->lacks);
}

static void fill(Cell cells[LANES], Cell cell)
{
    for (int lane = 0; lane < LANES; lane++)
        cells[lane] = cell;
}

static void find_pairs(Suit *suit, const int held[RANKS], bool honours)
{
    Cell present = 0, rest[LANES];
    for (int rank = 0; rank < RANKS; rank++)
        present |= (Cell)(held[rank] > 0) << rank;
    fill(suit->cells[0][0], present << RANKS);
    fill(suit->cells[0][1], NEVER << COST_SHIFT);
    for (int rank = 0; rank < RANKS; rank++) {
        int lacking = held[rank] < 2 ? 2 - held[rank] : 0;
        Purchase pair = purchase(honours ? HONOUR_RANKS : PAIR_RANKS, rank, lacking,
                                 (Cell)(lacking > 0) << rank);
        fill(rest, (present & ~((Cell)(held[rank] <= 2) << rank)) << RANKS);
        keep_cheaper(suit->cells[0][1], rest, &pair);
    }
}

/* So many sets cost as little as one set, and the rest from the tiles that it leaves. */
const Suit *add_suit(SuitCache *cache, int key)
{
    bool honours = key >= NO_HONOURS_KEY;
    int held[RANKS], set_count = 0;
    for (int rank = 0; rank < RANKS; rank++)
        held[rank] = key % NO_HONOURS_KEY / KEY_OF_RANK[rank] % 5;
    cache->place[key] = (uint16_t)++cache->used; /* first, as a set may take none of the tiles */
    Suit *suit = &cache->suits[cache->used];

    Purchase sets[2 * RANKS];
    for (int rank = 0; rank < (honours ? 7 : RANKS); rank++)
        for (int chow = 0; chow <= (!honours && rank < 7); chow++) {
            int rest = key, cost = 0;
            Cell lacks = 0;
            for (int place = 0; place < 3; place++) {
                int at = chow ? rank + place : rank;
                bool has = held[at] > (chow ? 0 : place);
                rest -= has * KEY_OF_RANK[at];
                cost += !has;
                lacks |= (Cell)!has << at;
            }
            const uint16_t *allowed = honours ? HONOUR_RANKS : chow ? CHOW_RANKS : PUNG_RANKS;
            sets[set_count] = purchase(allowed, rank, cost, lacks);
            sets[set_count++].rest = suit_for(cache, rest);
        }

    find_pairs(suit, held, honours);
    for (int count = 1; count <= MAX_SETS; count++)
        for (int pairs = 0; pairs <= 1; pairs++) {
            Cell best[LANES];
            fill(best, NEVER << COST_SHIFT);
            for (int set = 0; set < set_count; set++)
                keep_cheaper(best, sets[set].rest->cells[count - 1][pairs], &sets[set]);
            memcpy(suit->cells[count][pairs], best, sizeof best);
        }
    return suit;
}
