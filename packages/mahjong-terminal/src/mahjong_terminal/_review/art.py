"""The review's drawings: the list of mistakes, and the table at one turn."""

from mahjong_rules import Discard, Move, View
from mahjong_terminal._drawing.canvas import (
    ROOM,
    Drawing,
    beside,
    flowed,
    indented,
    line,
    paragraph,
    phrase,
    placed,
    stacked,
)
from mahjong_terminal._drawing.palette import QUIET, WARNING
from mahjong_terminal._drawing.places import Slot
from mahjong_terminal._drawing.rack import position_of, rack_order, tile_at
from mahjong_terminal._drawing.tiles import tile_chip
from mahjong_terminal._review import words
from mahjong_terminal._review.study import Study
from mahjong_terminal._table.compact import draw_felt
from mahjong_terminal._table.panel import draw_panel
from mahjong_terminal._table.parts import meld_chips
from mahjong_terminal._table.under_rack import text_rows
from mahjong_terminal._table.wide import draw_four_sides, wide_screen

_INDENT = 2
_LEAST_WORDING = 70  # cells: on a narrower screen a remark is wrapped, and not shortened


def mistake_rows(study: Study) -> list[Drawing]:
    """Draw a row for each listed mistake: when, its cost, the move and the fault."""
    times = [words.when(study, study.decisions[at]) for at in study.mistakes]
    rows = []
    for at, time in zip(study.mistakes, times, strict=True):
        decision, verdict = study.decisions[at], study.verdicts[at]
        did = words.naming(decision.view, decision.move, past=True)
        cost = f"{-verdict.cost:6.1f}  ", WARNING
        rows.append(
            phrase(time.ljust(max(map(len, times))), cost, did, f": {words.fault(verdict)}")
        )
    return rows


def hand_chips(view: View, room: int, glyphs: bool) -> Drawing:
    rack, drawn_at = rack_order(view.tiles, view.drawn)
    chips = [placed(tile_chip(tile, glyphs=glyphs), Slot(at)) for at, tile in enumerate(rack)]
    parts = [flowed(chips[:drawn_at], room)]
    if drawn_at is not None:
        parts.append(chips[drawn_at])
    if view.melds:
        parts += [line(("melds", QUIET)), *(meld_chips(meld, glyphs) for meld in view.melds)]
    return flowed(parts, room, gap=1)


def _remarks(study: Study, hidden: str, room: int = ROOM) -> list[Drawing]:
    """Say where the move led, and give the best, or while that is kept back, the `hidden` text."""
    best = line((hidden, QUIET)) if study.hides_best else words.on_the_best(study, room)
    return [words.on_where_it_led(study, room), best]


def details(study: Study, hidden: str, room: int, glyphs: bool) -> Drawing:
    """Draw what goes under a mistake's row."""
    room -= _INDENT
    said = (broken(row, room) for row in _remarks(study, hidden, max(room, _LEAST_WORDING)))
    return indented(stacked([hand_chips(study.decision.view, room, glyphs), *said]), _INDENT)


def broken(row: Drawing, room: int) -> Drawing:
    """Return a row that fits, or else its plain words on several."""
    return row if row.width <= room else paragraph(str(row), room)


def closing(study: Study, room: int = ROOM) -> Drawing:
    text = words.ON_COSTS if study.mistakes else "No move of yours was a mistake. Well played."
    return paragraph(text, room, QUIET)


def numbered_rows(study: Study) -> list[Drawing]:
    rows = enumerate(mistake_rows(study), 1)
    return [beside([line(f"{number} "), row]) for number, row in rows]


def cursor_for(view: View, move: Move) -> int | None:
    return position_of(view, move.kind) if isinstance(move, Discard) else None


def draw_turn(
    study: Study, cursor: int | None, text: list[Drawing], glyphs: bool, wide: bool = False
) -> Drawing:
    """Draw the table as it stood, with other `text` under the rack."""
    view, names, below = study.table, study.names, text_rows(*text)
    pointed = None if cursor is None else tile_at(view, cursor)
    if not wide:
        return stacked([draw_felt(view, names, cursor, pointed, glyphs=glyphs), below])
    panel = draw_panel(view, names, "Not shown in a review", pointed, glyphs=glyphs)
    return wide_screen(draw_four_sides(view, names, cursor, pointed, glyphs=glyphs), panel, below)


def turn_text(study: Study, hidden: str) -> list[Drawing]:
    """Return the rows under the rack: the turn, the move made, and the `_remarks`."""
    turn = words.turn_name(study.decision.view)
    return [phrase((f"{turn}  ", QUIET), words.on_the_move(study)), *_remarks(study, hidden)]
