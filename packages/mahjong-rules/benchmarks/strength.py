"""Rate one bot against three of another: `strength.py LEVEL OTHERS [--walls N]`.

Each wall is played from all four seats, and the walls cover all sixteen hand numbers.
"""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from mahjong_rules import Bot, Game


def play_wall(level, others, seed, wall):
    """Return the rated bot's mean gain, what became of its hands, and its times to decide."""
    gains, outcomes, times = [], Counter(), []
    for rated in range(4):
        game = Game(f"{seed} {wall}", hands=1, first_hand=wall % 16)
        bots = [Bot(level if seat == rated else others, f"{rated} {seat}") for seat in range(4)]
        while not game.finished:
            seat = game.waiting_on[0]
            view, start = game.view(seat), time.process_time()
            move = bots[seat].choose(view)
            if seat == rated:
                times.append(time.process_time() - start)
            game.apply(seat, move)
        victory = game.results[0].victory
        gains.append(game.totals[rated])
        outcomes["drawn"] += victory is None
        outcomes["wins"] += victory is not None and victory.winner == rated
        outcomes["deals in"] += victory is not None and victory.source == rated
    return statistics.mean(gains), outcomes, times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", type=int)
    parser.add_argument("others", type=int)
    parser.add_argument("--walls", type=int, default=1000)
    parser.add_argument("--seed", default="strength")
    asked = parser.parse_args()
    play = partial(play_wall, asked.level, asked.others, asked.seed)
    with ProcessPoolExecutor() as pool:
        gains, outcomes, times = zip(*pool.map(play, range(asked.walls), chunksize=8), strict=True)
    error = statistics.stdev(gains) / asked.walls**0.5
    print(f"level {asked.level} against three of level {asked.others}, {asked.walls} walls")
    print(f"{statistics.mean(gains):+.1f} +- {error:.1f} points a hand")
    for name in ("wins", "deals in", "drawn"):
        print(f"{name}: {sum(seen[name] for seen in outcomes) / (4 * asked.walls):.1%}")
    ms = [1000 * seconds for wall in times for seconds in wall]
    slow = statistics.quantiles(ms, n=100)[-1]
    print(f"ms a decision: mean {statistics.mean(ms):.2f}, 99th percentile {slow:.1f}")


if __name__ == "__main__":
    main()
