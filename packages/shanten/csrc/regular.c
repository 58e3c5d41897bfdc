#include "regular.h"

#include "walk.h"

/* From the tables, which allow four copies of everything. */

/* By class: what the pattern would lack if this group were of that class. The three other groups
 * are group ^ 1, group ^ 2 and group ^ 3. */
static inline const uint8_t *lacking_by_class(const Pattern *pattern, int sets, int group)
{
    const Index *of = pattern->classes;
    Index others = tables.merged[tables.merged[of[group ^ 2]][of[group ^ 3]]][of[group ^ 1]];
    return tables.lacking[sets][others];
}

static inline KindSet table_useful_in(const Pattern *pattern, int sets, int group)
{
    const uint8_t *lacking = lacking_by_class(pattern, sets, group);
    const Index *chunk = &pattern->chunks[group * GROUP_CHUNKS];
    Index low = chunk[0], middle = chunk[1], high = chunk[2];
    unsigned now = lacking[pattern->classes[group]], ranks = 0;
    /* A tile saves 0 or 1, which is its bit. */
    UNROLLED for (int place = 0; place < CHUNK_KINDS; place++) {
        Index by_low = group_class(group, tables.chunks[low].one_more[place], middle, high);
        Index by_middle = group_class(group, low, tables.chunks[middle].one_more[place], high);
        Index by_high = group_class(group, low, middle, tables.chunks[high].one_more[place]);
        ranks += (now - lacking[by_low]) << place;
        ranks += (now - lacking[by_middle]) << (CHUNK_KINDS + place);
        ranks += (now - lacking[by_high]) << (2 * CHUNK_KINDS + place);
    }
    return (KindSet)ranks << group * RANKS;
}

static KindSet table_useful(const Pattern *pattern, int sets)
{
    KindSet useful = 0;
    UNROLLED for (int group = 0; group < GROUPS; group++)
        useful |= table_useful_in(pattern, sets, group);
    return useful;
}

/* Whether some nearest complete hand uses a taken copy. If none does, the tables' answers stand.
 * A hand uses too many copies of a kind just when every tile that raises the count that far
 * brings it nearer. */
static bool tables_in_doubt(const Pattern *pattern, int sets, const Taken *taken)
{
    const uint8_t *lacking[GROUPS];
    for (int group = 0; group < GROUPS; group++)
        lacking[group] = lacking_by_class(pattern, sets, group);
    int now = lacking[0][pattern->classes[0]];
    bool doubt = false;
    for (KindSet left = taken->kinds; left; left = without_lowest(left)) {
        int kind = lowest_bit(left), group = kind / RANKS;
        int added = COPIES + 1 - taken->copies[kind] - pattern_count(pattern, kind);
        Pattern raised = *pattern;
        pattern_add(&raised, kind, added);
        doubt |= lacking[group][raised.classes[group]] == now - added;
    }
    return doubt;
}

/* By walking the groups that have taken copies, which respects them. */

static Costs group_costs(const Pattern *pattern, int group, const Taken *taken)
{
    if (!(taken->kinds & group_kinds(group)))
        return tables.costs[pattern->classes[group]];
    Walk walk = walk_begin();
    for (int rank = 0; rank < group_size(group); rank++) {
        int kind = group * RANKS + rank;
        walk = walk_step(&walk, pattern_count(pattern, kind), COPIES - taken->copies[kind],
                         chow_may_begin(group, rank));
    }
    return walk_end(&walk);
}

static int walked_lacking(const Pattern *pattern, int sets, const Taken *taken)
{
    Costs all = group_costs(pattern, 0, taken);
    for (int group = 1; group < GROUPS; group++)
        all = costs_merge(all, group_costs(pattern, group, taken));
    return cost_of(all, sets, 1);
}

static KindSet walked_useful(const Pattern *pattern, int sets, const Taken *taken)
{
    Costs of[GROUPS], others[GROUPS];
    for (int group = 0; group < GROUPS; group++)
        of[group] = group_costs(pattern, group, taken);
    for (int group = 0; group < GROUPS; group++)
        others[group] = costs_merge(costs_merge(of[group ^ 2], of[group ^ 3]), of[group ^ 1]);
    int now = cost_of(costs_merge(others[0], of[0]), sets, 1);
    /* If the taken copies cost nothing, they only strike some of the tables' nearest hands out. */
    bool as_near = now == pattern_lacking(pattern, sets);
    KindSet left = as_near ? table_useful(pattern, sets) : ALL_KINDS, useful = 0;
    for (; left; left = without_lowest(left)) {
        int kind = lowest_bit(left), group = kind / RANKS;
        if (pattern_count(pattern, kind) + taken->copies[kind] == COPIES)
            continue;
        Pattern raised = *pattern;
        pattern_add(&raised, kind, 1);
        if (cost_of(costs_merge(others[group], group_costs(&raised, group, taken)), sets, 1) < now)
            useful |= only(kind);
    }
    return useful;
}

int regular_lacking_without(const Pattern *pattern, int sets, const Taken *taken)
{
    return tables_in_doubt(pattern, sets, taken) ? walked_lacking(pattern, sets, taken)
                                                 : pattern_lacking(pattern, sets);
}

KindSet regular_useful(const Pattern *pattern, int sets, const Taken *taken)
{
    bool doubt = taken->kinds && tables_in_doubt(pattern, sets, taken);
    return doubt ? walked_useful(pattern, sets, taken) : table_useful(pattern, sets);
}
