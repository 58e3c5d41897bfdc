/* The rich features. Each is scaled so that a byte over 128 suits a network, and stops at 255. */
#include "learning/observation.h"

#include <string.h>

#include "learning/outlook.h"

enum { FULL = 255, OTHERS = SEATS - 1 };

typedef uint8_t Plane[SLOTS];

/* The layout. It is all bytes, so it has no padding. Seats go from the chooser's, in turn order. */

typedef struct {
    uint8_t closeness[FAMILIES], weight, nearest, useful;
    uint8_t waits_on_discard, waits_self_drawn, points, is_waiting, wins_on_discard;
    uint8_t gain, is_legal; /* of a meld, against the hand as it is */
} Option;

enum { NO_MELD, CHOW_OPTIONS, PUNG_OPTION = CHOW_OPTIONS + 3, KONG_OPTION };

typedef struct {
    uint8_t melds[MAX_SETS], concealed_kongs, kongs, discards, flowers, is_offering;
} SeatScalars;

typedef struct {
    /* Planes of flags */
    Plane focus; /* the tile on offer, or that of a kong in the seat's own turn */
    Plane held[COPIES], unseen[COPIES];
    Plane seat_wind, round_wind, last_of_kind, wins_on_discard;
    Plane chows[SEATS], pungs[SEATS], discarded[SEATS], last_discard[OTHERS];
    Plane useful[FAMILIES], spare[FAMILIES];
    /* Planes of amounts */
    Plane how_lately[OTHERS], how_early[OTHERS];
    Plane helped, with_chow[2];
    Plane kept, useful_after[2], waits_on_discard, waits_self_drawn, points, waits_any;

    Option options[OPTIONS];

    SeatScalars seats[SEATS];
    uint8_t wind[SEATS];
    uint8_t wall, is_answering, wall_at_most[8], wall_under[8], wall_remainder[SEATS];
    uint8_t family_useful[FAMILIES], family_share[FAMILIES], family_nearness[FAMILIES];
} Rich;

_Static_assert(sizeof(Option) == OPTION_BYTES && sizeof(Rich) == RICH_BYTES, "as documented");

/* Scales */

static const uint8_t CLOSENESS[FAR + 1] = {255, 230, 175, 130, 95, 65, 42, 25, 12, 0};

static inline uint8_t clamped(int amount)
{
    return (uint8_t)(amount < 0 ? 0 : amount > FULL ? FULL : amount);
}

/* Of an amount that fits an int. */
static inline uint8_t rounded_down(float amount) { return clamped((int)amount); }

static inline uint8_t full_if(bool is_so) { return is_so ? FULL : 0; }

/* Within 0.09 of log2, from a float's own exponent, and so the same on every machine. */
static inline float rough_log(float amount)
{
    uint32_t bits;
    amount += 1e-7f;
    memcpy(&bits, &amount, sizeof bits);
    return (float)(bits >> 15) / 256 - 127;
}

/* For each byte, its eight bits as flags: 128 or 0. */
#define FLAGS(n) {n << 7 & 128, n << 6 & 128, n << 5 & 128, n << 4 & 128, \
                  n << 3 & 128, n << 2 & 128, n << 1 & 128, n & 128}
#define FLAGS_4(n) FLAGS((n)), FLAGS((n + 1)), FLAGS((n + 2)), FLAGS((n + 3))
#define FLAGS_16(n) FLAGS_4(n), FLAGS_4(n + 4), FLAGS_4(n + 8), FLAGS_4(n + 12)
#define FLAGS_64(n) FLAGS_16(n), FLAGS_16(n + 16), FLAGS_16(n + 32), FLAGS_16(n + 48)
static const uint8_t FLAGS_OF[256][8] = {FLAGS_64(0), FLAGS_64(64), FLAGS_64(128), FLAGS_64(192)};

static inline void flag(Plane plane, KindSet kinds)
{
    uint64_t slots = slots_of(kinds);
    for (int first = 0; first < 32; first += 8)
        memcpy(&plane[first], FLAGS_OF[slots >> first & 0xFF], 8);
    memcpy(&plane[32], FLAGS_OF[slots >> 32 & 0xFF], SLOTS - 32);
}

/* The unseen tiles, in a form that is quick to count */

typedef struct {
    uint8_t copies[KINDS];
    KindSet at_least[COPIES]; /* from one copy */
    uint64_t nibbles[4]; /* kind k's copies are in nibble k / 4 of word k % 4 */
} Unseen;

