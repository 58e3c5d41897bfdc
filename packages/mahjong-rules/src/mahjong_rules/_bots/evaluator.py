"""Level 3's evaluation of a move, in expected points.

Near a win it runs expectimax (`csrc/search/expectimax.h`). Farther off, where that is slow and
plays no better, it sums the weights of targets as level 2 does, but looks one tile further.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._bots.forecast import forecast_for
from mahjong_rules._bots.level2 import KONG_MUST_KEEP, fewest_missing
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._bots.ways import waits
from mahjong_rules._engine.events import Drew
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pass, Pung
from mahjong_rules._engine.view import View
from mahjong_rules._engine.walls import BOTZONE, OWN_WALL
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._scoring.fans import TABLES
from mahjong_rules._scoring.payments import payments
from mahjong_rules._tiles import KINDS, SEATS, Kind
from mahjong_rules._tsv import read_table

# Expectimax runs once a target misses at most three tiles. It sees only some of the wins: by the
# number missing, this is the share of the hand's true value that it finds.
_SHARE_FOUND = {1: 1.0, 2: 0.9, 3: 0.77}
_CLAIM_DISCOUNT = 0.93  # it finds a larger share after a claim, which would favour claiming
_MIN_DEPTH = 3  # a waiting hand can afford to look further for a better wait
# The most that a discard's value is cut for keeping less weight than another. The weights include
# the light targets, which expectimax leaves out.
_MAX_WEIGHT_PENALTY = 0.2
DEAL_IN_PAYMENT = payments(winner=0, source=1, points=13)[1]  # for a typical win: negative
_OUT_WITH_REPLACEMENT = TABLES[BOOKS[0]]["Out with Replacement Tile"].points
_TYPICAL_GAIN = 48  # from a win, allowing for the self-drawn ones
_TINY_VALUE = 1e-6  # stands for the targets beyond the search, and keeps a logarithm finite


class Evaluation(NamedTuple):
    """A move, with the fields of a `Prospect` that need no further search."""

    move: Move
    then: Discard | None
    after: SearchInput
    points: float
    chance_if_safe: float
    """Of winning, given that the discard is not won on."""
    deal_in_chance: float | None = None
    value: float = 0.0
    """As the search gave it."""

    @property
    def risk(self) -> float:
        return self.deal_in_chance or 0.0

    @property
    def win_chance(self) -> float:
        return self.chance_if_safe * (1 - self.risk)


class Evaluator:
    """Evaluates the moves of one view.

    A hand's value comes from expectimax or is a sum of weights. Compare values only within a view.
    """

    def __init__(self, view: View, now: SearchInput) -> None:
        self.view, self.now = view, now
        self.forecast = forecast_for(view, now)
        self.missing = fewest_missing(now, _core.MAX_MISSING) or _core.MAX_MISSING
        self.is_near = self.missing in _SHARE_FOUND
        self._depth = min(_core.MAX_MISSING, max(_MIN_DEPTH, self.missing + 1))
        self.values = self._search(now, self._depth)
        """Of the hand as it is, laid out as `_core.expectimax` or `_core.sum_weights` gives."""

    def evaluate(self, move: Discard | Pass | Chow | Pung | Kong) -> Evaluation:
        if isinstance(move, Discard):
            return self._discarding(move, self.now, self.values[move.kind], move.kind)
        if isinstance(move, Pass):
            return self._keeping(move, self.now, self._value_of_passing())
        melded = self.now.after_meld(move, self.view.offer)
        if isinstance(move, Kong):
            if self._has_nothing_to_draw():  # so the hand is drawn
                return Evaluation(move, None, melded, 0.0, 0.0)
            value = self._search(melded, self._depth)[-1]  # just before a draw
            if not self.is_near:
                return self._keeping(move, melded, value / KONG_MUST_KEEP)
            return self._keeping(move, melded, value + self._value_of_replacement(melded, value))
        return self._claiming(move, melded)

    def features(self, value: float) -> list[float]:
        """Return the inputs of the logistic regression in `win_chance.tsv`, one for each column."""
        lateness = 1 / (1 + self.view.wall / len(SEATS))
        return [1, math.log(value + _TINY_VALUE), lateness, self.forecast.hazard]

    def _search(self, hand: SearchInput, depth: int) -> Sequence[float]:
        hand = hand._replace(tile_weights=self.forecast.tile_weights)
        if not self.is_near:
            return _core.sum_weights(hand, depth)
        values = _core.expectimax(hand, depth, self.forecast.packed)
        if len(values) < KINDS:  # there are no discards to choose between
            return values
        weights = _core.sum_weights(hand, depth)
        if not (most := max(weights)):
            return values
        return [
            value * (1 - _MAX_WEIGHT_PENALTY * (1 - weight / most))
            for value, weight in zip(values, weights, strict=True)
        ]

    def _has_nothing_to_draw(self) -> bool:
        view = self.view
        draws = sum(type(event) is Drew and event.seat == view.seat for event in view.events)
        return view.table == BOTZONE and draws == OWN_WALL

    def _value_of_replacement(self, konged: SearchInput, otherwise: float) -> float:
        """Return what Out with Replacement Tile adds, which makes any complete hand a win."""
        added = 0.0
        for wait in waits(konged):
            points = wait.self_drawn.total
            gain = payments(0, None, points + _OUT_WITH_REPLACEMENT)[0] + self.forecast.loss
            without = payments(0, None, points)[0] + self.forecast.loss
            chance = wait.unseen * self.forecast.draw_chances[wait.kind]
            added += chance * (gain - (without if wait.self_drawn.is_legal else otherwise))
        return added

    def _value_of_passing(self) -> float:
        """Interpolate between just after a discard and just before a draw, by the seats to play."""
        after_discard, before_draw = self.values[0], self.values[-1]
        offer, others = self.view.offer, len(SEATS) - 1
        to_play = (self.view.seat - offer.seat - 1) % len(SEATS) if offer else others
        return before_draw + (after_discard - before_draw) * to_play / others

    def _claiming(self, move: Chow | Pung, melded: SearchInput) -> Evaluation:
        values = self._search(melded, self._depth - 1)  # the claimed tile is the first
        share = _CLAIM_DISCOUNT if self.is_near else 1
        choices = {
            kind: self._discarding(move, melded, values[kind] * share, kind)
            for kind in range(KINDS)
            if melded.counts[kind]
        }
        best = max(choices, key=lambda kind: choices[kind].points)
        return choices[best]._replace(then=Discard(best))

    def _discarding(self, move: Move, before: SearchInput, value: float, kind: Kind) -> Evaluation:
        points, chance = self._expect(value)
        risk = self.forecast.deal_in_chances[kind]
        points += risk * (DEAL_IN_PAYMENT - points)
        return Evaluation(move, None, before.without(kind), points, chance, risk, value)

    def _keeping(self, move: Move, after: SearchInput, value: float) -> Evaluation:
        return Evaluation(move, None, after, *self._expect(value), None, value)

    def _expect(self, value: float) -> tuple[float, float]:
        """Turn a value into expected points and a chance of winning."""
        row = _coefficients()[min(self.missing, len(_coefficients())) - 1]
        odds = math.exp(sum(a * x for a, x in zip(row, self.features(value), strict=True)))
        chance, loss = odds / (1 + odds), self.forecast.loss
        if self.is_near:
            return value / _SHARE_FOUND[self.missing] - loss, chance
        return chance * (_TYPICAL_GAIN + loss) - loss, chance


@cache
def _coefficients() -> list[list[float]]:
    _, rows = read_table("_bots/win_chance.tsv")
    return [list(map(float, row)) for row in rows]
