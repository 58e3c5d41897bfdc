#include "search.h"

#include <stddef.h>

#include "score.h"
#include "shape_cache.h"

/* Building a target tile by tile */

typedef struct {
    const Outlook *outlook;
    int bound;
    bool must_throw;      /* the hand has 3n+2 tiles */
    uint8_t spare[KINDS]; /* held, and not in the target so far */
    uint8_t needed[KINDS];
    int parts;
    Target target;
    Weights weights;
} Search;

/* Add a tile, from the hand if possible. False, with nothing changed, if it is out of reach. */
static bool take(Search *search, Lack tile)
{
    Target *target = &search->target;
    if (search->spare[tile.kind]) {
        search->spare[tile.kind]--;
    } else if (target->lacking < search->bound &&
               search->needed[tile.kind] < search->outlook->unseen[tile.kind]) {
        search->needed[tile.kind]++;
        target->lacks[target->lacking++] = tile;
    } else {
        return false;
    }
    target->reading.counts[tile.kind]++;
    return true;
}

/* Undo the latest take, which was of this kind. */
static void give_back(Search *search, int kind)
{
    search->target.reading.counts[kind]--;
    if (search->needed[kind]) {
        search->needed[kind]--;
        search->target.lacking--;
    } else {
        search->spare[kind]++;
    }
}

/* A set, a pair or a single tile. */
typedef struct {
    Lack tiles[3];
    int size;
} Part;

static Part copies_of(int kind, int size, bool wait_fan)
{
    Lack tile = {.kind = (uint8_t)kind, .use = DRAWN_ONLY, .wait_fan = wait_fan};
    return (Part){{tile, tile}, size};
}

static Part part_of(Set set)
{
    Part part = {.size = 3};
    for (int place = 0; place < part.size; place++) {
        int kind = set_tile(set, place);
        part.tiles[place] = (Lack){.kind = (uint8_t)kind,
                                   .use = set.type == CHOW ? FOR_CHOW : FOR_PUNG,
                                   .wait_fan = is_edge(set, kind) || is_middle(set, kind)};
    }
    return part;
}

static void give_part_back(Search *search, const Part *part)
{
    for (int place = part->size - 1; place >= 0; place--)
        give_back(search, part->tiles[place].kind);
    search->parts--;
}

static bool take_part(Search *search, Part *part)
{
    search->parts++;
    for (int place = 0; place < part->size; place++) {
        part->tiles[place].part = (uint8_t)search->parts;
        if (!take(search, part->tiles[place])) {
            part->size = place;
            give_part_back(search, part);
            return false;
        }
    }
    return true;
}

/* A finished target counts for every throw that keeps it. Those one tile away are left to the
 * scorer itself, which knows the true wait. */
static void credit(Search *search, int shape)
{
    if (search->target.lacking < 2)
        return;
    double weight = target_weight(search->outlook, &search->target, shape);
    search->weights.whole += weight;
    for (int kind = 0; weight > 0 && search->must_throw && kind < KINDS; kind++)
        if (search->spare[kind])
            search->weights.without[kind] += weight;
}

static int score_shape(const Search *search)
{
    return shape_points(&search->target.reading, &search->outlook->hand);
}

/* Sets and a pair */

static void add_pair(Search *search)
{
    Target *target = &search->target;
    uint16_t *row = NULL;
    for (int kind = 0; kind < KINDS; kind++) {
        if (target->lacking + 2 - search->spare[kind] > search->bound)
            continue;
        Part pair = copies_of(kind, 2, true);
        if (!take_part(search, &pair))
            continue;
        target->reading.pair = kind;
        if (!row)
            row = shape_row(&target->reading, &search->outlook->hand);
        if (!row[kind])
            row[kind] = (uint16_t)(score_shape(search) + 1);
        credit(search, row[kind] - 1);
        give_part_back(search, &pair);
    }
}

static void add_sets(Search *search, int sets, int first, int passed);

static void add_set(Search *search, Set set, int sets, int passed)
{
    Target *target = &search->target;
    int lacked = target->lacking;
    Part part = part_of(set);
    if (!take_part(search, &part))
        return;
    bool whole_pung = set.type == PUNG && target->lacking == lacked;
    target->concealed_pungs += whole_pung;
    target->reading.sets[target->reading.set_count++] = set;
    add_sets(search, sets - 1, 2 * set.kind + (set.type == CHOW), passed);
    target->reading.set_count--;
    target->concealed_pungs -= whole_pung;
    give_part_back(search, &part);
}

