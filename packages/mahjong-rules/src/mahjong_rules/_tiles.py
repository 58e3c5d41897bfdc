"""Tiles, seats and melds."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

import shanten

Kind: TypeAlias = int
"""0 to 33, in the order 1m-9m, 1p-9p, 1s-9s, E S W N R G B."""
Tile: TypeAlias = int
"""A kind, or 34 to 41 for the flowers F1-F4 and the seasons S1-S4."""
Seat: TypeAlias = int
"""0 to 3, in turn order. Seat 0 deals the first hand."""

KINDS = 34
COPIES = 4
SEATS = range(4)
HAND_SIZE = 13
MOST_MELDS = 4
HANDS_IN_GAME = 16
WINDS = range(27, 31)
FLOWERS = range(34, 42)
ALL_TILES = (*(kind for kind in range(KINDS) for _ in range(COPIES)), *FLOWERS)

TILE_NAMES: tuple[str, ...] = (
    *(shanten.text([int(kind == one) for kind in range(KINDS)]) for one in range(KINDS)),
    *(f"{series}{number}" for series in "FS" for number in "1234"),
)
"""Each tile's name, by its number."""

WIND_NAMES = dict(zip(WINDS, ("East", "South", "West", "North"), strict=True))
"""Each wind's name in words, by its kind."""


class Meld(NamedTuple):
    """A set laid down. Another seat's concealed kong has no `tiles` until the hand ends."""

    tiles: tuple[Kind, ...]
    concealed: bool = False


def next_seat(seat: Seat, steps: int = 1) -> Seat:
    return (seat + steps) % len(SEATS)


@cache
def seats_after(seat: Seat) -> tuple[Seat, Seat, Seat]:
    return next_seat(seat), next_seat(seat, 2), next_seat(seat, 3)


def dealer_of(hand_number: int) -> Seat:
    return hand_number % len(SEATS)


def round_wind_of(hand_number: int) -> Kind:
    return WINDS[hand_number // len(SEATS)]


def seat_wind_of(seat: Seat, hand_number: int) -> Kind:
    return WINDS[next_seat(seat, -hand_number)]


def begins_chow(kind: Kind) -> bool:
    """Whether a kind is of a suit, and from 1 to 7."""
    return 0 <= kind < WINDS[0] and kind % 9 < 7


def count_kinds(kinds: Iterable[Kind]) -> bytearray:
    counts = bytearray(KINDS)
    for kind in kinds:
        counts[kind] += 1
    return counts


def tiles_besides(kind: Kind, tiles: Iterable[Kind]) -> list[Kind]:
    """Return the tiles less one of that kind."""
    rest = list(tiles)
    rest.remove(kind)
    return rest


def melded_kinds(melds: Iterable[Meld]) -> list[Kind]:
    return [kind for meld in melds for kind in meld.tiles]
