"""The review on the full screen, fitted to a size."""

from mahjong_rules import Discard
from mahjong_terminal._drawing.canvas import (
    HEIGHT,
    WIDTH,
    Drawing,
    beside,
    blank,
    centred,
    fill,
    line,
    placed,
    put,
    rows_of,
    stacked,
)
from mahjong_terminal._drawing.key_line import keys_within
from mahjong_terminal._drawing.palette import GOLD, QUIET, STRONG, Ground
from mahjong_terminal._drawing.places import Item
from mahjong_terminal._drawing.tiles import CURSOR
from mahjong_terminal._review import art, words
from mahjong_terminal._review.keys import Mode, ReviewKeys
from mahjong_terminal._table.wide import is_wide
from mahjong_terminal._words.choices import command_for, throw_line
from mahjong_terminal._words.prospects import phrase

_HIDDEN = "Return lets you try again first, and s shows the better move"


def draw_review(keys: ReviewKeys, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw exactly `size` cells. Where the table does not fit, the hand alone stands for it."""
    study, (columns, rows) = keys.study, (min(size[0], WIDTH), min(size[1], HEIGHT))
    room = max(4, columns - 2)
    listed = _key_line(keys, room)
    if keys.mode is Mode.LIST:
        canvas = _panel(keys, _list(keys, room, rows - 2, glyphs), columns, rows)
    else:
        cursor, text = _trying(keys) if keys.mode is Mode.TRYING else _looking(keys)
        text[-1] = line((keys.note, STRONG)) if keys.note else text[-1]
        if (columns, rows) == (WIDTH, HEIGHT):
            table = art.draw_turn(study, cursor, [*text, listed], glyphs, is_wide(size))
            return centred(table, size, Ground.PANEL if is_wide(size) else None)
        hand = art.hand_chips(study.decision.view, room, glyphs)
        body = stacked([hand, *(art.narrowed(row, room) for row in text)])
        canvas = _panel(keys, body, columns, rows)
    fill(canvas, Ground.PANEL, [rows - 1])
    put(canvas, 1, rows - 1, listed)
    return centred(canvas, size)


def _panel(keys: ReviewKeys, body: Drawing, columns: int, rows: int) -> Drawing:
    canvas = blank(columns, rows)
    fill(canvas, Ground.PANEL, range(rows))
    fill(canvas, Ground.WOOD, [0])
    put(canvas, 1, 0, words.title(keys.study))
    put(canvas, 1, 1, body)
    return canvas


def _list(keys: ReviewKeys, room: int, rows: int, glyphs: bool) -> Drawing:
    study = keys.study
    if not study.is_ready:
        lit = room * len(study.verdicts) // len(study.decisions)
        return stacked([line(), line(("■" * lit, GOLD), ("·" * (room - lit), QUIET))])
    listed = [line()]
    for at, row in zip(study.mistakes, art.mistake_rows(study), strict=True):
        marker = line((">", CURSOR) if at == study.at else " ")
        listed.append(placed(beside([marker, row], gap=1), Item(at)))
    parts = [stacked(listed), line()]
    if study.mistakes:
        parts += [art.details(study, _HIDDEN, room, glyphs), line()]
    whole = stacked([*parts, art.closing(study, room)])
    if stacked(parts).height <= rows or not study.mistakes:
        return whole
    chosen = rows_of(whole, [1 + study.mistakes.index(study.at)])
    return stacked([art.narrowed(chosen, room), parts[2]])


def _looking(keys: ReviewKeys) -> tuple[int | None, list[Drawing]]:
    decision = keys.study.decision
    return art.place_in_rack(decision.view, decision.move), art.turn_text(keys.study, _HIDDEN)


def _trying(keys: ReviewKeys) -> tuple[int | None, list[Drawing]]:
    view, chosen = keys.study.decision.view, keys.choices[keys.choice]
    asking = phrase(("Try again: ", GOLD), words.naming(view, chosen), "?")
    others = {m: command_for(view, m) for m in view.legal if not isinstance(m, Discard)}
    marked = [
        placed(
            line((f">{said}", CURSOR) if m == chosen else f" {said}"), Item(keys.choices.index(m))
        )
        for m, said in others.items()
    ]
    listed = beside(
        [line(("past the last tile:", QUIET))] * bool(others and not view.offer) + marked, 2
    )
    if isinstance(chosen, Discard):
        return keys.choice, [asking, throw_line(view, chosen.kind), listed]
    return None, [asking, line(), listed]


def _key_line(keys: ReviewKeys, room: int) -> Drawing:
    study, back = keys.study, ("Esc", "back")
    others = "o", "hide" if study.wants_open_hands else "hands"
    mistakes = [("↑↓", "mistakes")] * bool(study.mistakes)
    if not study.is_ready:
        listed = [back]
    elif keys.mode is Mode.TRYING:
        listed = [("←→", "choose"), ("Return", "try it"), others, back]
    elif keys.mode is Mode.TURN:
        listed = [("←→", "turns"), *mistakes, ("Return", "try again"), ("s", "show"), others, back]
    else:
        trying = [("Return", "try again"), ("s", "show")] * bool(study.mistakes)
        listed = [*mistakes, ("←→", "every turn"), *trying, back]
    return keys_within(room, listed)
