"""A small neural network that estimates each opponent's tiles from its discards and melds."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._engine.view import View, discards_in
from mahjong_rules._tiles import Kind, Meld, Seat, seats_after
from mahjong_rules._tsv import read_table


class Opponent(NamedTuple):
    """Another seat, as `csrc/opponent_model/opponent_features.h` describes it."""

    exposed: tuple[Meld, ...]
    seat_wind: Kind
    discards: bytes
    passed: bytes
    passed_lately: bytes


class Rates(NamedTuple):
    """The network's outputs for one opponent, for each kind."""

    holds: Sequence[float]
    """The chance that it has a given unseen copy."""
    discards_soon: Sequence[float]
    """That it discards a given unseen copy in a turn, on average over its next three."""
    wins_on: Sequence[float]
    """That it would win on the tile now."""
    wins_soon: Sequence[float]
    """That it wins in a turn, over the next three. Each kind gives its own estimate of this."""
    discards_later: Sequence[float]
    """Like `discards_soon`, over the six turns after those."""


def rates_of(opponent: Opponent, hand: SearchInput) -> Rates:
    by_kind = array("f", _core.run_network(_network(), _core.opponent_features(hand, *opponent)))
    count = len(Rates._fields)
    return Rates(*(by_kind[rate::count] for rate in range(count)))


@cache
def _network() -> bytes:
    _, rows = read_table("_bots/opponent_model.tsv")
    return array("f", [float(cell) for row in rows for cell in row]).tobytes()


def opponents(view: View) -> list[Opponent]:
    """Return the other seats in turn order: the last is the one whose discards can be chowed."""
    discards = discards_in(view)
    return [_opponent(view, seat, discards) for seat in seats_after(view.seat)]


def _opponent(view: View, seat: Seat, discards: list[tuple[Seat, Kind]]) -> Opponent:
    own, others, since = bytearray(), bytearray(), 0
    for discarder, kind in discards:
        if discarder == seat:
            own.append(kind)
            since = len(others)
        else:
            others.append(kind)
    exposed = tuple(meld for meld in view.players[seat].melds if not meld.concealed)
    return Opponent(exposed, view.wind_of(seat), bytes(own), bytes(others), bytes(others[since:]))
