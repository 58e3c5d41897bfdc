"""The rows under the rack: a throw or the answers to a claim, with what the coach says of them."""

from mahjong_rules import Move, View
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
from mahjong_terminal._words.ranking import dangerous_discards

TEXT_ROWS = 4
PROMPT_COLUMN = 46  # on the last row, at a claim
_IN_A_COLUMN = TEXT_ROWS - 1  # answers, over the row for passing
_ANSWER_WIDTH = 25  # without the coach
_SECOND_COLUMN = 41  # with the coach
_ADVICE_INDENT = 21  # from the start of its answer, at least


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
    """Return the throw line, and then the coach's, the most pressing first."""
    if not coach:
        return [throw_line(view, kind)]
    danger = line((", dangerous" * (kind in dangerous_discards(view)), WARNING))
    return [beside([throw_line(view, kind), danger]), *throw_advice(view, kind)]


def _answers(view: View, coach: bool, glyphs: bool) -> Drawing:
    """Draw the claims, in two columns if there are more than three, and under them the pass."""
    canvas = text_rows()
    answers = {move: answer_line(view, move, glyphs) for move in view.legal}
    indent = max(_ADVICE_INDENT, *(answer.width + 1 for answer in answers.values()))

    def put_answer(move: Move, x: int, y: int, advice_from: int, advice_to: int) -> None:
        put(canvas, x, y, placed(answers[move], Command(command_for(view, move))))
        if coach:
            put(canvas, advice_from, y, answer_advice(view, move, advice_to - 1 - advice_from))

    *claims, passing = view.legal
    for at, claim in enumerate(claims):
        column, row = divmod(at, _IN_A_COLUMN)
        x = 1 + column * (_SECOND_COLUMN - 1 if coach else _ANSWER_WIDTH)
        is_rightmost = column or len(claims) <= _IN_A_COLUMN
        put_answer(claim, x, row, x + indent, WIDTH if is_rightmost else _SECOND_COLUMN)
    put_answer(passing, 1, TEXT_ROWS - 1, 1 + _ADVICE_INDENT, PROMPT_COLUMN)
    return canvas


def note_column(view: View) -> int:
    """Return the first column that is right of all the answers, without the coach."""
    return 1 + _ANSWER_WIDTH * (1 if len(view.legal) <= TEXT_ROWS else 2)
