#include "search/expectimax.h"

#include <string.h>

#include "search/chance_node.h"
#include "search/packed_targets.h"
#include "search/shortfall.h"

enum { CACHE_BITS = 15, SET_BITS = 7, DEPTH_BITS = 3 };

static const float MISSING_TILE_BONUS = 4; /* as in target.c */
static const float NO_COPIES = 0.01f;      /* stands for 0, which cannot be divided by */

/* An entry of the transposition table. */
typedef struct {
    TileSet tiles;
    uint32_t rest;   /* the sets claimed, and the depth left */
    uint32_t search; /* the number of the search that it belongs to */
    TurnValues values;
} CacheEntry;

/* The targets that a hand can still reach within `depth` useful tiles. */
typedef struct {
    const PackedTarget *at;
    int count, depth;
} LiveTargets;

typedef struct {
    const SearchInput *input;
    const Forecast *forecast;
    PackedTargets targets;
    float missing_factor[KINDS]; /* scales a target's weight when such a tile goes missing */
    uint32_t number;             /* counts searches, so that the cache needs no clearing */
    CacheEntry cache[1 << CACHE_BITS];
    /* Room for the live targets, by the depth left */
    PackedTarget before_discard[MAX_DEPTH][MAX_PACKED], after_discard[MAX_DEPTH + 1][MAX_PACKED];
    /* The position at the current node */
    Hand hand;
    TileSet tiles; /* these two keep the tiles that have been melded since the root */
    uint8_t counts[KINDS];
    uint8_t left[KINDS]; /* the unseen copies, less those gained since the root */
    uint32_t claimed;    /* those sets, SET_BITS each and in order */
} Search;

/* Making and unmaking moves */

static TileSet next_copy(const Search *search, int kind)
{
    return search->targets.copy[kind][search->counts[kind]];
}

static bool has_gained(const Search *search, int kind)
{
    return search->counts[kind] > search->input->hand.held[kind];
}

static void take(Search *search, int kind)
{
    search->tiles |= next_copy(search, kind);
    search->counts[kind]++;
    search->left[kind] -= has_gained(search, kind);
    search->hand.held[kind]++;
}

static void drop(Search *search, int kind)
{
    search->hand.held[kind]--;
    search->left[kind] += has_gained(search, kind);
    search->counts[kind]--;
    search->tiles &= ~next_copy(search, kind);
}

static void add_to_held(Hand *hand, Set set, int each)
{
    for (int place = 0; place < 3; place++)
        hand->held[set_tile(set, place)] += (uint8_t)each;
}

/* Insert a set among those claimed, so that the order of claiming makes no difference. */
static uint32_t with_set(uint32_t claimed, Set set)
{
    uint32_t code = 1u + (unsigned)set_number(set);
    int shift = 0;
    while (claimed >> shift && (claimed >> shift) % (1u << SET_BITS) < code)
        shift += SET_BITS;
    return (claimed >> shift << SET_BITS | code) << shift | (claimed & ((1u << shift) - 1));
}

/* Discarding */

static float evaluate(Search *search, LiveTargets live, TurnValues *values);

/* Both filters copy every target and count only the live ones, which saves a branch. */
static LiveTargets live_after_discard(Search *search, LiveTargets live, int kind)
{
    PackedTarget *kept = search->after_discard[live.depth];
    TileSet discarded = next_copy(search, kind);
    int count = 0;
    for (const PackedTarget *target = live.at; target < &live.at[live.count]; target++) {
        bool needed = target->tiles & discarded;
        kept[count] = *target;
        kept[count].missing_count += needed;
        kept[count].weight *= needed ? search->missing_factor[kind] : 1;
        count += target->missing_count + needed <= live.depth;
    }
    return (LiveTargets){kept, count, live.depth};
}

