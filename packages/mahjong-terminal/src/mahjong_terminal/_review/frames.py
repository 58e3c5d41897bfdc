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
    phrase,
    placed,
    put,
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

_HIDDEN = "Return lets you try again first, and s shows the better move"


def draw_review(keys: ReviewKeys, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw exactly `size` cells. Where the table does not fit, the hand alone stands for it."""
    study, (columns, rows) = keys.study, (min(size[0], WIDTH), min(size[1], HEIGHT))
    room = max(4, columns - 2)
    listed = _key_line(keys, room)
    if keys.mode is Mode.LIST:
        canvas = _panel(keys, _list(keys, room, rows - 2, glyphs), columns, rows)
    else:
        cursor, text = _trying(keys) if keys.mode is Mode.TRYING else _as_played(keys)
        if keys.note:
            text[-1] = line((keys.note, STRONG))
        if (columns, rows) == (WIDTH, HEIGHT):
            table = art.draw_turn(study, cursor, [*text, listed], glyphs, is_wide(size))
            return centred(table, size, Ground.PANEL if is_wide(size) else None)
        hand = art.hand_chips(study.decision.view, room, glyphs)
        body = stacked([hand, *(art.broken(row, room) for row in text)])
        canvas = _panel(keys, body, columns, rows)
    fill(canvas, Ground.PANEL, [rows - 1])
    put(canvas, 1, rows - 1, listed)
    return centred(canvas, size)


def _panel(keys: ReviewKeys, body: Drawing, columns: int, rows: int) -> Drawing:
    canvas = blank(columns, rows, Ground.PANEL)
    fill(canvas, Ground.WOOD, [0])
    put(canvas, 1, 0, words.title(keys.study))
    put(canvas, 1, 1, body)
    return canvas


def _list(keys: ReviewKeys, room: int, rows: int, glyphs: bool) -> Drawing:
    """Draw the progress, or else the mistakes: short of rows, only the chosen one."""
    study = keys.study
    if not study.is_judged:
        lit = room * len(study.verdicts) // len(study.decisions)
        return stacked([line(), line(("■" * lit, GOLD), ("·" * (room - lit), QUIET))])
    listed = []
    for at, row in zip(study.mistakes, art.mistake_rows(study), strict=True):
        marker = line((">", CURSOR) if at == study.at else " ")
        listed.append(placed(beside([marker, row], gap=1), Item(at)))
    if not study.mistakes:
        return stacked([line(), line(), art.closing(study, room)])
    details = art.details(study, _HIDDEN, room, glyphs)
    body = stacked([line(), *listed, line(), details, line()])
    if body.height <= rows:
        return stacked([body, art.closing(study, room)])
    return stacked([art.broken(listed[study.mistakes.index(study.at)], room), details])


def _as_played(keys: ReviewKeys) -> tuple[int | None, list[Drawing]]:
    decision = keys.study.decision
    return art.cursor_for(decision.view, decision.move), art.turn_text(keys.study, _HIDDEN)


def _trying(keys: ReviewKeys) -> tuple[int | None, list[Drawing]]:
    """Return the cursor and the rows under the rack, while another move is chosen."""
    view, chosen = keys.study.decision.view, keys.choices[keys.choice]
    asking = phrase(("Try again: ", GOLD), words.naming(view, chosen), "?")
    others = []
    for at, move in enumerate(keys.choices):
        if not isinstance(move, Discard):
            said = command_for(view, move)
            marked = line((f">{said}", CURSOR) if move == chosen else f" {said}")
            others.append(placed(marked, Item(at)))
    if others and not view.offer:
        others.insert(0, line(("past the last tile:", QUIET)))
    listed = beside(others, gap=2)
    if isinstance(chosen, Discard):
        return keys.choice, [asking, throw_line(view, chosen.kind), listed]
    return None, [asking, line(), listed]


def _key_line(keys: ReviewKeys, room: int) -> Drawing:
    study, back = keys.study, ("Esc", "back")
    others = "o", "hide" if study.wants_open_hands else "hands"
    mistakes = [("↑↓", "mistakes")] * bool(study.mistakes)
    if not study.is_judged:
        listed = [back]
    elif keys.mode is Mode.TRYING:
        listed = [("←→", "choose"), ("Return", "try it"), others, back]
    elif keys.mode is Mode.TURN:
        listed = [("←→", "turns"), *mistakes, ("Return", "try again"), ("s", "show"), others, back]
    else:
        trying = [("Return", "try again"), ("s", "show")] * bool(study.mistakes)
        listed = [*mistakes, ("←→", "every turn"), *trying, back]
    return keys_within(room, listed)
