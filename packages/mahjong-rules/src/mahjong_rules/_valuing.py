"""What level 3 thinks each move is worth.

Near the end of a hand it plans (`csrc/plan.h`). Farther off, where a plan is slow and plays no
better, it sums the weights of targets as level 2 does, but sees more of them.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from mahjong_rules import _core
from mahjong_rules._fitted import fitted
from mahjong_rules._holding import Holding, after_meld
from mahjong_rules._moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._odds import odds_of
from mahjong_rules._payments import BASE_PAYMENT, payments
from mahjong_rules._rules import worth_now
from mahjong_rules._score import MINIMUM
from mahjong_rules._table import Table
from mahjong_rules._target_play import KONG_MUST_KEEP, Sight, best_for_targets, nearest_target
from mahjong_rules._tiles import KINDS, SEATS, Kind
from mahjong_rules._view import View

# A hand is planned once a target lacks three tiles or fewer. By that number, this is the share of
# its real worth that the plan finds. It misses more before a claim than after.
_PLAN_SEES = {1: 1.0, 2: 0.9, 3: 0.77}
_CLAIM_KEEPS = 0.93
# Between throws, the weights have this much say: they see the light targets that a plan leaves out.
_WEIGHT_COUNTS = 0.2
_USUAL_POINTS = 13  # of a win
_USUAL_GAIN = 48  # likewise, allowing for the self-drawn ones
_TIDINESS = 0.05  # points
_NO_WEIGHT = 1e-6  # stands for the targets that are out of sight


class Valued(NamedTuple):
    move: Move
    then: Discard | None
    hand: Holding
    """After both."""
    points: float
    win_chance: float
    danger: float | None


class Appraiser:
    """Values the hands that the moves of one view lead to.

    A hand's measure is its planned worth or its weight. Only measures from one appraiser compare.
    """

    def __init__(self, view: View) -> None:
        self.view, self.now = view, Holding.of(view)
        self.odds = odds_of(view, self.now)
        self.nearest = nearest_target(self.now, _core.MAX_LACKING) or _core.MAX_LACKING
        self.planned = self.nearest in _PLAN_SEES
        # A waiting hand can afford to look further for a better wait.
        self.steps = min(_core.MAX_LACKING, max(3, self.nearest + 1))
        self.kept = self._measure(self.now, self.steps)

    def _measure(self, hand: Holding, steps: int) -> Sequence[float]:
        hand = hand._replace(favour=self.odds.favour)
        if not self.planned:
            return _core.weigh(hand, steps)
        worths = _core.plan(hand, steps, self.odds.packed)
        if len(worths) < KINDS:  # there are no throws to choose between
            return worths
        weights = _core.weigh(hand, steps)
        if not (most := max(weights)):
            return worths
        return [
            worth * (1 - _WEIGHT_COUNTS * (1 - weight / most))
            for worth, weight in zip(worths, weights, strict=True)
        ]

    def measure(self, move: Discard | Pass | Kong) -> float:
        if isinstance(move, Discard):
            return self.kept[move.kind]
        if isinstance(move, Kong):
            before_draw = self._measure(after_meld(self.view, move), self.steps)[-1]
            return before_draw if self.planned else before_draw / KONG_MUST_KEEP
        after_throw, before_draw = self.kept[0], self.kept[-1]
        offer, others = self.view.offer, len(SEATS) - 1
        to_play = (self.view.seat - offer.seat - 1) % len(SEATS) if offer else others
        return before_draw + (after_throw - before_draw) * to_play / others

    def claim(self, move: Chow | Pung) -> Valued:
        hand = after_meld(self.view, move)
        measures = self._measure(hand, self.steps - 1)  # the claimed tile is one of the steps
        share = _CLAIM_KEEPS if self.planned else 1
        throws = (
            self.value(move, hand, measures[kind] * share, kind)._replace(then=Discard(kind))
            for kind in range(KINDS)
            if hand.counts[kind]
        )
        return max(throws, key=lambda throw: throw.points)

    def signs(self, measure: float) -> list[float]:
        """Return what the chance of winning is fitted to."""
        late = 1 / (1 + self.view.wall / len(SEATS))
        return [1, math.log(measure + _NO_WEIGHT), late, self.odds.hazard]

    def value(self, move: Move, hand: Holding, measure: float, thrown: Kind | None) -> Valued:
        rows, signs = fitted("chances"), self.signs(measure)
        slopes = rows[min(self.nearest, len(rows)) - 1]
        odds = math.exp(sum(slope * sign for slope, sign in zip(slopes, signs, strict=True)))
        chance, loss = odds / (1 + odds), self.odds.loss
        worth = (
            measure / _PLAN_SEES[self.nearest] if self.planned else chance * (_USUAL_GAIN + loss)
        )
        points = worth - loss
        if thrown is None:
            return Valued(move, None, hand, points, chance, None)
        danger = self.odds.danger[thrown]
        points += danger * (-BASE_PAYMENT - _USUAL_POINTS - points)
        return Valued(move, None, hand.without(thrown), points, chance * (1 - danger), danger)


def value_moves(view: View) -> list[Valued]:
    """Value each legal move, best first, or else a `Pass`."""
    appraiser, valued = Appraiser(view), []
    for move in view.legal or [Pass()]:
        match move:
            case Win():
                pass
            case Chow() | Pung():
                valued.append(appraiser.claim(move))
            case Discard() | Pass() | Kong():
                measure = appraiser.measure(move)
                hand = after_meld(view, move) if isinstance(move, Kong) else appraiser.now
                thrown = move.kind if isinstance(move, Discard) else None
                valued.append(appraiser.value(move, hand, measure, thrown))
            case _:
                assert_never(move)
    if view.legal and not any(appraiser.kept):
        # No win is in sight, or in time. Among equally safe moves, still keep the hand in shape.
        tidy = best_for_targets(view, Sight(_core.MAX_LACKING, 0))
        valued = [
            one._replace(points=one.points + _TIDINESS * (one.move in tidy)) for one in valued
        ]
    valued.sort(key=lambda each: -each.points)
    if Win() not in view.legal:
        return valued
    # Nothing is rated above a win in hand: what a plan hopes for instead is too unsure.
    gain = _gain_now(view)
    rest = (each._replace(points=min(each.points, gain)) for each in valued)
    return [Valued(Win(), None, appraiser.now, gain, 1.0, None), *rest]


def _gain_now(view: View) -> int:
    """Return what winning pays: at least, if the view was written without its events."""
    table = Table()
    for event in view.events:
        table.record(event)
    points = worth.total if (worth := worth_now(table, view.seat)) else MINIMUM
    return payments(view.seat, view.offer.seat if view.offer else None, points)[view.seat]
