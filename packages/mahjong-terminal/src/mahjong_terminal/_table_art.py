"""The table at 80x24. Every part has its own place, so nothing moves from turn to turn."""

from collections.abc import Sequence

from mahjong_rules import Claimed, Discarded, FellShort, View
from mahjong_terminal._choices import answer_line, throw_line
from mahjong_terminal._drawing import HEIGHT, WIDTH, Drawing, blank, fill, line, put
from mahjong_terminal._narration import check_names, narrate
from mahjong_terminal._palette import QUIET, TEXT, Ground
from mahjong_terminal._rack import rack_order
from mahjong_terminal._seat_art import (
    meld_chips,
    pool_chips,
    rack_and_melds,
    seat_line,
    seats_from,
    top_line,
)
from mahjong_terminal._text import cut, width
from mahjong_terminal._tile_art import tile_art

# Columns
_LEFT, _MIDDLE, _RIGHT = 1, 28, 55
_SECOND_MELD = 13
_LAST_THROW_CENTRE = 67
ANSWER_WIDTH = 25
# Rows
_OTHERS, _THEIR_MELDS, _THEIR_POOLS, _YOU, _RACK = 1, 2, 5, 10, 16
TEXT_ROWS = range(20, HEIGHT)


def draw_table(
    view: View,
    names: Sequence[str],
    *,
    cursor: int | None = None,
    narration: bool = True,
    glyphs: bool = False,
) -> Drawing:
    """Draw what a seat sees, with `names` by seat and the `cursor` on a rack position.

    Under the rack go the answers to a tile on offer, or the throw line: for the cursor's tile, or
    else the last one.
    """
    check_names(names)
    if cursor is not None and cursor not in range(len(view.tiles)):
        raise ValueError(f"cursor must be 0 to {len(view.tiles) - 1}, not {cursor!r}")
    canvas = blank(WIDTH, HEIGHT)
    put(canvas, 0, 0, top_line(view))
    you, right, across, left = seats_from(view.seat)
    for x, seat in (_LEFT, left), (_MIDDLE, across), (_RIGHT, right):
        put(canvas, x, _OTHERS, seat_line(view, seat, names[seat], glyphs))
        for place, meld in enumerate(view.players[seat].melds):
            row, column = divmod(place, 2)
            put(canvas, x + column * _SECOND_MELD, _THEIR_MELDS + row, meld_chips(meld, glyphs))
        put(canvas, x, _THEIR_POOLS, pool_chips(view.players[seat].pool, glyphs))
    put(canvas, _MIDDLE, _YOU, seat_line(view, you, names[you], glyphs))
    put(canvas, _MIDDLE, _YOU + 1, pool_chips(view.players[you].pool, glyphs))
    if narration:
        told = recent_moves(view, names, room=_MIDDLE - _LEFT - 1)[_YOU - _RACK :]
        for row, text in enumerate(told, 1):
            put(canvas, _LEFT, _YOU + row - 1, line((text, TEXT if row == len(told) else QUIET)))
    _put_last_throw(canvas, view, names, glyphs)
    rack = rack_and_melds(
        view.tiles, view.drawn, view.melds, cursor=cursor, numbered=True, glyphs=glyphs
    )
    put(canvas, _LEFT, _RACK, rack)
    fill(canvas, Ground.PANEL, TEXT_ROWS)
    _put_choice(canvas, view, cursor, glyphs)
    return canvas


def recent_moves(view: View, names: Sequence[str], room: int) -> list[str]:
    """Tell the moves from this seat's last throw on."""
    told: list[str] = []
    for event in reversed(view.events):
        text = narrate(event, view.seat, names, room=room)
        if text and not isinstance(event, FellShort):  # that is too long, and has the note line
            told.append(cut(text, room))
        if isinstance(event, Discarded) and event.seat == view.seat:
            break
    return told[::-1]


def _put_last_throw(canvas: Drawing, view: View, names: Sequence[str], glyphs: bool) -> None:
    if view.offer:
        seat, kind, verb = view.offer.seat, view.offer.kind, "add" if view.offer.adding else "throw"
        verb += "s" * (seat != view.seat)
    else:
        last = next((e for e in reversed(view.events) if isinstance(e, Discarded | Claimed)), None)
        if not isinstance(last, Discarded):
            return
        seat, kind, verb = last.seat, last.kind, "threw"
    label = f"{'You' if seat == view.seat else cut(names[seat], 16)} {verb}"
    put(canvas, _LAST_THROW_CENTRE - (width(label) + 1) // 2, _YOU, line((label, QUIET)))
    put(canvas, _LAST_THROW_CENTRE - 2, _YOU + 1, tile_art(kind, glyphs=glyphs))


def _put_choice(canvas: Drawing, view: View, cursor: int | None, glyphs: bool) -> None:
    if view.legal and view.offer:
        *claims, passing = (answer_line(view, move, glyphs) for move in view.legal)
        for place, claim in enumerate(claims):
            column, row = divmod(place, len(TEXT_ROWS) - 1)
            put(canvas, _LEFT + column * ANSWER_WIDTH, TEXT_ROWS[row], claim)
        put(canvas, _LEFT, TEXT_ROWS[-1], passing)
    elif view.legal:
        rack, _ = rack_order(view.tiles, view.drawn)
        put(canvas, _LEFT, TEXT_ROWS[0], throw_line(view, rack[-1 if cursor is None else cursor]))
