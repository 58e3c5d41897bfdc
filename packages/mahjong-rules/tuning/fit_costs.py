"""Fit the shares and chances of `costs.py`, and write them to `costs.tsv`. It needs torch.

    python fit_costs.py [--hands N]

Bots of all levels play some hands, and level 3 searches at each choice. A stand-in learns to
imitate it. The stand-in then plays out several of each choice's moves, on the same few walls, and
the shares are fitted to how much worse than level 3's move the others did. The chances are fitted
to how often each move won.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from playouts import Trial, one_table, play_out
from stand_in import imitating
from torch.nn.functional import binary_cross_entropy

from mahjong_rules import BOOKS, Bot, Win, _core
from mahjong_rules._bots.costs import MOST_SHARE, chance_features, share_features
from mahjong_rules._bots.evaluator import Evaluator
from mahjong_rules._bots.level3 import searched
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules.learning import encode, legal_actions

OUTPUT = Path(__file__).parents[1] / "src/mahjong_rules/_bots/costs.tsv"
HEADING = "# Written by tuning/fit_costs.py: weights for share_features, and for chance_features."
LEVELS, SLIPS = [1, 1, 2, 2, 2, 3, 3, 3, 3, 3], 0.04  # who plays; how often 1 and 2 move at random
BEST_TRIED, OTHERS_TRIED = 3, 2  # of a choice's moves
WALLS, WALLS_FOR_CLAIMS = 3, 9  # there are fewer claims to learn from
HANDS_A_TASK = 50
RIDGE = 3e-5
# Any hand wins more often among weak players. So for chances, each level 3 at the table makes a
# choice count so many times as much.
STRONG_FAVOURED = 4


class Choice(NamedTuple):
    """A decision in a hand. The fields from `actions` on have a row for each move to be tried."""

    observation: bytes
    points: np.ndarray
    walls: int
    strong_players: int
    actions: list[int]
    gaps: list[float]
    risks: list[float]
    for_share: list[list[float]]
    for_chance: list[list[float]]


def table_of(number):
    return one_table(f"fit {number}", BOOKS[number % 4 == 3])


def choice_in(evaluator, ranking, actions, places, levels):
    view, best, tried = evaluator.view, ranking[0], [ranking[place] for place in places]
    points = np.full(_core.ACTIONS, -np.inf, "f4")
    points[[actions[each.move] for each in ranking]] = [each.points for each in ranking]
    return Choice(
        bytes(encode(view, "rich")[0]),
        points,
        WALLS_FOR_CLAIMS if view.offer else WALLS,
        levels.count(3),
        [actions[each.move] for each in tried],
        [best.points - each.points for each in tried],
        [each.risk for each in tried],
        share_features(evaluator, tried),
        [chance_features(evaluator, best, each) for each in tried],
    )


def watch(number):
    """Play a hand. Return each choice but a win, with the action that was then taken."""
    game, rng, seen = table_of(number).game(0), random.Random(number), []
    levels = rng.choices(LEVELS, k=4)
    while not game.finished and Win() not in (view := game.view(game.waiting_on[0])).legal:
        actions = {move: action for action, move in legal_actions(view).items()}
        ranking = searched(evaluator := Evaluator(view, SearchInput.of(view)))
        places = range(len(ranking))
        rest = places[BEST_TRIED:]
        tried = [*places[:BEST_TRIED], *rng.sample(rest, min(OTHERS_TRIED, len(rest)))]
        move, level = ranking[0].move, levels[view.seat]
        if level < 3:
            slips = rng.random() < SLIPS
            move = rng.choice(view.legal) if slips else Bot(level, number).choose(view)
        seen.append((choice_in(evaluator, ranking, actions, tried, levels), actions[move]))
        game.apply(view.seat, move)
    return seen


def trials_of(hands):
    for number, seen in hands:
        table, rng = table_of(number), random.Random(number)
        for choice, taken in seen:
            for _ in range(choice.walls):
                seed = rng.getrandbits(64)
                yield from (Trial(table, action, seed) for action in choice.actions)
            table.step([taken])


def results_of(stand_in, hands):
    """For each choice in some numbered hands, return the gains by wall and by move."""
    torch.set_num_threads(1)
    gains = iter(play_out(trials_of(hands), stand_in))
    shapes = ((choice.walls, len(choice.actions)) for _, seen in hands for choice, _ in seen)
    return [np.fromiter(gains, float, np.prod(shape)).reshape(shape) for shape in shapes]


def joined(parts):
    return torch.from_numpy(np.concatenate(list(parts), dtype=float))


def minimising(loss_of, features):
    """Return the weights of a logistic curve whose values have the least loss."""
    weights = torch.zeros(features.shape[1], dtype=torch.float64, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss():
        optimizer.zero_grad()
        total = loss_of((features @ weights).sigmoid()) + RIDGE * (weights**2).sum()
        (total := 1000 * total).backward()  # L-BFGS stops when the changes are small
        return total

    optimizer.step(loss)
    return weights.tolist()


def fit(choices, results):
    """Return the weights for shares, and for chances."""
    *_, gaps, risks, for_share, for_chance = zip(*choices, strict=True)
    sizes = torch.tensor(list(map(len, gaps)))
    of_choice, gaps, risks = torch.repeat_interleave(sizes), joined(gaps), joined(risks)
    walls = torch.tensor([choice.walls for choice in choices])[of_choice]
    strong = torch.tensor([choice.strong_players for choice in choices])[of_choice]
    gained = joined(gains.mean(0) for gains in results)
    won = joined((gains > 0).mean(0) for gains in results)

    def spread(values):
        """Only the differences within a choice count."""
        means = values.new_zeros(len(sizes)).index_add(0, of_choice, values) / sizes
        return (walls * (values - means[of_choice]) ** 2).sum()

    def share_loss(curve):
        return spread(gained + MOST_SHARE * curve * gaps) / spread(gained)

    def chance_loss(curve):
        counts = STRONG_FAVOURED ** strong.double()
        return binary_cross_entropy(curve * (1 - risks), won, counts / counts.mean())

    return minimising(share_loss, joined(for_share)), minimising(chance_loss, joined(for_chance))


def write(weights):
    lines = ("\t".join(f"{weight:.3f}" for weight in row) for row in weights)
    OUTPUT.write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1200)
    numbers = range(parser.parse_args().hands)
    torch.set_num_threads(1)  # so that the workers, which may be forked, find no pool of threads
    with ProcessPoolExecutor() as pool:
        hands = list(enumerate(pool.map(watch, numbers, chunksize=10)))
        choices = [choice for _, seen in hands for choice, _ in seen]
        observations = np.array([np.frombuffer(choice.observation, "u1") for choice in choices])
        stand_in = imitating(observations, np.array([choice.points for choice in choices]))
        tasks = (hands[first : first + HANDS_A_TASK] for first in numbers[::HANDS_A_TASK])
        results = [each for task in pool.map(partial(results_of, stand_in), tasks) for each in task]
    write(fit(choices, results))


if __name__ == "__main__":
    main()