static void try_discard(Search *search, LiveTargets live, int kind, TurnValues *best)
{
    drop(search, kind);
    uint32_t rest = search->claimed << DEPTH_BITS | (unsigned)live.depth;
    uint64_t key = search->tiles ^ search->tiles >> 29 ^ (uint64_t)rest << 33; /* any mix will do */
    CacheEntry *entry = &search->cache[hash_bits(key, CACHE_BITS)];
    if (entry->search != search->number || entry->tiles != search->tiles || entry->rest != rest) {
        TurnValues values;
        evaluate(search, live_after_discard(search, live, kind), &values);
        *entry = (CacheEntry){search->tiles, rest, search->number, values};
    }
    keep_best(best, &entry->values);
    take(search, kind);
}

/* Try only the discard that keeps the most weight of targets. */
static void try_likeliest_discard(Search *search, LiveTargets live, TurnValues *best)
{
    float kept[TILE_BITS];
    for (TileSet tiles = search->tiles; tiles; tiles &= tiles - 1)
        kept[lowest_bit(tiles)] = 0;
    for (const PackedTarget *target = live.at; target < &live.at[live.count]; target++)
        for (TileSet spare = search->tiles & ~target->tiles; spare; spare &= spare - 1)
            kept[lowest_bit(spare)] += target->weight;
    int choice = -1;
    float most = 0;
    for (TileSet tiles = search->tiles; tiles; tiles &= tiles - 1) {
        int bit = lowest_bit(tiles), kind = search->targets.kind_of[bit];
        if (kept[bit] > most && search->hand.held[kind]) {
            most = kept[bit];
            choice = kind;
        }
    }
    if (choice >= 0)
        try_discard(search, live, choice, best);
}

/* Drawing and claiming */

/* `claim` is the set that the tile is claimed for, or NULL if it is drawn. */
static LiveTargets live_after_gain(Search *search, LiveTargets live, int kind, const Set *claim)
{
    int count = 0, depth = live.depth - 1;
    PackedTarget *kept = search->before_discard[depth];
    TileSet gained = next_copy(search, kind);
    KindSet chow = claim && claim->type == CHOW ? ONLY(claim->kind) : 0;
    KindSet pung = claim && claim->type == PUNG ? ONLY(claim->kind) : 0;
    float gain = 1 / search->missing_factor[kind];
    for (const PackedTarget *target = live.at; target < &live.at[live.count]; target++) {
        bool needed = target->tiles & gained;
        bool fits = !claim || (target->chows & chow) | (target->pungs & pung);
        kept[count] = *target;
        kept[count].missing_count -= needed;
        kept[count].weight *= needed ? gain : 1;
        count += (target->missing_count - needed <= depth) & fits;
    }
    return (LiveTargets){kept, count, depth};
}

static void try_draw(Search *search, LiveTargets live, int kind, TurnValues *best)
{
    live = live_after_gain(search, live, kind, NULL);
    take(search, kind);
    try_likeliest_discard(search, live, best);
    drop(search, kind);
}

static void try_claim(Search *search, LiveTargets live, int kind, Set set, TurnValues *best)
{
    Hand *hand = &search->hand;
    uint32_t claimed = search->claimed;
    live = live_after_gain(search, live, kind, &set);
    take(search, kind);
    add_to_held(hand, set, -1);
    hand->melds[hand->meld_count++] = set;
    search->claimed = with_set(claimed, set);
    try_likeliest_discard(search, live, best);
    search->claimed = claimed;
    hand->meld_count--;
    add_to_held(hand, set, 1);
    drop(search, kind);
}

/* False if the tile does not win as things stand, though it may still add a chance of winning. */
static bool try_win(const Search *search, int kind, bool self_drawn, Rate chance, ChanceNode *node)
{
    const Forecast *forecast = search->forecast;
    Win win = {.kind = kind, .self_drawn = self_drawn};
    win.last_of_kind = is_last_of_kind(&search->hand, kind, search->left[kind]);
    Score score;
    if (!score_hand(&search->hand, win, &score))
        return false;
    MadeUp made = {1, score.points};
    if (score.points < MINIMUM)
        made = make_up_shortfall(&search->hand, win, &score, search->left, forecast);
    double gain = winners_gain(made.points + forecast->flowers, self_drawn);
    add_win(node, rate_times(made.chance, chance), (float)gain + forecast->loss);
    return score.points >= MINIMUM;
}

