"""The table at 80x24. Every part has its own place, so nothing moves from turn to turn."""

from collections.abc import Sequence

from mahjong_rules import COPIES, Claimed, Discarded, FellShort, View
from mahjong_terminal._choice_art import TEXT_ROWS, put_answers, put_throw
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
from mahjong_terminal._tile_art import face_span, in_rows, lit, name_span, tile_art

# Columns
_LEFT, _MIDDLE, _RIGHT = 1, 28, 55
_SECOND_MELD = 13
_LAST_THROW_CENTRE = 67
_OPEN_ROW = 8  # tiles
# Rows
_OTHERS, _THEIR_MELDS, _THEIR_POOLS, _YOU, _RACK = 1, 2, 5, 10, 16


def draw_table(
    view: View,
    names: Sequence[str],
    *,
    cursor: int | None = None,
    narration: bool = True,
    coach: bool = False,
    glyphs: bool = False,
) -> Drawing:
    """Draw what a seat sees, with `names` by seat and the `cursor` on a rack position.

    Under the rack go the answers to a tile on offer, or the throw line: for the cursor's tile, or
    else the last one, whose copies on the table are lit. The `coach` says what each leads to.
    """
    check_names(names)
    if cursor is not None and cursor not in range(len(view.tiles)):
        raise ValueError(f"cursor must be 0 to {len(view.tiles) - 1}, not {cursor!r}")
    canvas = blank(WIDTH, HEIGHT)
    put(canvas, 0, 0, top_line(view))
    throwing = bool(view.legal) and not view.offer
    rack, _ = rack_order(view.tiles, view.drawn)
    pointed = rack[-1 if cursor is None else cursor] if throwing else None
    you, right, across, left = seats_from(view.seat)
    for x, seat in (_LEFT, left), (_MIDDLE, across), (_RIGHT, right):
        put(canvas, x, _OTHERS, seat_line(view, seat, names[seat], glyphs))
        for place, meld in enumerate(view.players[seat].melds):
            row, column = divmod(place, 2)
            chips = lit(meld_chips(meld, glyphs), pointed, glyphs)
            put(canvas, x + column * _SECOND_MELD, _THEIR_MELDS + row, chips)
        if tiles := view.players[seat].tiles:  # only a review has these
            faces = in_rows([line(face_span(tile, glyphs)) for tile in tiles], _OPEN_ROW, gap=1)
            put(canvas, x, _THEIR_MELDS + (len(view.players[seat].melds) + 1) // 2, faces)
        pool = pool_chips(view.players[seat].pool, glyphs)
        put(canvas, x, _THEIR_POOLS, lit(pool, pointed, glyphs))
    put(canvas, _MIDDLE, _YOU, seat_line(view, you, names[you], glyphs))
    put(canvas, _MIDDLE, _YOU + 1, lit(pool_chips(view.players[you].pool, glyphs), pointed, glyphs))
    if narration:
        told = recent_moves(view, names, room=_MIDDLE - _LEFT - 1)[_YOU - _RACK :]
        for row, text in enumerate(told, 1):
            put(canvas, _LEFT, _YOU + row - 1, line((text, TEXT if row == len(told) else QUIET)))
    _put_last_throw(canvas, view, names, glyphs)
    hand = rack_and_melds(
        view.tiles, view.drawn, view.melds, cursor=cursor, numbered=True, glyphs=glyphs
    )
    put(canvas, _LEFT, _RACK, hand)
    fill(canvas, Ground.PANEL, TEXT_ROWS)
    if pointed is not None:
        put_throw(canvas, view, pointed, coach=coach)
        if coach and cursor is None:  # lines may have no reverse video to light the copies with
            _put_copies(canvas, view, pointed)
    elif view.legal:
        put_answers(canvas, view, coach=coach, glyphs=glyphs)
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


def _put_copies(canvas: Drawing, view: View, kind: int) -> None:
    if copies := COPIES - view.unseen[kind] - view.counts[kind]:
        said = line(name_span(kind), (f": {copies} on the table", QUIET))
        put(canvas, _LAST_THROW_CENTRE - said.width // 2, _RACK - 2, said)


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
