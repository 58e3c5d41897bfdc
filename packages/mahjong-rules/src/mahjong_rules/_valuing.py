"""What level 3 thinks each move is worth."""

from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._holding import Holding, after_meld
from mahjong_rules._moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._tiles import KINDS
from mahjong_rules._view import View
from mahjong_rules._ways import FARTHEST

_KONG_MUST_KEEP = 0.85


class Valued(NamedTuple):
    move: Move
    then: Discard | None
    hand: Holding
    points: float
    win_chance: float
    danger: float | None


def value_moves(view: View) -> list[Valued]:
    """Value each legal move, best first."""
    now = Holding.of(view)
    nearest = next((n for n in range(1, FARTHEST) if any(_core.weigh(now, n))), FARTHEST)
    bound = min(nearest + 1, FARTHEST)
    kept = _core.weigh(now, bound)
    danger = min(0.06, max(0.0, 75 - view.wall) / 1000)
    valued = []
    for move in view.legal or [Pass()]:
        then, hand, weight = None, now, kept[0]
        match move:
            case Win():
                valued.append(Valued(move, None, now, 45, 1, None))
                continue
            case Discard(kind):
                hand, weight = now.without(kind), kept[kind]
            case Kong():
                hand = after_meld(view, move)
                weight = _core.weigh(hand, bound)[0] / _KONG_MUST_KEEP
            case Chow() | Pung():
                hand = after_meld(view, move)
                weights = _core.weigh(hand, bound - 1)
                then = Discard(
                    max(filter(hand.counts.__getitem__, range(KINDS)), key=weights.__getitem__)
                )
                hand, weight = hand.without(then.kind), weights[then.kind]
        chance = min(1, view.wall / 60) * weight**0.5 / (weight**0.5 + 6)
        throws = then or isinstance(move, Discard)
        valued.append(
            Valued(move, then, hand, 53 * chance - 13, chance, danger if throws else None)
        )
    return sorted(valued, key=lambda each: -each.points)
