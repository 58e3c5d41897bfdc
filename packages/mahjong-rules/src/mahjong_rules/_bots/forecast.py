"""Level 3's forecast for the rest of a hand: what will be drawn and discarded, and who wins."""

import math
from array import array
from collections.abc import Sequence
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from mahjong_rules._bots.opponent_model import Rates, opponents, rates_of
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._core import MAX_TURNS
from mahjong_rules._engine.view import View
from mahjong_rules._tiles import KINDS, SEATS

# A hazard is the chance that one of three opponents wins in a turn. These were measured in
# self-play, turn by turn from the deal. The last holds for all later turns.
_USUAL_HAZARDS = (
    *(0, 0, 0.001, 0.005, 0.01, 0.017, 0.03, 0.047, 0.072),
    *(0.094, 0.117, 0.14, 0.168, 0.2, 0.215, 0.235, 0.255, 0.28),
)
_HIGHEST_HAZARD = 0.6
_SMALL_HAZARD = 0.01  # added to both sides of a ratio of hazards, to steady it
_PACE_DECAY = 0.85  # how much of a table's faster or slower pace lasts into the next turn

_TILE_BONUS = 1.25  # for each missing tile, so level 3 keeps more distant targets than level 2
_WALL_EXPONENT = 0.7  # under 1, because tiles also come by claims

_LOSS = 15.0  # on average, when another seat wins
_LEAST_IN_WALL = 0.05  # three separate estimates of who holds a tile can add up to over 1


class Forecast(NamedTuple):
    packed: bytes
    """As `csrc/search/forecast.h` lays them out."""
    tile_weights: bytes
    """For a `SearchInput`: higher for the kinds that are likelier to be in the wall."""
    draw_chances: Sequence[float]
    """For each kind, the chance that a draw is a given unseen copy."""
    deal_in_chances: list[float]
    """For each kind, the chance that another seat wins on it."""
    hazard: float
    """The chance that an opponent wins in a turn, over the next three."""
    turns_to_come: float
    """On average, before an opponent wins or the wall ends."""
    loss: float
    """What it costs on average not to win, given that the hand may be drawn."""


def forecast_for(view: View, hand: SearchInput) -> Forecast:
    right, across, left = (rates_of(opponent, hand) for opponent in opponents(view))
    anyone = Rates(*map(_added, right, across, left))
    hazard = sum(anyone.wins_soon) / KINDS
    survival = _survival(view, hazard)
    loss = _LOSS * (1 - math.prod(survival))

    drawn = array("f", _draw_chances(anyone.holds, hand.unseen))
    survival += [0] * (MAX_TURNS - len(survival))
    flowers = len(view.players[view.seat].flowers)
    turns = sum(accumulate(survival, mul))
    rest = *_discards(anyone), *_discards(left), *survival, turns, loss, flowers
    packed = drawn + array("f", rest)

    unseen = sum(hand.unseen)
    tile_weights = array(
        "f", [_TILE_BONUS * (chance * unseen) ** _WALL_EXPONENT for chance in drawn]
    )
    deal_in_chances = [1 - math.exp(-rate) for rate in anyone.wins_on]
    return Forecast(
        packed.tobytes(), tile_weights.tobytes(), drawn, deal_in_chances, hazard, turns, loss
    )


def _added(*rates: Sequence[float]) -> list[float]:
    return [one + other + third for one, other, third in zip(*rates, strict=True)]


def _discards(rates: Rates) -> list[float]:
    pairs = zip(rates.discards_soon, rates.discards_later, strict=True)
    return [rate for pair in pairs for rate in pair]


def _draw_chances(holds: Sequence[float], unseen: bytes) -> list[float]:
    """For each kind, return the chance that a draw is a given unseen copy."""
    in_wall = [max(_LEAST_IN_WALL, 1 - held) for held in holds]
    tiles = sum(chance * copies for chance, copies in zip(in_wall, unseen, strict=True))
    return [chance / max(tiles, 1) for chance in in_wall]


def _survival(view: View, hazard: float) -> list[float]:
    """For each turn that is left, up to `MAX_TURNS`, return the chance that nobody wins in it."""
    discards = sum(len(player.pool) + len(player.melds) for player in view.players)
    now, turns_left = discards // len(SEATS), min(MAX_TURNS, math.ceil(view.wall / len(SEATS)))
    usual = [_USUAL_HAZARDS[min(now + turn, len(_USUAL_HAZARDS) - 1)] for turn in range(MAX_TURNS)]
    pace = (hazard + _SMALL_HAZARD) / (usual[1] + _SMALL_HAZARD)  # `hazard` is over three turns
    hazards = (usual[turn] * pace ** (_PACE_DECAY**turn) for turn in range(turns_left))
    return [1 - min(_HIGHEST_HAZARD, each) for each in hazards]
