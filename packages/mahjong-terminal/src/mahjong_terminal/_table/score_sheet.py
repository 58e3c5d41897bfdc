"""The score sheet: each finished hand's payments, and the totals."""

from collections.abc import Sequence

from mahjong_rules import HandResult, View
from mahjong_terminal._drawing.canvas import WIDTH, Drawing, beside, line, stacked
from mahjong_terminal._drawing.palette import GOLD, QUIET, money
from mahjong_terminal._drawing.text import cut, signed, width
from mahjong_terminal._table.parts import seats_from

_LABEL, _COLUMN, _GAP = 6, 8, 3  # cells
_ROOM = WIDTH - 1 - _LABEL - 4 * _COLUMN - _GAP


def draw_scores(view: View, names: Sequence[str]) -> Drawing:
    """Draw a row for each hand, with the viewer's column first."""
    if not view.results:
        return line(" No hand has ended yet.")
    labels = ["hand", *(str(result.hand_number + 1) for result in view.results), "total"]
    columns = [stacked(line((f"{label:>{_LABEL}}", QUIET)) for label in labels)]
    for seat in seats_from(view.seat):
        name = cut(names[seat], _COLUMN - 1)
        gains = [*(result.payments[seat] for result in view.results), view.players[seat].total]
        amounts = (line((f"{signed(gain):>{_COLUMN}}", money(gain))) for gain in gains)
        columns.append(stacked([line(" " * (_COLUMN - width(name)), (name, GOLD)), *amounts]))
    wins = stacked([line(("points", QUIET)), *map(_how_won, view.results)])
    return beside([beside(columns), wins], gap=_GAP)


def _how_won(result: HandResult) -> Drawing:
    if not result.victory:
        return line(("nobody won", QUIET))
    score = result.victory.score
    text = cut(f"{score.total:<3} {score.lines[0].name}", _ROOM)
    self_drawn = ", self-drawn" * (result.victory.source is None)
    return line(text, (self_drawn * (width(text + self_drawn) <= _ROOM), QUIET))
