"""What each move really gives up beside level 3's own.

The search orders moves well, but it overstates the gaps between them: it loses sight of a target
that a move sets back, and the move that it likes best is often the one that it overrates. So only
a share of each gap counts, and a hand keeps some chance for as long as it has turns to come.
`tuning/fit_costs.py` fits both by playing moves out.
"""

import math
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from mahjong_rules._bots.evaluator import DEAL_IN_PAYMENT, Evaluation, Evaluator
from mahjong_rules._bots.outlook import outlook_of
from mahjong_rules._engine.moves import Chow, Kong, Pass, Pung
from mahjong_rules._tiles import SEATS
from mahjong_rules._tsv import read_table

MOST_SHARE = 1.5  # the search can understate a gap too
_MOST_KEPT = 1.5
_UNFORESEEN = 0.008  # the chance in each turn of a win that the search does not see
_TINY = 1e-6


class Setting(NamedTuple):
    """What all the moves of a choice have in common. These and `Gap` are numbers of about 1."""

    constant: float
    too_far_to_search: float
    turns_to_come: float
    lateness: float
    at_stake: float


class Gap(NamedTuple):
    """How a move differs from the best one."""

    waiting: float
    one_away: float
    size: float
    value_kept: float
    outlook_kept: float
    """The outlook has no horizon, so it sees what is left of a target that the search has lost."""
    owed_to_risk: float
    pung: float
    other_meld: float
    passes: float
    size_of_claim: float


def with_true_costs(evaluator: Evaluator, ordered: Sequence[Evaluation]) -> list[Evaluation]:
    """Correct the points and chances of the search's moves. Its first stays the first."""
    if evaluator.view.wall < len(SEATS):  # with no draw to come, nothing is out of its sight
        return list(ordered)
    best, (for_share, for_chance) = ordered[0], _weights()

    def corrected(move: Evaluation, features: list[float]) -> Evaluation:
        share = MOST_SHARE * _logistic(for_share, features)
        chance = _logistic(for_chance, chance_features(evaluator, best, move))
        points = best.points - share * (best.points - move.points)
        return move._replace(points=points, chance_if_safe=chance)

    moves = map(corrected, ordered, share_features(evaluator, ordered))
    return sorted(moves, key=lambda one: -one.points)


def share_features(evaluator: Evaluator, moves: Sequence[Evaluation]) -> list[list[float]]:
    """Return a row for each move, the first of which is the best."""
    setting = _setting(evaluator, best := moves[0])
    outlooks = [outlook_of(move.after).weight for move in moves]
    return [
        [*setting, *_gap(evaluator, best, move, _kept(outlook, outlooks[0]))]
        for move, outlook in zip(moves, outlooks, strict=True)
    ]


def _gap(evaluator: Evaluator, best: Evaluation, move: Evaluation, outlook_kept: float) -> Gap:
    points = best.points - move.points
    risk = (move.risk - best.risk) * (best.points - DEAL_IN_PAYMENT)
    size = math.sqrt(points) / 2
    return Gap(
        waiting=evaluator.missing == 1,
        one_away=evaluator.missing == 2,
        size=size,
        value_kept=_kept(move.value, best.value),
        outlook_kept=math.sqrt(outlook_kept),
        owed_to_risk=max(-1, min(1, risk / (points + _TINY))),
        pung=isinstance(move.move, Pung),
        other_meld=isinstance(move.move, Chow | Kong),
        passes=isinstance(move.move, Pass),
        size_of_claim=size * isinstance(move.move, Chow | Pung | Kong | Pass),
    )


def chance_features(evaluator: Evaluator, best: Evaluation, move: Evaluation) -> list[float]:
    """Only the last differs between moves, so their chances keep the search's order."""
    chance = move.chance_if_safe + _UNFORESEEN * evaluator.forecast.turns_to_come
    odds = (chance + _TINY) / (1 - move.chance_if_safe + _TINY)
    return [*_setting(evaluator, best), math.log(odds)]


def _setting(evaluator: Evaluator, best: Evaluation) -> Setting:
    turns = evaluator.forecast.turns_to_come
    return Setting(
        constant=1,
        too_far_to_search=not evaluator.is_near,
        turns_to_come=turns / 5,
        lateness=1 / (1 + turns),
        at_stake=(best.points + evaluator.forecast.loss) / 20,
    )


def _kept(amount: float, of: float) -> float:
    return min(_MOST_KEPT, (amount + _TINY) / (of + _TINY))


def _logistic(weights: Sequence[float], features: Sequence[float]) -> float:
    return (1 + math.tanh(sum(map(mul, weights, features)) / 2)) / 2


@cache
def _weights() -> list[list[float]]:
    """Return those for a gap's share, and for a chance."""
    _, rows = read_table("_bots/costs.tsv")
    return [list(map(float, row)) for row in rows]
