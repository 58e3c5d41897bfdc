"""The drawings that the calculators share, each fitted to the room."""

from collections.abc import Iterable

from mahjong_terminal._calculators.answer import FULL_ROOM, Look
from mahjong_terminal._calculators.written import Hand
from mahjong_terminal._drawing.canvas import Drawing, flowed, line, stacked
from mahjong_terminal._drawing.rack import rack_order
from mahjong_terminal._drawing.tiles import tile_chip
from mahjong_terminal._table.parts import meld_chips, rack_and_melds


def hand_art(hand: Hand, last: int | None, look: Look) -> Drawing:
    """Draw a hand as the game does, with its `last` tile apart. Short of room, it is chips."""
    if look.room >= FULL_ROOM:
        return rack_and_melds(hand.tiles, last, hand.melds, glyphs=look.glyphs)
    rack, last_at = rack_order(hand.tiles, last)
    parts = [chips(rack[:last_at], look)]
    if last is not None:
        parts += [line("+"), chips([last], look)]
    melds = [meld_chips(meld, look.glyphs) for meld in hand.melds]
    return stacked([flowed(parts, look.room, gap=1), flowed(melds, look.room, gap=1)])


def chips(tiles: Iterable[int], look: Look) -> Drawing:
    return flowed((tile_chip(tile, glyphs=look.glyphs) for tile in tiles), look.room)


def grouped_chips(groups: Iterable[Iterable[int]], look: Look) -> Drawing:
    return flowed((chips(group, look) for group in groups), look.room, gap=1)


def sections(parts: Iterable[Drawing]) -> Drawing:
    """Stack parts with an empty row between them."""
    return stacked([row for part in parts for row in (line(), part)][1:])


def narrowed(look: Look, by: int) -> Look:
    return look._replace(room=look.room - by)