/* A hand of 3n+1 tiles */

static bool holds_the_rest(const Hand *hand, Set chow, int kind)
{
    for (int other = chow.kind; other < chow.kind + 3; other++)
        if (other != kind && !hand->held[other])
            return false;
    return true;
}

/* `any` is the union of the live targets. */
static void add_claims(Search *search, LiveTargets live, const PackedTarget *any, int kind,
                       ChanceNode *claims)
{
    const Forecast *forecast = search->forecast;
    float left = search->left[kind];
    if (search->hand.held[kind] >= 2 && any->pungs & ONLY(kind)) {
        TurnValues *punged = add_branch(claims, rate_times(left, forecast->discarded[kind]));
        try_claim(search, live, kind, (Set){PUNG, (uint8_t)kind, true}, punged);
    }
    TurnValues *chowed = NULL;
    for (int low = kind < 2 ? 0 : kind - 2; low <= kind; low++) {
        Set chow = {CHOW, (uint8_t)low, true};
        if (!(any->chows & ONLY(low)) || !holds_the_rest(&search->hand, chow, kind))
            continue;
        if (!chowed)
            chowed = add_branch(claims, rate_times(left, forecast->discarded_from_left[kind]));
        try_claim(search, live, kind, chow, chowed);
    }
}

/* Returns what expected_values does. */
static float evaluate(Search *search, LiveTargets live, TurnValues *values)
{
    PackedTarget any = {0};
    TileSet winning = 0;
    for (const PackedTarget *target = live.at; target < &live.at[live.count]; target++) {
        any.tiles |= target->tiles;
        any.chows |= target->chows;
        any.pungs |= target->pungs;
        winning |= target->missing_count == 1 ? target->tiles : 0;
    }
    ChanceNode draws, claims;
    clear_node(&draws);
    clear_node(&claims);
    for (TileSet useful = any.tiles & ~search->tiles; useful; useful &= useful - 1) {
        int bit = lowest_bit(useful), kind = search->targets.kind_of[bit];
        float left = search->left[kind];
        if (!(next_copy(search, kind) >> bit & 1) || left <= 0)
            continue;
        Rate drawn = rate_times(left * search->forecast->drawn[kind], (Rate){1, 1});
        Rate discarded = rate_times(left, search->forecast->discarded[kind]);
        bool completes = winning >> bit & 1, goes_on = live.depth > 1;
        if (!(completes && try_win(search, kind, true, drawn, &draws)) && goes_on)
            try_draw(search, live, kind, add_branch(&draws, drawn));
        if (!(completes && try_win(search, kind, false, discarded, &claims)) && goes_on)
            add_claims(search, live, &any, kind, &claims);
    }
    return expected_values(&claims, &draws, search->forecast, values);
}

HandValue expectimax(const SearchInput *input, const Forecast *forecast, int depth)
{
    static Search search;
    search.input = input;
    search.forecast = forecast;
    search.number++;
    pack_heaviest_targets(&search.targets, input, depth);
    for (int kind = 0; kind < KINDS; kind++) {
        float copies = input->unseen[kind] ? (float)input->unseen[kind] : NO_COPIES;
        search.missing_factor[kind] =
            MISSING_TILE_BONUS * copies / (float)(input->unseen_total + 1);
    }
    search.hand = input->hand;
    search.tiles = search.targets.hand;
    memcpy(search.counts, input->hand.held, KINDS);
    memcpy(search.left, input->unseen, KINDS);

    LiveTargets all = {search.targets.at, search.targets.count, depth};
    HandValue value = {.after_discard = 0};
    TurnValues values;
    if (!must_discard(&search.hand)) {
        value.before_draw = evaluate(&search, all, &values);
        value.after_discard = values.in_turn[0];
        return value;
    }
    for (int kind = 0; kind < KINDS; kind++)
        if (search.hand.held[kind]) {
            values = (TurnValues){{0}};
            try_discard(&search, all, kind, &values);
            value.by_discard[kind] = values.in_turn[0];
        }
    return value;
}
