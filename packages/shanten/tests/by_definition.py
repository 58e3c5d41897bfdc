"""Distance straight from its definition: list the complete hands, and count what each lacks.

It shares no idea with the tables, except that a set or pair lies within one suit or the honours.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product

IMPOSSIBLE = 30  # more tiles than any hand lacks
GROUPS = [range(9), range(9, 18), range(18, 27), range(27, 34)]
HONOURS = list(GROUPS[3])
ORPHANS = [0, 8, 9, 17, 18, 26, *HONOURS]
KNITS = [
    [9 * suit + first + step for suit, first in enumerate(firsts) for step in (0, 3, 6)]
    for firsts in permutations(range(3))
]
FORMS = {
    "mcr": ["regular", "seven_pairs", "thirteen_orphans", "honours_knitted", "knitted_straight"],
    "riichi": ["regular", "thirteen_orphans", "seven_distinct_pairs"],
}


@cache
def complete_groups(ranks, sets, pairs):
    """All the tiles that make so many sets and pairs of one group, as (rank, copies) items."""
    shapes = [(rank,) * 3 for rank in range(ranks)]
    if ranks == 9:
        shapes += [(rank, rank + 1, rank + 2) for rank in range(7)]
    found = {
        tuple(sorted(Counter(sum(chosen, pair * 2)).items()))
        for chosen in combinations_with_replacement(shapes, sets)
        for pair in combinations(range(ranks), pairs)
    }
    return [items for items in found if all(copies <= 4 for _, copies in items)]


def as_tiles(items):
    """A set of tiles as an int: four bits for each rank, one for each copy."""
    return sum((2**copies - 1) << 4 * rank for rank, copies in items)


@cache
def possible_groups(free, sets, pairs):
    """The complete groups that use no more than the `free` copies of each rank."""
    allowed = as_tiles(enumerate(free))
    return [tiles for tiles in all_groups(len(free), sets, pairs) if not tiles & ~allowed]


@cache
def all_groups(ranks, sets, pairs):
    return list(map(as_tiles, complete_groups(ranks, sets, pairs)))


@cache
def group_lacks(held, free, sets, pairs):
    absent = ~as_tiles(enumerate(held))
    complete = possible_groups(free, sets, pairs)
    return min([(tiles & absent).bit_count() for tiles in complete], default=IMPOSSIBLE)


@cache
def shares(sets):
    """Every sharing of the sets and the pair: a (sets, pairs) for each group."""
    return [
        [(share[group], int(group == paired)) for group in range(4)]
        for share in product(range(sets + 1), repeat=4)
        if sum(share) == sets
        for paired in range(4)
    ]


def regular_lacks(held, free, sets):
    parts = [(tuple(held[k] for k in group), tuple(free[k] for k in group)) for group in GROUPS]
    m, p, s, z = (
        {wanted: group_lacks(*part, *wanted) for wanted in product(range(sets + 1), (0, 1))}
        for part in parts
    )
    return min(m[a] + p[b] + s[c] + z[d] for a, b, c, d in shares(sets))


def lacks(held, tiles):
    return sum(max(0, copies - held[kind]) for kind, copies in Counter(tiles).items())


def knitted_straight_lacks(held, free, sets):
    for knit in KNITS:
        if sets >= 3 and all(free[kind] for kind in knit):
            rest = [max(0, held[kind] - (kind in knit)) for kind in range(34)]
            left = [free[kind] - (kind in knit) for kind in range(34)]
            yield lacks(held, knit) + regular_lacks(rest, left, sets - 3)


def pairs_lack(held, pairs_of_a_kind):
    """The seven cheapest of all pairs: of each kind the first, (1,), or the second too, (1, 2)."""
    prices = [min(2, max(0, 2 * nth - count)) for count in held for nth in pairs_of_a_kind]
    return sum(sorted(prices)[:7])


def by_form(held, melded, form):
    free, sets = [4 - count for count in melded], sum(held) // 3
    if form == "regular":
        options = [regular_lacks(held, free, sets)]
    elif form == "knitted_straight":
        options = list(knitted_straight_lacks(held, free, sets))
    elif sets < 4:
        options = []
    elif form == "thirteen_orphans":
        options = [lacks(held, [*ORPHANS, extra]) for extra in ORPHANS]
    elif form == "honours_knitted":
        options = [sum(sorted(not held[kind] for kind in knit + HONOURS)[:14]) for knit in KNITS]
    else:
        options = [pairs_lack(held, (1, 2) if form == "seven_pairs" else (1,))]
    return min(options) - 1 if options else None


def forms(held, melded, rules):
    return {form: by_form(held, melded, form) for form in FORMS[rules]}


def distance(held, melded, rules):
    return min(found for found in forms(held, melded, rules).values() if found is not None)


def changed(held, kind, tiles):
    return [count + tiles * (k == kind) for k, count in enumerate(held)]


def ukeire(held, melded, rules):
    now = distance(held, melded, rules)
    drawable = [kind for kind in range(34) if held[kind] + melded[kind] < 4]
    return tuple(k for k in drawable if distance(changed(held, k, 1), melded, rules) < now)
