"""Play many hands, at random and by bots. Check each, replay its record, and watch the memory.

Then hold the fast tables to `Game`. The checks are those of `tests/ledger.py`,
`tests/checked_play.py` and `tests/tables_beside_games.py`. Any fault is exit status 1.
"""

import argparse
import gc
import random
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from checked_play import lumpy_record, play_checked, start_record
from mahjong_rules import BOOKS, TABLES, Bot
from tables_beside_games import play_beside

# Most random games are one hand from a lumpy wall. These are odd, so as to meet both books.
FULL_GAME_EVERY, WATCHED_EVERY = 151, 97

# Memory is measured once the caches have filled, and again at the end.
WARM_UP = 0.25
SPARE_BLOCKS, SPARE_MB = 2000, 8

COUNTED = {
    "hands": "HandEnded",
    "chows": "chow",
    "pungs": "pung",
    "claimed kongs": "claimed kong",
    "concealed kongs": "ConcealedKong",
    "added kongs": "AddedKong",
    "wins on a discard": "won on a discard",
    "self-drawn wins": "won self-drawn",
    "robbed kongs": "won by robbing",
    "complete but short": "FellShort",
    "drawn hands": "drawn",
}


def random_game(seed, most_hands):
    chance = random.Random(seed)
    hands = min(16, most_hands) if seed % FULL_GAME_EVERY == 0 else 1
    record = lumpy_record(chance, seed, hands, book=BOOKS[seed % len(BOOKS)])
    return play_checked(record, chance, watched=seed % WATCHED_EVERY == 0)


def bots_game(seed, most_hands):
    bots = [Bot(1 + (seed + seat) % 3, f"{seed} {seat}") for seat in range(4)]
    record = start_record(seed, min(16, most_hands), book=BOOKS[seed % len(BOOKS)])
    return play_checked(record, random.Random(seed), bots, watched=True)


def tables_game(seed, most_hands):
    """The seeds go through each table, book and sort of features."""
    features = ("plain", "rich")[seed // 4 % 2]
    options = {"table": TABLES[seed % 2], "book": BOOKS[seed // 2 % 2], "features": features}
    return play_beside(seed, min(250, most_hands), count=4, **options)


def memory():
    """Return Python's live blocks, and the peak megabytes of the process: 0 on Windows."""
    gc.collect()
    if sys.platform == "win32":
        return sys.getallocatedblocks(), 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return sys.getallocatedblocks(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def soak(title, play, hands, seed):
    """Play games, from that seed on, until they make so many hands. Print what happened."""
    happened, warm, start = Counter(), None, time.process_time()
    while (played := happened["HandEnded"]) < hands:
        try:
            happened += play(seed, hands - played)
        except Exception:
            traceback.print_exc()
            sys.exit(f"soak.py: a fault in {title}, with seed {seed}, which --seed can start from")
        if warm is None and happened["HandEnded"] >= WARM_UP * hands:
            warm = memory()
        seed += 1
    (blocks, megabytes), seconds = memory(), time.process_time() - start
    print(f"{title}, checked in {seconds:.0f} CPU seconds")
    for label, key in COUNTED.items():
        if key in happened:
            print(f"  {label:<20}{happened[key]:>10,}")
    print(f"  memory, once warm and at the end: {warm[0]:,} and {blocks:,} blocks", end="")
    print(f"; {warm[1]:.1f} and {megabytes:.1f} MB" if megabytes else "", flush=True)
    if blocks > warm[0] + SPARE_BLOCKS or megabytes > warm[1] + SPARE_MB:
        sys.exit(f"soak.py: memory grew in {title}, by seed {seed - 1}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--random", type=int, default=100_000, metavar="N", help="hands (default: 100000)")
    add("--bots", type=int, default=2000, metavar="N", help="hands (default: 2000)")
    add("--tables", type=int, default=100_000, metavar="N", help="hands (default: 100000)")
    add("--seed", type=int, default=0, metavar="N", help="the first game's (default: 0)")
    asked = parser.parse_args()
    if min(asked.random, asked.bots, asked.tables) < 0:
        parser.error("the numbers of hands cannot be negative")
    if not __debug__:
        parser.error("the checks are assertions, which python -O leaves out")
    if asked.random:
        soak("random play", random_game, asked.random, asked.seed)
    if asked.bots:
        soak("bots' play", bots_game, asked.bots, asked.seed)
    if asked.tables:
        soak("the fast tables beside Game", tables_game, asked.tables, asked.seed)


if __name__ == "__main__":
    main()
