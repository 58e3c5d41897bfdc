"""Random winning hands, tilted so that every fan turns up, and PyMahjongGB's score for them."""

from collections import Counter
from itertools import permutations

import shanten

WINDS, DRAGONS = [27, 28, 29, 30], [31, 32, 33]
HONOURS = WINDS + DRAGONS
TERMINALS = [0, 8, 9, 17, 18, 26]
KNITS = [
    [9 * suit + first + step for suit, first in enumerate(firsts) for step in (0, 3, 6)]
    for firsts in permutations(range(3))
]
PEER_TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
PEER_TILES += ["F1", "F2", "F3", "F4", "J1", "J2", "J3"]
PEER_FANS = {
    "All Five": "All Fives",
    "Robbing The Kong": "Robbing the Kong",
    "Two Dragons Pungs": "Two Dragon Pungs",
}


def ranks(*wanted):
    return [9 * suit + rank - 1 for suit in range(3) for rank in wanted]


def palette(rng):
    """The kinds that one hand is made from."""
    start = 9 * rng.randrange(3)
    suit, low = list(range(start, start + 9)), rng.randint(1, 6)
    return rng.choice(
        [
            *[range(34)] * 4,
            *[suit] * 3,
            range(27),
            suit + HONOURS,
            suit[low - 1 : low + 3] + rng.sample(range(34), 2),
            ranks(*range(low, low + 4)),
            ranks(*range(low, low + 3)),
            ranks(7, 8, 9),
            ranks(2, 4, 6, 8),
            ranks(1, 2, 3, 7, 8, 9) + HONOURS[: rng.choice([0, 7])],
            HONOURS + rng.sample(range(27), rng.choice([0, 1, 3])),
            TERMINALS + HONOURS[: rng.choice([0, 7])],
            [19, 20, 21, 23, 25, 32],  # green
            [9, 10, 11, 12, 13, 16, 17, 19, 21, 22, 23, 25, 26, 33],  # reversible
        ]
    )


def groups(rng):
    """Sets that could be melded, and the tiles that are concealed in any case."""
    kinds, start, roll = palette(rng), 9 * rng.randrange(3), rng.random()
    chows = [[k, k + 1, k + 2] for k in kinds if k < 27 and k % 9 < 7]
    chows = [chow for chow in chows if set(chow) <= set(kinds)]
    share_of_chows = rng.choice([0, 0.5, 0.8, 1]) if chows else 0
    sets = [
        rng.choice(chows) if rng.random() < share_of_chows else [rng.choice(kinds)] * 3
        for _ in range(4)
    ]
    pair = [rng.choice(kinds)] * 2
    if roll < 0.01:
        return [], [*TERMINALS, *HONOURS, rng.choice(TERMINALS + HONOURS)]
    if roll < 0.03:
        return [], rng.sample(rng.choice(KNITS) + HONOURS, 14)
    if roll < 0.04:
        return [], [start + rank for rank in (0, 0, 8, 8, rng.randrange(9), *range(9))]
    if roll < 0.05:
        return [], [*range(start + rng.randrange(3), 34)][:7] * 2
    if roll < 0.06:
        ends = [9 * rng.randrange(3), start]
        sets = [[k, k + 1, k + 2] for first in ends for k in (first, first + 6)]
        return sets, [9 * rng.randrange(3) + 4] * 2
    if roll < 0.12:
        return [], rng.choices(kinds, k=7) * 2
    if roll < 0.2:
        return sets[:1], rng.choice(KNITS) + pair
    return sets, pair


def random_win(rng):
    """Return (melds as (tiles, concealed), concealed tiles, the winning one, the situation)."""
    while True:
        sets, held = groups(rng)
        melds, openness, kongs = [], rng.choice([0, 0.4, 0.9]), rng.choice([0, 0, 0.3, 0.9])
        for tiles in sets:
            if tiles[0] == tiles[1] and rng.random() < kongs:
                melds.append(([tiles[0]] * 4, rng.random() < 0.5))
            elif rng.random() < openness:
                melds.append((tiles, False))
            else:
                held = held + tiles
        copies = Counter(held + [kind for tiles, _ in melds for kind in tiles])
        if max(copies.values()) <= 4:
            break
    win = held.pop(rng.randrange(len(held)))
    drawn = rng.random() < 0.4
    may_kong = any(len(tiles) == 4 for tiles, _ in melds) if drawn else copies[win] == 1
    kong = may_kong and rng.random() < 0.1
    situation = {
        "self_drawn": drawn,
        "seat_wind": rng.choice("ESWN"),
        "round_wind": rng.choice("ESWN"),
        "flowers": rng.choice([0, 0, 0, 1, 8]),
        "last_of_kind": win not in held and rng.random() < 0.1,
        "kong": kong,
        "last_of_wall": (drawn or not kong) and rng.random() < 0.05,
    }
    return melds, held, win, situation


def hand_text(melds, held):
    """Write a hand in the usual way, as in `[123m](EEEE)456p1178s`."""

    def text(kinds):
        counts = bytearray(34)
        for kind in kinds:
            counts[kind] += 1
        return shanten.text(counts)

    brackets = [f"({text(kinds)})" if shut else f"[{text(kinds)}]" for kinds, shut in melds]
    return "".join(brackets) + text(held)


def peer_arguments(melds, held, win, situation):
    """Return the arguments of PyMahjongGB's `MahjongFanCalculator`."""
    packs = [
        ("GANG" if len(t) == 4 else "PENG" if t[0] == t[1] else "CHI", PEER_TILES[t[1]], 1 - shut)
        for t, shut in melds
    ]
    return (
        tuple(packs),
        tuple(PEER_TILES[kind] for kind in held),
        PEER_TILES[win],
        *(situation[key] for key in ("flowers", "self_drawn", "last_of_kind", "kong")),
        situation["last_of_wall"],
        *("ESWN".index(situation[key]) for key in ("seat_wind", "round_wind")),
    )


def peer_score(*case):
    """Return PyMahjongGB's (total, fans)."""
    from MahjongGB import MahjongFanCalculator

    rows = MahjongFanCalculator(*peer_arguments(*case), verbose=True)
    total = sum(points * times for points, times, _, _ in rows)
    return total, {PEER_FANS.get(name, name): times for _, times, _, name in rows}
