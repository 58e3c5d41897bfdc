"""The panel beside the four-sided table: ways to 8 points, tiles not yet seen, and the moves."""

from collections.abc import Sequence
from functools import lru_cache

from mahjong_rules import MINIMUM, Prospect, View, Way
from mahjong_terminal._drawing.canvas import (
    Drawing,
    beside,
    blank,
    copied,
    line,
    paragraph,
    put,
    stacked,
)
from mahjong_terminal._drawing.palette import GOLD, QUIET, TEXT, WARNING, Ground
from mahjong_terminal._drawing.tiles import bare_face, face, face_span, in_rows
from mahjong_terminal._words.choices import how_far
from mahjong_terminal._words.narration import recent_moves
from mahjong_terminal._words.prospects import (
    OUT_OF_REACH,
    away,
    conditions,
    fitting,
    phrase,
    tile_names,
)

_SIZE = 30, 40
_LEFT, _ROOM = 2, 27
_WAYS, _UNSEEN, _MOVES = 1, 9, 20  # the rows of the headings
_WAY_ROWS = 3
_MOVE_ROWS = 13
_SUIT = 9


def draw_panel(
    view: View,
    names: Sequence[str],
    ways: Prospect | str,
    pointed: int | None,
    *,
    moves_back: int = 0,
    glyphs: bool,
) -> Drawing:
    """Draw the `ways` that a move leaves, or the reason for showing none, and what has been seen.

    The list of moves ends `moves_back` from the newest.
    """
    canvas = copied(_seen(view, tuple(names), moves_back, glyphs))
    if isinstance(ways, str):
        put(canvas, _LEFT, _WAYS + 2, paragraph(ways, _ROOM, QUIET))
    elif not ways.ways:
        put(canvas, _LEFT, _WAYS + 2, line((OUT_OF_REACH * (ways.distance is None), WARNING)))
    else:
        for at, target in enumerate(ways.ways[:2]):
            put(canvas, _LEFT, _WAYS + 2 + _WAY_ROWS * at, _way(target))
    if pointed is not None and pointed < len(view.unseen):
        row, column = divmod(pointed, _SUIT)
        text, style = face_span(pointed, glyphs)
        lit = line((text, style._replace(reverse=True)))
        put(canvas, _LEFT + 3 * column, _UNSEEN + 2 + 2 * row, lit)
    return canvas


def furthest_back(view: View, names: Sequence[str]) -> int:
    """Return how far the list of moves can be scrolled."""
    return max(0, len(recent_moves(view, names, _ROOM, whole=True)) - _MOVE_ROWS)


def _way(target: Way) -> Drawing:
    room, name = _SIZE[0] - _LEFT, target.score.lines[0].name
    name = name if len(name) <= room else name.replace(" and ", ", ").removesuffix(" Tiles")
    far, tiles = how_far(away(target)), tile_names(target.missing)
    lacking = (phrase((words, QUIET), tiles) for words in (f"{far}, needs ", f"{far}: "))
    return stacked(
        [line(name), fitting(room, *lacking), line((", ".join(conditions(target)), WARNING))]
    )


@lru_cache(maxsize=4)
def _seen(view: View, names: tuple[str, ...], moves_back: int, glyphs: bool) -> Drawing:
    canvas = blank(*_SIZE, Ground.PANEL)
    put(canvas, _LEFT, _WAYS, line((f"Ways to {MINIMUM} points", GOLD)))
    put(canvas, _LEFT, _UNSEEN, line(("Not yet seen", GOLD)))
    kinds = [
        stacked([bare_face(kind, glyphs), line(str(left))])
        if left
        else stacked(line((text, QUIET)) for text in (face(kind, glyphs=glyphs), "·"))
        for kind, left in enumerate(view.unseen)
    ]
    put(canvas, _LEFT, _UNSEEN + 2, in_rows(kinds, _SUIT, gap=1))
    later = line((f"{moves_back} more ↓" * bool(moves_back), QUIET))
    put(canvas, _LEFT, _MOVES, beside([line(("Moves", GOLD)), later], gap=2))
    moves = recent_moves(view, names, _ROOM, whole=True)
    told = [line((text, QUIET)) for text in moves[:-1]] + [
        line((text, TEXT)) for text in moves[-1:]
    ]
    put(canvas, _LEFT, _MOVES + 2, stacked(told[: len(told) - moves_back][-_MOVE_ROWS:]))
    return canvas
