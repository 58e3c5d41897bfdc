"""Random hands that are rich in fifth copies, melds and special forms."""

from by_definition import HONOURS, KNITS, ORPHANS


def awkward_hand(rng, extra):
    """Concealed counts (3n + `extra`) and melded ones, from so few kinds that copies run out."""
    low = rng.choice([0, 2, 4, 9, 22])
    narrow = list(range(low, low + 5))
    palette = rng.choice(
        [
            narrow,
            narrow + HONOURS[:2],
            rng.sample(range(34), 6),
            rng.choice(KNITS) + HONOURS,
            rng.choice(KNITS) + rng.sample(range(34), 2),
            ORPHANS,
            range(34),
        ]
    )
    melds, held, melded = rng.choice([0, 0, 0, 1, 1, 2, 3, 4]), [0] * 34, [0] * 34
    for _ in range(melds):
        while True:
            kind = rng.choice(palette)
            chow = [[kind, kind + 1, kind + 2]] if kind < 27 and kind % 9 < 7 else []
            meld = rng.choice([[kind] * 3, [kind] * 4, *chow])
            if all(melded[k] + meld.count(k) <= 4 for k in meld):
                break
        for kind in meld:
            melded[kind] += 1
    while sum(held) < 12 - 3 * melds + extra:
        kind = rng.choice(palette if rng.random() < 0.9 else range(34))
        held[kind] += held[kind] + melded[kind] < 4
    return held, melded
