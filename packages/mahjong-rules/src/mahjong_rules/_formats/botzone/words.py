"""Botzone's words for our tiles, moves and events."""

from typing import assert_never

from mahjong_rules._engine.events import (
    AddingKong,
    Claimed,
    ConcealedKong,
    Dealt,
    Discarded,
    Drew,
    Event,
    makes_kong,
)
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._engine.view import View
from mahjong_rules._tiles import COPIES, SEATS, Seat, next_seat

KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"

_SERIES = {"W": 9, "B": 9, "T": 9, "F": 4, "J": 3, "H": 8}
NAMES = [f"{letter}{rank + 1}" for letter, size in _SERIES.items() for rank in range(size)]
"""Botzone's name for each tile, by our number."""


def answer_for(view: View, move: Move) -> str:
    """Spell one of a view's moves. That of a chow or pung still lacks the discard to follow."""
    match move:
        case Discard(kind):
            return f"PLAY {NAMES[kind]}"
        case Chow(lowest):
            return f"CHI {NAMES[lowest + 1]}"
        case Pung():
            return "PENG"
        case Kong() if view.offer:
            return "GANG"
        case Kong(kind):
            return f"{'GANG' if view.counts[kind] == COPIES else 'BUGANG'} {NAMES[kind]}"
        case Win():
            return "HU"
        case Pass():
            return "PASS"
        case _:
            assert_never(move)


def place_of(seat: Seat, hand_number: int) -> int:
    """Botzone numbers the seats from the dealer's."""
    return next_seat(seat, -hand_number)


def opening_requests(dealt: Dealt, seat: Seat) -> tuple[str, str]:
    tiles = " ".join(NAMES[kind] for kind in dealt.players[seat].tiles)
    round_number = dealt.hand_number // len(SEATS)
    return f"0 {place_of(seat, dealt.hand_number)} {round_number}", f"1 0 0 0 0 {tiles}"


def request_for(event: Event, before: Event, seat: Seat, hand_number: int) -> str | None:
    """Return what a seat is told of an event at Botzone's table, if anything.

    A chow or pung is told with its discard, so this needs the event `before`.
    """
    match event, before:
        case Drew(drawer, int(kind)), _ if drawer == seat:
            return f"2 {NAMES[kind]}"
        case Drew(mover), _:
            news = "DRAW"
        case Discarded(mover, kind), Claimed(_, meld) if meld.tiles[0] == meld.tiles[1]:
            news = f"PENG {NAMES[kind]}"
        case Discarded(mover, kind), Claimed(_, meld):
            news = f"CHI {NAMES[meld.tiles[1]]} {NAMES[kind]}"
        case Discarded(mover, kind), _:
            news = f"PLAY {NAMES[kind]}"
        case ((Claimed(mover) | ConcealedKong(mover)), _) if makes_kong(event):
            news = "GANG"
        case AddingKong(mover, kind), _:
            news = f"BUGANG {NAMES[kind]}"
        case _:
            return None
    return f"3 {place_of(mover, hand_number)} {news}"