static Unseen unseen_by(const Hand *hand, const uint8_t shown[KINDS])
{
    Unseen unseen = {{0}, {0}, {0}};
    for (int kind = 0; kind < KINDS; kind++)
        unseen.copies[kind] = (uint8_t)(COPIES - shown[kind] - hand->held[kind]);
    for (int meld = 0; meld < hand->meld_count; meld++)
        if (!hand->melds[meld].exposed)
            unseen.copies[hand->melds[meld].kind] = 0;
    for (int copy = 0; copy < COPIES; copy++) {
        unseen.at_least[copy] = kinds_with(unseen.copies, copy + 1);
        for (int word = 0; word < 4; word++)
            unseen.nibbles[word] += unseen.at_least[copy] >> word & EACH_NIBBLE;
    }
    return unseen;
}

static inline int among(const Unseen *unseen, KindSet kinds)
{
    const uint64_t low_nibbles = UINT64_C(0x0F0F0F0F0F);
    uint64_t bytes = 0;
    for (int word = 0; word < 4; word += 2) { /* two words' counts add up within a nibble */
        uint64_t two = ((kinds >> word & EACH_NIBBLE) * 7 & unseen->nibbles[word]) +
                       ((kinds >> (word + 1) & EACH_NIBBLE) * 7 & unseen->nibbles[word + 1]);
        bytes += (two & low_nibbles) + (two >> 4 & low_nibbles);
    }
    return sum_bytes(bytes);
}

/* What lies on the table */

static void write_melds(Rich *out, const Hand *hand, int after)
{
    SeatScalars *scalars = &out->seats[after];
    KindSet chows = 0, pungs = 0;
    for (int meld = 0; meld < hand->meld_count; meld++) {
        Set set = hand->melds[meld];
        scalars->melds[meld] = FULL;
        scalars->concealed_kongs += set.exposed ? 0 : FULL / MAX_SETS;
        scalars->kongs += set.type == KONG ? FULL / MAX_SETS : 0;
        if (set.exposed || after == 0)
            *(set.type == CHOW ? &chows : &pungs) |= ONLY(set.kind);
    }
    flag(out->chows[after], chows);
    flag(out->pungs[after], pungs);
}

static void write_discards(Rich *out, const Seat *seat, int after)
{
    int count = seat->discard_count;
    KindSet discarded = 0;
    for (int turn = 0; turn < count; turn++)
        discarded |= ONLY(seat->discards[turn]);
    flag(out->discarded[after], discarded);
    out->seats[after].discards = clamped(10 * count);
    if (after == 0)
        return;
    flag(out->last_discard[after - 1], count ? ONLY(seat->discards[count - 1]) : 0);
    for (int turn = 0; turn < count; turn++) { /* of a kind, the latest and the earliest count */
        int ago = count - 1 - turn;
        out->how_lately[after - 1][slot_of(seat->discards[turn])] = (uint8_t)(4 * FULL / (4 + ago));
        out->how_early[after - 1][slot_of(seat->discards[ago])] =
            (uint8_t)(FULL - 12 * lesser(ago, 16));
    }
}

static void write_table(Rich *out, const Board *board, const Unseen *unseen)
{
    const Hand *hand = &board->seats[board->chooser].hand;
    for (int copy = 0; copy < COPIES; copy++) {
        flag(out->held[copy], kinds_with(hand->held, copy + 1));
        flag(out->unseen[copy], unseen->at_least[copy]);
    }
    flag(out->seat_wind, ONLY(hand->seat_wind));
    flag(out->round_wind, ONLY(hand->round_wind));
    flag(out->last_of_kind, kinds_with(board->shown, COPIES - 1));
    for (int after = 0; after < SEATS; after++) {
        int place = seat_after(board->chooser, after);
        write_melds(out, &board->seats[place].hand, after);
        write_discards(out, &board->seats[place], after);
        out->seats[after].flowers = clamped(31 * board->seats[place].flowers);
        out->seats[after].is_offering = full_if(board->offer != NONE && board->offer_from == place);
    }
    out->wind[board->chooser] = FULL;
    out->is_answering = full_if(board->offer != NONE);
    out->wall = clamped(11 * board->wall / 4);
    for (int step = 0; step < 8; step++) {
        out->wall_at_most[step] = full_if(board->wall <= step);
        out->wall_under[step] = clamped(25 * (18 + 10 * step - board->wall));
    }
    out->wall_remainder[board->wall % SEATS] = FULL;
}

/* The hand's outlook */

