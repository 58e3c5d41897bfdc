"""A written hand as it is drawn."""

from mahjong_terminal._calculators.answer import Look
from mahjong_terminal._calculators.written import WrittenHand
from mahjong_terminal._drawing.canvas import ROOM, Drawing, flowed, line, stacked
from mahjong_terminal._drawing.rack import rack_order
from mahjong_terminal._drawing.tiles import chips_within
from mahjong_terminal._table.parts import meld_chips, rack_and_melds


def hand_art(hand: WrittenHand, last: int | None, look: Look) -> Drawing:
    """Draw a hand as the game does, with its `last` tile apart. Short of room, it is chips."""
    if look.room >= ROOM:
        return rack_and_melds(hand.tiles, last, hand.melds, glyphs=look.glyphs)
    rack, last_at = rack_order(hand.tiles, last)
    parts = [chips_within(look.room, rack[:last_at], look.glyphs)]
    if last is not None:
        parts += [line("+"), chips_within(look.room, [last], look.glyphs)]
    melds = [meld_chips(meld, look.glyphs) for meld in hand.melds]
    return stacked([flowed(parts, look.room, gap=1), flowed(melds, look.room, gap=1)])
