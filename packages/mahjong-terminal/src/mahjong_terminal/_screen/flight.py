"""A tile on its way across the felt: from a hand to its pool, or from there to a meld."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import route
from mahjong_rules import Claimed, Discarded, Event, View
from mahjong_terminal._drawing.canvas import Cell, Drawing, box_of, cells_of, put, restyled
from mahjong_terminal._drawing.palette import TEXT
from mahjong_terminal._drawing.places import Box, Held, Lying, Place, Slot
from mahjong_terminal._drawing.rack import position_of
from mahjong_terminal._drawing.tiles import tile_chip
from mahjong_terminal._table.parts import meld_parts

Point: TypeAlias = tuple[float, float]

_CHIP = 4  # columns
_SQUARE = 2  # columns are as long as one row, so that is a square of the grid
_OVER_SOMETHING = 8  # times the cost of bare felt. Nothing is a wall, so there is always a way


class Track(NamedTuple):
    """A way across the grid, as `route` gives it."""

    start: Point
    points: list[Point]
    length: float


@dataclass(frozen=True, eq=False)
class Flight:
    """A tile leaves its `origin` on the table as it was `before`, for its `landing`."""

    before: View
    origin: Place
    landing: Lying
    tracks: dict[tuple[int, int], Track | None] = field(default_factory=dict)
    """The one that was found for each size of screen."""


def flight_for(event: Event, before: View, slot: int | None) -> Flight | None:
    """Return the flight that shows an event. `slot` is where the cursor was, for a discard."""
    match event:
        case Discarded(seat, kind):
            landing = Lying("pool", seat, kind, len(before.players[seat].pool))
            if seat != before.seat:
                return Flight(before, Held(seat), landing)
            at = position_of(before, kind) if slot is None else slot
            return Flight(before, Slot(at), landing)
        case Claimed(seat, meld, kind, source):
            origin = Lying("pool", source, kind, len(before.players[source].pool) - 1)
            parts = meld_parts(meld, seat, len(before.players[seat].melds))
            return Flight(before, origin, parts[meld.tiles.index(kind)])
        case _:
            return None


def find_track(flight: Flight, before: Drawing, after: Drawing) -> Track | None:
    """Return a track that keeps to the felt where it can, or None if an end is not on show."""
    origin, landing = box_of(before, flight.origin), box_of(after, flight.landing)
    if not origin or not landing:
        return None
    costs = []
    for row in cells_of(_without(after, flight.landing)):
        taken = [bool(cell.style.ground) or cell.text != " " for cell in row]
        lefts = range(0, len(row), _SQUARE)
        costs.append([_OVER_SOMETHING if any(taken[x : x + _CHIP]) else 1 for x in lefts])
    start = _middle(origin)
    points = route.to(route.Grid(costs), start, _middle(landing), smooth=True) or []
    return Track(start, points, sum(math.dist(*leg) for leg in pairwise([start, *points])))


def in_flight(frame: Drawing, flight: Flight, track: Track, flown: float, glyphs: bool) -> Drawing:
    """Return the frame with the tile lifted from its landing, and a share of the way there."""
    slowing = 1 - (1 - flown) ** 2  # as a tile slides
    (x, y), _ = route.advance(track.points, track.start, slowing * track.length)
    frame = _without(frame, flight.landing)
    left, row = int(x * _SQUARE), cells_of(frame)[int(y)]
    for edge in left, left + _CHIP:  # half of a wide character cannot be shown
        if edge < len(row) and not row[edge].text:
            row[edge - 1 : edge + 1] = [row[edge]._replace(text=" ")] * 2
    put(frame, left, int(y), tile_chip(flight.landing.tile, glyphs=glyphs))
    return frame


def _middle(box: Box) -> Point:
    """Return the grid's point for the left end of a chip in the middle of a box."""
    x, y = box.x + max(0, box.width - _CHIP) // 2, box.y + (box.height - 1) // 2
    return (x + 0.5) / _SQUARE, y + 0.5


def _without(frame: Drawing, lying: Lying) -> Drawing:
    return restyled(frame, lying.__eq__, lambda _: Cell(" ", TEXT))
