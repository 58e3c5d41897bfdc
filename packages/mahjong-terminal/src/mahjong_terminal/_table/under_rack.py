"""The rows under the rack: a throw or the answers to a claim, with what the coach says of them."""

from mahjong_rules import View
from mahjong_terminal._drawing.canvas import (
    WIDTH,
    Drawing,
    beside,
    blank,
    line,
    placed,
    put,
    stacked,
)
from mahjong_terminal._drawing.palette import WARNING, Ground
from mahjong_terminal._drawing.places import Command
from mahjong_terminal._drawing.rack import tile_at
from mahjong_terminal._words.choices import answer_line, command_for, throw_line
from mahjong_terminal._words.coach import answer_advice, throw_advice
from mahjong_terminal._words.ranking import dangerous_throws

TEXT_ROWS = 4
PROMPT_COLUMN = 46  # on the last row, at a claim
_IN_A_COLUMN = TEXT_ROWS - 1  # answers, over the row for passing
_ANSWER_WIDTH = 25
_SECOND_COLUMN = 41


def text_rows(*rows: Drawing) -> Drawing:
    canvas = blank(WIDTH, TEXT_ROWS, Ground.PANEL)
    put(canvas, 1, 0, stacked(rows))
    return canvas


def draw_choice(view: View, cursor: int | None, *, coach: bool, glyphs: bool) -> Drawing:
    """Draw the answers to a tile on offer, or the throw of the cursor's tile, or else nothing."""
    if not view.legal:
        return text_rows()
    if view.offer:
        return _answers(view, coach, glyphs)
    return text_rows(*throw_rows(view, tile_at(view, cursor), coach=coach))


def throw_rows(view: View, kind: int, *, coach: bool) -> list[Drawing]:
    if not coach:
        return [throw_line(view, kind)]
    danger = line((", dangerous" * (kind in dangerous_throws(view)), WARNING))
    return [beside([throw_line(view, kind), danger]), *throw_advice(view, kind)]


def _answers(view: View, coach: bool, glyphs: bool) -> Drawing:
    """Draw the claims, in two columns if there are more than three, and under them the pass."""
    canvas, claims = text_rows(), len(view.legal) - 1
    answers = [answer_line(view, move, glyphs) for move in view.legal]
    indent = max(21, *(answer.width + 1 for answer in answers))
    for place, (move, answer) in enumerate(zip(view.legal, answers, strict=True)):
        column, row = divmod(place, _IN_A_COLUMN) if place < claims else (0, TEXT_ROWS - 1)
        x = 1 + column * (_SECOND_COLUMN - 1 if coach else _ANSWER_WIDTH)
        if place == claims:
            start, end = 22, PROMPT_COLUMN
        else:
            start, end = x + indent, WIDTH if column or claims <= _IN_A_COLUMN else _SECOND_COLUMN
        put(canvas, x, row, placed(answer, Command(command_for(view, move))))
        if coach:
            put(canvas, start, row, answer_advice(view, move, end - 1 - start))
    return canvas


def note_column(view: View) -> int:
    """Return the first column that is right of all the answers, without the coach."""
    return 1 + _ANSWER_WIDTH * (1 if len(view.legal) <= TEXT_ROWS else 2)
