"""The rows under the rack: a throw or the answers to a claim, with what the coach says of them."""

from mahjong_rules import View
from mahjong_terminal._advice import dangerous_throws
from mahjong_terminal._choices import answer_line, throw_line
from mahjong_terminal._coach import answer_advice, throw_advice
from mahjong_terminal._drawing import HEIGHT, WIDTH, Drawing, beside, line, put, stacked
from mahjong_terminal._palette import WARNING

TEXT_ROWS = range(20, HEIGHT)
PROMPT_COLUMN = 46  # on the last row, at a claim
_IN_A_COLUMN = len(TEXT_ROWS) - 1  # answers, over the row for passing
_ANSWER_WIDTH = 25
_SECOND_COLUMN = 41


def put_throw(canvas: Drawing, view: View, kind: int, *, coach: bool) -> None:
    rows = [throw_line(view, kind)]
    if coach:
        rows[0] = beside(
            [rows[0], line((", dangerous" * (kind in dangerous_throws(view)), WARNING))]
        )
        rows += throw_advice(view, kind)
    put(canvas, 1, TEXT_ROWS[0], stacked(rows))


def put_answers(canvas: Drawing, view: View, *, coach: bool, glyphs: bool) -> None:
    """Draw the claims, in two columns if there are more than three, and under them the pass."""
    claims = len(view.legal) - 1
    answers = [answer_line(view, move, glyphs) for move in view.legal]
    indent = max(21, *(answer.width + 1 for answer in answers))
    for place, (move, answer) in enumerate(zip(view.legal, answers, strict=True)):
        column, row = divmod(place, _IN_A_COLUMN) if place < claims else (0, -1)
        x = 1 + column * (_SECOND_COLUMN - 1 if coach else _ANSWER_WIDTH)
        if place == claims:
            start, end = 22, PROMPT_COLUMN
        else:
            start, end = x + indent, WIDTH if column or claims <= _IN_A_COLUMN else _SECOND_COLUMN
        put(canvas, x, TEXT_ROWS[row], answer)
        if coach:
            put(canvas, start, TEXT_ROWS[row], answer_advice(view, move, end - 1 - start))


def note_column(view: View) -> int:
    """Return the first column that is right of all the answers, without the coach."""
    return 1 + _ANSWER_WIDTH * (1 if len(view.legal) <= len(TEXT_ROWS) else 2)
