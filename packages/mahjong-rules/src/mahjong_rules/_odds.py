"""What the rest of a hand is likely to bring."""

import math
from array import array
from typing import NamedTuple

from mahjong_rules._core import MAX_TURNS
from mahjong_rules._holding import Holding
from mahjong_rules._reading import Rates, read
from mahjong_rules._tiles import KINDS, SEATS
from mahjong_rules._view import View

# In self-play, the chance that one of three opponents wins in each turn. The last goes on.
_HAZARDS = [0, 0, 0.001, 0.005, 0.01, 0.017, 0.03, 0.047, 0.072, 0.094, 0.117, 0.14, 0.168, 0.2]
_HAZARDS += [0.215, 0.235, 0.255, 0.28]
_HIGHEST_HAZARD = 0.6
_SMALL_HAZARD = 0.01  # added to two before they are compared
_LEAD_KEPT = 0.85  # a table that is ahead of the usual or behind it stays so, by this much a turn

_PATIENCE = 1.25  # beside level 2's: far targets are kept open more
_WALL_MATTERS = 0.7  # a power under 1, for tiles also come by claims

_LOSS = 15.0  # on average, when another seat wins
_LEAST_IN_WALL = 0.05  # the three opponents are read apart, and may seem to hold more than there is


class Odds(NamedTuple):
    packed: bytes
    """As `csrc/odds.h` lays them out."""
    favour: bytes
    """For a `Holding`: higher for the kinds that are likelier to be in the wall."""
    danger: list[float]
    """For each kind, the chance that another seat wins on it."""
    hazard: float
    """The chance that another seat wins in a turn, for now."""
    loss: float
    """What it costs on average not to win, given that the hand may be drawn."""


def odds_of(view: View, hand: Holding) -> Odds:
    seats = read(view, hand)
    holds, soon, danger, hazards, later = (
        [one + other + third for one, other, third in zip(*rate, strict=True)]
        for rate in zip(*seats, strict=True)
    )
    hazard = sum(hazards) / KINDS
    survives = _survival(view, hazard)
    loss = _LOSS * (1 - math.prod(filter(None, survives)))
    floats, unseen = array("f", _draws(holds, hand.unseen)), sum(hand.unseen)
    favour = array("f", [_PATIENCE * (chance * unseen) ** _WALL_MATTERS for chance in floats])
    left: Rates = seats[-1]
    for rates in (soon, later), (left.throws_soon, left.throws_later):
        floats.extend([rate for pair in zip(*rates, strict=True) for rate in pair])
    floats.extend([*survives, loss, len(view.players[view.seat].flowers)])
    chances = [1 - math.exp(-rate) for rate in danger]
    return Odds(floats.tobytes(), favour.tobytes(), chances, hazard, loss)


def _draws(holds: list[float], unseen: bytes) -> list[float]:
    in_wall = [max(_LEAST_IN_WALL, 1 - held) for held in holds]
    tiles = sum(chance * copies for chance, copies in zip(in_wall, unseen, strict=True))
    return [chance / max(tiles, 1) for chance in in_wall]


def _survival(view: View, hazard: float) -> list[float]:
    throws = sum(len(player.pool) + len(player.melds) for player in view.players)
    now, turns_left = throws // len(SEATS), min(MAX_TURNS, -(-view.wall // len(SEATS)))
    usual = [_HAZARDS[min(now + turn, len(_HAZARDS) - 1)] for turn in range(MAX_TURNS)]
    lead = (hazard + _SMALL_HAZARD) / (usual[1] + _SMALL_HAZARD)
    hazards = (usual[turn] * lead ** (_LEAD_KEPT**turn) for turn in range(turns_left))
    return [1 - min(_HIGHEST_HAZARD, each) for each in hazards] + [0] * (MAX_TURNS - turns_left)
