"""Whether an event can come next, as far as one seat can tell. If not, that is a `ValueError`."""

from typing import TypeAlias

from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.events import (
    AddedKong,
    AddingKong,
    Claimed,
    ConcealedKong,
    Dealt,
    Discarded,
    Drew,
    DrewFlower,
    Event,
)
from mahjong_rules._engine.table import Table
from mahjong_rules._engine.view import Offer
from mahjong_rules._engine.walls import TABLES
from mahjong_rules._tiles import (
    ALL_TILES,
    COPIES,
    FLOWERS,
    HANDS_IN_GAME,
    KINDS,
    MOST_MELDS,
    SEATS,
    Kind,
    Meld,
    Seat,
    tiles_besides,
)

FromHand: TypeAlias = Discarded | Claimed | ConcealedKong | AddingKong

_NUMBERS_IN_EVENTS = {
    "seat": SEATS,
    "source": SEATS,
    "kind": range(KINDS),
    "flower": FLOWERS,
    "wall": range(len(ALL_TILES)),
    "hand_number": range(HANDS_IN_GAME),
    "last_hand": range(HANDS_IN_GAME),
}


def check_event(table: Table, observer: Seat, event: Event) -> None:
    """Check an event, as the `observer` saw it, against that seat's own table."""
    is_hidden = isinstance(event, Drew | ConcealedKong) and event.seat != observer
    for field, allowed in _NUMBERS_IN_EVENTS.items():
        if hasattr(event, field) and not (field == "kind" and is_hidden):
            whole_number(f"an event's {field}", getattr(event, field), allowed)
    _check_follows(table, observer, event)
    if isinstance(event, FromHand) and event.seat == observer:
        held, kinds = table.seats[observer].tiles, tiles_from_hand(event)
        if any(held.count(kind) < kinds.count(kind) for kind in kinds):
            raise ValueError(f"seat {observer} does not hold the tiles for that")


def tiles_from_hand(event: FromHand) -> list[Kind]:
    """Return the concealed tiles that a seat gives up, as far as the event shows them."""
    if isinstance(event, Claimed):
        return tiles_besides(event.kind, event.meld.tiles)
    if event.kind is None:
        return []
    return [event.kind] * (COPIES if isinstance(event, ConcealedKong) else 1)


def check_turn(table: Table, seat: Seat) -> None:
    if not table.turn or table.turn.seat != seat:
        raise ValueError(f"it is not seat {seat}'s turn")


def _check_follows(table: Table, observer: Seat, event: Event) -> None:
    match event:
        case Dealt(players=players, table=name):
            if name not in TABLES:
                raise ValueError(f"a deal's table must be one of {TABLES}, not {quoted(name)}")
            if len(players) != len(SEATS) or not players[observer].tiles:
                raise ValueError(f"a deal needs four players, and seat {observer}'s tiles")
        case _ if not table.events:
            raise ValueError("the first event must be a Dealt")
        case Drew() | DrewFlower() if table.turn:
            raise ValueError(f"seat {table.turn.seat} has yet to discard")
        case Discarded(seat):
            check_turn(table, seat)
        case Claimed(seat, meld, kind, source):
            if table.offer != Offer(source, kind) or seat == source or kind not in meld.tiles:
                raise ValueError(f"there is no such discard for seat {seat} to claim")
            _check_may_meld(table, seat)
        case ConcealedKong(seat):
            check_turn(table, seat)
            _check_may_meld(table, seat)
        case AddingKong(seat, kind):
            check_turn(table, seat)
            if Meld((kind,) * 3) not in table.seats[seat].melds:
                raise ValueError(f"seat {seat} has no pung of that tile")
        case AddedKong(seat, kind) if table.offer != Offer(seat, kind, adding=True):
            raise ValueError(f"seat {seat} is not adding that tile to a pung")


def _check_may_meld(table: Table, seat: Seat) -> None:
    if len(table.seats[seat].melds) >= MOST_MELDS:
        raise ValueError(f"seat {seat} has four melds already")