static void write_outlook(Rich *out, const Outlook *outlook, KindSet held, const Unseen *unseen)
{
    float to_share = FULL / (outlook->weight + 1e-9f);
    for (int family = 0; family < FAMILIES; family++) {
        Reach reach = outlook->families[family];
        flag(out->useful[family], reach.useful);
        flag(out->spare[family], reach.spare);
        out->family_useful[family] = clamped(4 * among(unseen, reach.useful));
        out->family_share[family] = rounded_down(to_share * outlook->weights[family]);
        out->family_nearness[family] =
            reach.distance == FAR ? 0 : clamped(170 - 85 * (reach.distance - outlook->nearest));
    }
    for (int kind = 0; kind < KINDS; kind++) {
        out->helped[slot_of(kind)] = rounded_down(to_share * outlook->helped[kind]);
        for (int sort = MIXED_CHOWS; sort <= PURE_CHOWS; sort++)
            out->with_chow[sort][slot_of(kind)] = CLOSENESS[outlook->with_chow[sort][kind]];
    }
    for (KindSet left = held; left;) {
        int kind = pop_bit(&left);
        int slot = slot_of(kind);
        out->kept[slot] = rounded_down(to_share * outlook->kept[kind]);
        out->useful_after[0][slot] = clamped(5 * among(unseen, outlook->useful_after[0][kind]));
        out->useful_after[1][slot] = clamped(3 * among(unseen, outlook->useful_after[1][kind]));
    }
    for (KindSet left = held & outlook->waiting; left;) {
        int kind = pop_bit(&left);
        const Waits *waits = &outlook->waits[kind];
        int slot = slot_of(kind);
        out->waits_on_discard[slot] = clamped(30 * among(unseen, waits->on_discard));
        out->waits_self_drawn[slot] = clamped(30 * among(unseen, waits->self_drawn));
        out->points[slot] = clamped(6 * waits->points);
        out->waits_any[slot] = clamped(64 + 16 * among(unseen, waits->any));
    }
    if (outlook->waiting & ONLY(AS_IT_IS))
        flag(out->wins_on_discard, outlook->waits[AS_IT_IS].on_discard);
}

/* Sum a hand up, with its best wait. Return its rough worth, in doublings of its weight. */
static float write_option(Option *out, const Outlook *outlook, const Unseen *unseen)
{
    for (int family = 0; family < FAMILIES; family++)
        out->closeness[family] = CLOSENESS[outlook->families[family].distance];
    float worth = rough_log(outlook->weight);
    out->weight = rounded_down(FULL + 16 * worth);
    out->nearest = CLOSENESS[outlook->nearest];
    out->useful = clamped(5 * among(unseen, outlook->useful));
    out->is_waiting = full_if(outlook->waiting != 0);
    int best = 0;
    for (KindSet left = outlook->waiting; left;) {
        int discard = pop_bit(&left);
        const Waits *waits = &outlook->waits[discard];
        int on_discard = among(unseen, waits->on_discard);
        int self_drawn = among(unseen, waits->self_drawn);
        if (2 * on_discard + self_drawn > best) {
            best = 2 * on_discard + self_drawn;
            out->waits_on_discard = clamped(30 * on_discard);
            out->waits_self_drawn = clamped(30 * self_drawn);
            out->points = clamped(6 * waits->points);
            out->wins_on_discard = full_if(on_discard > 0);
        }
    }
    return best ? worth + (2 + (float)best / 8) : worth;
}

/* The meld that each option stands for. Of two kongs in one turn, that is the lower kind's. */
static void find_melds(Move melds[OPTIONS], const Board *board)
{
    for (int choice = 0; choice < board->choice_count; choice++) {
        if (board->choices[choice] < TO_CHOW)
            continue;
        Move move = move_of(board->choices[choice]);
        Move *meld = &melds[move.verb == TO_CHOW   ? CHOW_OPTIONS + move.place
                            : move.verb == TO_PUNG ? PUNG_OPTION
                                                   : KONG_OPTION];
        if (meld->verb == TO_PASS || move.kind < meld->kind)
            *meld = move;
    }
}

void write_rich(uint8_t bytes[RICH_BYTES], const Board *board, SuitCache *cache)
{
    prefetch(bytes, RICH_BYTES);
    const Hand *hand = &board->seats[board->chooser].hand;
    Unseen unseen = unseen_by(hand, board->shown);
    Outlook outlook;
    find_outlook(&outlook, hand, unseen.copies, board->shown, cache);
    Rich *out = memset(bytes, 0, RICH_BYTES);
    write_table(out, board, &unseen);
    write_outlook(out, &outlook, kinds_present(hand->held), &unseen);
    float worth = write_option(&out->options[NO_MELD], &outlook, &unseen);

    Move melds[OPTIONS] = {{TO_PASS, 0, 0}};
    find_melds(melds, board);
    if (board->offer != NONE || melds[KONG_OPTION].verb != TO_PASS)
        flag(out->focus, ONLY(board->offer != NONE ? board->offer : melds[KONG_OPTION].kind));
    for (int place = CHOW_OPTIONS; place < OPTIONS; place++) {
        if (melds[place].verb == TO_PASS)
            continue;
        Hand then = *hand;
        uint8_t shown[KINDS];
        memcpy(shown, board->shown, KINDS);
        lay_down(&then, shown, melds[place]);
        find_outlook(&outlook, &then, unseen.copies, shown, cache);
        Option *option = &out->options[place];
        option->gain = rounded_down(128 + 32 * (write_option(option, &outlook, &unseen) - worth));
        option->is_legal = FULL;
    }
}
