"""Play for hands worth 8 points. `csrc/target.c` says how such targets are weighed."""

from functools import cache
from typing import NamedTuple

import shanten
from mahjong_rules import _core
from mahjong_rules._holding import Holding, after_meld
from mahjong_rules._moves import Chow, Discard, Kong, Move, Pass, Pung
from mahjong_rules._shape_play import best_for_shape
from mahjong_rules._view import View

# A kong brings a free draw, so it is worth making if this much of the hand's weight survives.
_KONG_MUST_KEEP = 0.85
# Weights this close are equal: sums of floats differ in their last digits between machines.
_SAME = 1 - 1e-9


class Sight(NamedTuple):
    """How far a player looks, in tiles lacking: at most, and past the nearest target."""

    horizon: int
    beyond_nearest: int


def best_for_targets(view: View, sight: Sight) -> list[Move]:
    """Return the equally good moves: those that keep the greatest weight of targets."""
    # A player who looks no further than the nearest targets has weighed them already.
    now, weigh = Holding.of(view), cache(_core.weigh)
    bounds = range(max(1, shanten.shanten(now.counts) + 1), sight.horizon + 1)
    nearest = next((bound for bound in bounds if any(weigh(now, bound))), None)
    if nearest is None:
        return [Pass()] if view.offer else best_for_shape(view)
    bound = min(nearest + sight.beyond_nearest, sight.horizon)
    kept = weigh(now, bound)

    weights: dict[Move, float] = {}
    for move in view.legal:
        match move:
            case Pass():
                weights[move] = kept[0]
            case Discard(kind):
                weights[move] = kept[kind]
            case Kong():
                weights[move] = weigh(after_meld(view, move), bound)[0] / _KONG_MUST_KEEP
            case Chow() | Pung() if bound > 1:
                # The claimed tile is one of those that the targets lacked.
                weights[move] = max(weigh(after_meld(view, move), bound - 1))
    best = max(weights.values())
    return [move for move, weight in weights.items() if weight >= best * _SAME]
