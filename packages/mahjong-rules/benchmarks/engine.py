"""Time the bare engine: hands a second on one core, with random legal moves."""

import argparse
import random
import time
import timeit
from functools import partial

from mahjong_rules import Game

LEGAL_MOVES = {
    "Game.legal": lambda game, seat: game.legal(seat),
    "Game.view": lambda game, seat: game.view(seat).legal,
}


def play(legal, games):
    """Return the hands played, their decisions, and the CPU seconds that they took."""
    chance, hands, decisions, start = random.Random(0), 0, 0, time.process_time()
    for seed in range(games):
        game = Game(seed)
        while not game.finished:
            seat = game.waiting_on[0]
            game.apply(seat, chance.choice(legal(game, seat)))
            decisions += 1
        hands += len(game.results)
    return hands, decisions, time.process_time() - start


def microseconds(call, times=200):
    return 1e6 * min(timeit.repeat(call, number=times, repeat=5)) / times


def time_searching():
    """Time a copy and a sample halfway through the first hand, and through the last."""
    chance, game = random.Random(0), Game(0)
    for hand in 0, 15:
        while (view := game.view(game.waiting_on[0])).hand_number < hand or view.wall > 45:
            game.apply(view.seat, chance.choice(view.legal))
        copy, sample = microseconds(game.copy), microseconds(partial(Game.sample, view, 0), 20)
        print(f"in hand {hand + 1:>2}: a copy takes {copy:.1f} us, and a sample {sample:.0f} us")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of sixteen hands (default: 20)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    for name, legal in LEGAL_MOVES.items():
        hands, decisions, seconds = play(legal, games)
        each = f"{decisions / hands:.0f} decisions a hand, {1e6 * seconds / decisions:.1f} us each"
        print(f"through {name:<10} {hands / seconds:5.0f} hands a second ({each})")
    time_searching()


if __name__ == "__main__":
    main()