/* Sets go in order of their number: twice the lowest kind, plus one for a chow. `passed` counts
 * spare tiles below that kind. Only the pair can still use those, and each tile left over at the
 * end stands for one that is lacking. */
static void add_sets(Search *search, int sets, int first, int passed)
{
    if (sets == 0) {
        add_pair(search);
        return;
    }
    for (int kind = first / 2; kind < KINDS && passed - 2 <= search->bound; kind++) {
        if (2 * kind >= first)
            add_set(search, (Set){PUNG, (uint8_t)kind, false}, sets, passed);
        if (begins_chow(kind))
            add_set(search, (Set){CHOW, (uint8_t)kind, false}, sets, passed);
        passed += search->spare[kind];
    }
}

/* The other shapes */

/* Take one each of `wanted` kinds out of `kinds`, in every way, and go on to `then`. */
static void add_singles(Search *search, KindSet kinds, int wanted, void (*then)(Search *))
{
    if (wanted == 0) {
        then(search);
        return;
    }
    int choices = count_bits(kinds);
    for (int kind = 0; choices >= wanted; kind++) {
        if (!(kinds & ONLY(kind)))
            continue;
        kinds &= ~ONLY(kind);
        choices--;
        Part single = copies_of(kind, 1, false);
        if (take_part(search, &single)) {
            add_singles(search, kinds, wanted - 1, then);
            give_part_back(search, &single);
        }
    }
}

static void finish_shape(Search *search) { credit(search, score_shape(search)); }
static void finish_orphans(Search *search) { add_singles(search, ORPHANS, 1, finish_shape); }

static void finish_knitted(Search *search)
{
    add_sets(search, MAX_SETS - KNIT_SETS - search->outlook->hand.meld_count, 0, 0);
}

/* Only of kinds that are held: a pair from nothing is never the nearer way. */
static void add_pairs(Search *search, int pairs, int first)
{
    if (pairs == 0)
        finish_shape(search);
    for (int kind = first; pairs > 0 && kind < KINDS; kind++) {
        Part pair = copies_of(kind, 2, false);
        if (search->spare[kind] && take_part(search, &pair)) {
            add_pairs(search, pairs - 1, kind);
            give_part_back(search, &pair);
        }
    }
}

static void add_every_shape(Search *search)
{
    enum { SEVEN = 7, ORPHAN_KINDS = 13 };
    Reading *reading = &search->target.reading;
    int melds = search->outlook->hand.meld_count;
    reading->shape = REGULAR;
    add_sets(search, MAX_SETS - melds, 0, 0);
    for (int knit = 0; melds <= MAX_SETS - KNIT_SETS && knit < KNITS; knit++) {
        reading->knit = knit_kinds(knit);
        reading->shape = KNITTED;
        add_singles(search, reading->knit, KNIT_TILES, finish_knitted);
        reading->shape = SINGLES;
        if (melds == 0)
            add_singles(search, reading->knit | HONORS, FULL_HAND, finish_shape);
    }
    if (melds > 0)
        return;
    reading->shape = PAIRS;
    add_pairs(search, SEVEN, 0);
    reading->shape = ORPHANS_SHAPE;
    add_singles(search, ORPHANS, ORPHAN_KINDS, finish_orphans);
}

static void add_waits(Search *search)
{
    if (!search->must_throw)
        search->weights.whole += waiting_weight(search->outlook);
    for (int kind = 0; search->must_throw && kind < KINDS; kind++)
        if (search->outlook->hand.held[kind]) {
            Outlook after = *search->outlook;
            after.hand.held[kind]--;
            search->weights.without[kind] += waiting_weight(&after);
        }
}

Weights weigh_targets(const Outlook *outlook, int bound)
{
    const Hand *hand = &outlook->hand;
    Search search = {.outlook = outlook, .bound = bound, .target.reading = reading_of_melds(hand)};
    int tiles = 0;
    for (int kind = 0; kind < KINDS; kind++)
        tiles += search.spare[kind] = hand->held[kind];
    search.must_throw = tiles % 3 == 2;
    search.target.concealed_pungs = hand->meld_count - exposed_melds(hand);
    add_waits(&search);
    if (bound > 1)
        add_every_shape(&search);
    return search.weights;
}
