"""Fit the search's own chance of winning, and write it to `win_chance.tsv`.

    python fit_win_chance.py [--hands N]

It watches four level 3s. The fit is a logistic regression on `Evaluator.features` at each discard,
with a row for each distance.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from mahjong_rules import Bot, Discard, Game
from mahjong_rules._bots.evaluator import Evaluator
from mahjong_rules._bots.search_input import SearchInput

OUTPUT = Path(__file__).parents[1] / "src/mahjong_rules/_bots/win_chance.tsv"
HEADING = "# Written by tuning/fit_win_chance.py: coefficients for 1 to 5 or more tiles missing."
ROWS = 5
NEWTON_STEPS = 30
DEALT_IN, WON = -2, -1  # the last two columns of a row
RIDGE = 0.1  # keeps a coefficient finite where its feature hardly varies


def watch(number):
    """Return a row for each discard: its distance, its features, whether it dealt in, and won."""
    game, discards = Game(f"fit {number}", hands=1, first_hand=number % 16), []
    while not game.finished:
        view = game.view(game.waiting_on[0])
        move = Bot(3).choose(view)
        if isinstance(move, Discard):
            evaluator = Evaluator(view, SearchInput.of(view))
            features = evaluator.features(evaluator.values[move.kind])
            discards.append((view.seat, [min(evaluator.missing, ROWS), *features]))
        game.apply(view.seat, move)
    won = game.results[0].victory
    dealt_in = len(discards) - 1 if won and won.source is not None and not won.robbed else None
    return [
        [*note, place == dealt_in, bool(won and won.winner == seat)]
        for place, (seat, note) in enumerate(discards)
    ]


def coefficients(features, won):
    """Newton's method."""
    found, ridge = np.zeros(features.shape[1]), RIDGE * np.eye(features.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-features @ found))
        hessian = features.T * (chance * (1 - chance)) @ features + ridge
        found += np.linalg.solve(hessian, features.T @ (won - chance) - ridge @ found)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1200)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        hands = list(pool.map(watch, range(asked.hands), chunksize=10))
    rows = np.array([row for hand in hands for row in hand], float)
    rows = rows[rows[:, DEALT_IN] == 0]  # the chance of dealing in is allowed for apart
    groups = (rows[rows[:, 0] == missing] for missing in range(1, ROWS + 1))
    table = [coefficients(group[:, 1:DEALT_IN], group[:, WON]) for group in groups]
    np.savetxt(OUTPUT, table, "%.4f", "\t", header=HEADING, comments="")


if __name__ == "__main__":
    main()
