"""Compare `score` with PyMahjongGB on generated wins: `exactness.py [--hands N] [--seed TEXT]`.

The status is 1 if a total or a list of fans differs, or if some fan never turned up.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

from mahjong_rules import FANS, TILE_NAMES, score

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from winning_hands import hand_text, peer_score, random_win

DIFFERENCES_SHOWN = 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", default="exactness")
    asked = parser.parse_args()
    rng, hands_with, distinct, differences = random.Random(asked.seed), Counter(), set(), 0
    for _ in range(asked.hands):
        melds, held, win, situation = case = random_win(rng)
        written = hand_text(melds, held), TILE_NAMES[win]
        result, (total, fans) = score(*written, **situation), peer_score(*case)
        hands_with.update(fans.keys())
        distinct.add(hash((written, *situation.values())))
        if (result.total, result.fans) != (total, fans):
            differences += 1
            if differences <= DIFFERENCES_SHOWN:
                print(" + ".join(written), situation)
                print(f"  ours: {result.total} {result.fans}\n  peer: {total} {fans}")

    missing = [fan.name for fan in FANS if not hands_with[fan.name]]
    rarest = min((fan.name for fan in FANS), key=hands_with.__getitem__)
    print(f"{asked.hands:,} hands, {len(distinct):,} of them distinct: {differences:,} differ")
    print(f"{len(FANS) - len(missing)} of {len(FANS)} fans turned up")
    print(f"the rarest, {rarest}, in {hands_with[rarest]:,} hands")
    if missing:
        sys.exit(f"no hand earned {', '.join(missing)}")
    if differences:
        sys.exit("score differs from PyMahjongGB")


if __name__ == "__main__":
    main()
