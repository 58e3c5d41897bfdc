"""Time `score` beside PyMahjongGB's `MahjongFanCalculator`: `score_speed.py [--hands N]`.

Both get the same generated wins, with every argument built beforehand. Ours are hand text, the
winning tile's name and all seven situation keywords; the peer's are its tuples, by position. Each
figure is the CPU time of the best pass, loop included, and the passes take turns.
"""

import argparse
import random
import sys
import time
from pathlib import Path

from MahjongGB import MahjongFanCalculator

from mahjong_rules import TILE_NAMES, score

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from winning_hands import hand_text, peer_arguments, random_win

KEYWORDS = [
    "self_drawn",
    "seat_wind",
    "round_wind",
    "flowers",
    "last_of_kind",
    "kong",
    "last_of_wall",
]
CALL = f"score(hand, win, {', '.join(f'{name}={name}' for name in KEYWORDS)})"


def our_loop(reads):
    """Return a loop over calls written out as a caller would, which reads so much of each."""
    scope = {"score": score}
    head = f"for hand, win, {', '.join(KEYWORDS)} in calls"
    exec(f"def loop(calls):\n {head}: {CALL}{reads}", scope)
    return scope["loop"]


def peer_loop(calls):
    for arguments in calls:
        MahjongFanCalculator(*arguments)


def report(title, cases, passes):
    ours = [
        (hand_text(melds, held), TILE_NAMES[win], *(situation[name] for name in KEYWORDS))
        for melds, held, win, situation in cases
    ]
    runs = {"MahjongFanCalculator(...)": (peer_loop, [peer_arguments(*case) for case in cases])}
    for reads in ("", ".total", ".fans", ".lines", ".reading"):
        runs[f"score(...){reads}"] = our_loop(reads), ours
    times = {name: [] for name in runs}
    for _ in range(passes):
        for name, (loop, calls) in runs.items():
            start = time.process_time()
            loop(calls)
            times[name].append((time.process_time() - start) / len(cases))
    best = {name: min(seconds) for name, seconds in times.items()}
    print(f"{title}: {len(cases):,} hands")
    for name, seconds in best.items():
        ratio = best["MahjongFanCalculator(...)"] / seconds
        print(f"  {name:26} {seconds * 1e6:5.2f} us  {ratio:4.2f} times as fast")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--passes", type=int, default=15)
    asked = parser.parse_args()
    rng = random.Random("speed")
    cases = [random_win(rng) for _ in range(asked.hands)]
    report("all, tilted towards rare fans", cases, asked.passes)
    everyday = [case for case in cases if score(hand_text(*case[:2]), case[2]).total < 16]
    report("those whose tiles make under 16 points", everyday, asked.passes)


if __name__ == "__main__":
    main()
