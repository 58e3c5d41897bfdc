#include "regular.h"

/* From the tables, which allow four copies of everything. */

static int table_lacking(const Pattern *pattern, int sets)
{
    const uint8_t *of = pattern->classes;
    return tables.lacking[sets][tables.merged[of[0]][of[1]]][tables.merged[of[2]][of[3]]];
}

static KindSet table_useful(const Pattern *pattern, int sets)
{
    const uint8_t *of = pattern->classes;
    int now = table_lacking(pattern, sets);
    KindSet useful = 0;
    for (int group = 0; group < GROUPS; group++) {
        int others = tables.merged[tables.merged[of[group ^ 1]][of[group ^ 2]]][of[group ^ 3]];
        const uint8_t *lacking_with = tables.lacking[sets][others];
        for (int rank = 0; rank < group_size(group); rank++) {
            int kind = group * RANKS + rank;
            if (pattern->held[kind] == COPIES)
                continue;
            uint8_t chunks[GROUP_CHUNKS];
            memcpy(chunks, &pattern->chunks[group * GROUP_CHUNKS], sizeof chunks);
            chunks[rank / CHUNK_RANKS] += (uint8_t)chunk_weight(rank);
            useful |= (KindSet)(lacking_with[group_class(group, chunks)] < now) << kind;
        }
    }
    return useful;
}

/* The groups, one bit each, in which some nearest complete hand uses a taken copy. If there are
 * none, the tables' answers stand. A hand uses too many copies of a kind just when every tile
 * that raises the count that far brings it nearer. */
static unsigned groups_in_doubt(const Pattern *pattern, int sets, const uint8_t *taken)
{
    if (!taken)
        return 0;
    int now = table_lacking(pattern, sets);
    unsigned with_taken = 0;
    bool matters = false;
    for (int kind = 0; kind < KINDS; kind++) {
        if (!taken[kind])
            continue;
        int added = COPIES + 1 - taken[kind] - pattern->held[kind];
        Pattern raised = *pattern;
        pattern_add(&raised, kind, added);
        matters |= table_lacking(&raised, sets) == now - added;
        with_taken |= 1u << kind / RANKS;
    }
    return matters ? with_taken : 0;
}

/* By walking the groups in doubt, which respects the taken copies. */

static Costs group_costs(const Pattern *pattern, int group, const uint8_t *taken, unsigned doubt)
{
    if (doubt >> group & 1)
        return walk_group(group, pattern->held, taken);
    return tables.costs[pattern->classes[group]];
}

static int walked_lacking(const Pattern *pattern, int sets, const uint8_t *taken, unsigned doubt)
{
    Costs all = group_costs(pattern, 0, taken, doubt);
    for (int group = 1; group < GROUPS; group++) {
        Costs next = group_costs(pattern, group, taken, doubt);
        all = costs_merge(&all, &next);
    }
    return all.lacking[1][sets];
}

static KindSet walked_useful(const Pattern *pattern, int sets, const uint8_t *taken, unsigned doubt)
{
    Costs of[GROUPS];
    for (int group = 0; group < GROUPS; group++)
        of[group] = group_costs(pattern, group, taken, doubt);
    KindSet useful = 0;
    for (int group = 0; group < GROUPS; group++) {
        Costs two = costs_merge(&of[group ^ 1], &of[group ^ 2]);
        Costs others = costs_merge(&two, &of[group ^ 3]);
        int now = costs_merge(&others, &of[group]).lacking[1][sets];
        for (int kind = group * RANKS; kind < group * RANKS + group_size(group); kind++) {
            if (pattern->held[kind] + taken[kind] == COPIES)
                continue;
            Pattern raised = *pattern;
            pattern_add(&raised, kind, 1);
            Costs with = group_costs(&raised, group, taken, doubt);
            if (costs_merge(&others, &with).lacking[1][sets] < now)
                useful |= only(kind);
        }
    }
    return useful;
}

int regular_lacking(const Pattern *pattern, int sets, const uint8_t *taken)
{
    unsigned doubt = groups_in_doubt(pattern, sets, taken);
    return doubt ? walked_lacking(pattern, sets, taken, doubt) : table_lacking(pattern, sets);
}

KindSet regular_useful(const Pattern *pattern, int sets, const uint8_t *taken)
{
    unsigned doubt = groups_in_doubt(pattern, sets, taken);
    return doubt ? walked_useful(pattern, sets, taken, doubt) : table_useful(pattern, sets);
}
