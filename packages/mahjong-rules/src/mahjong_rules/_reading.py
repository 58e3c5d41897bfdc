"""Reading the opponents: what their throws and melds say of the tiles that cannot be seen."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._events import Dealt, Discarded
from mahjong_rules._fitted import fitted
from mahjong_rules._holding import Holding
from mahjong_rules._tiles import Kind, Meld, Seat, seats_after
from mahjong_rules._view import View


class Opponent(NamedTuple):
    """Another seat, as `csrc/clues.h` describes it."""

    exposed: tuple[Meld, ...]
    seat_wind: Kind
    throws: bytes
    let_go: bytes
    let_go_lately: bytes


class Rates(NamedTuple):
    """What the network says of one opponent, for each kind."""

    holds: Sequence[float]
    """The chance that it has a given unseen copy."""
    throws_soon: Sequence[float]
    """That it throws a given unseen copy in a turn, on average over its next three."""
    wins_on: Sequence[float]
    """That it would win on the tile now."""
    wins_soon: Sequence[float]
    """That it wins in a turn, over the next three. Each kind gives its own estimate of this."""
    throws_later: Sequence[float]
    """Like `throws_soon`, over the six turns after those."""


def read(view: View, hand: Holding) -> list[Rates]:
    """Return the rates of the `opponents`."""
    count = len(Rates._fields)
    tables = (array("f", _core.rates(_network(), _core.clues(hand, *o))) for o in opponents(view))
    return [Rates(*(table[rate::count] for rate in range(count))) for table in tables]


@cache
def _network() -> bytes:
    return array("f", [weight for row in fitted("reader") for weight in row]).tobytes()


def opponents(view: View) -> list[Opponent]:
    """Return the other seats in turn order: the last is the one whose throws can be chowed."""
    # A hand that began from a written position, or has no events, has pools of unknown order.
    start = view.events[0] if view.events and isinstance(view.events[0], Dealt) else view
    throws = [(seat, kind) for seat, player in enumerate(start.players) for kind in player.pool]
    throws += [(event.seat, event.kind) for event in view.events if type(event) is Discarded]
    return [_opponent(view, seat, throws) for seat in seats_after(view.seat)]


def _opponent(view: View, seat: Seat, throws: list[tuple[Seat, Kind]]) -> Opponent:
    own, others, since = bytearray(), bytearray(), 0
    for thrower, kind in throws:
        if thrower == seat:
            own.append(kind)
            since = len(others)
        else:
            others.append(kind)
    exposed = tuple(meld for meld in view.players[seat].melds if not meld.concealed)
    return Opponent(exposed, view.wind_of(seat), bytes(own), bytes(others), bytes(others[since:]))
