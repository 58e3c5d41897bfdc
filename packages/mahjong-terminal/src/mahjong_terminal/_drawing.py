"""A rectangle of styled cells: what every drawing function returns and both front ends show."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from mahjong_terminal._palette import GOLD, QUIET, TEXT, Ground, Style, escape_code, paint
from mahjong_terminal._text import cells, to_ascii

WIDTH, HEIGHT = 80, 24

Span: TypeAlias = tuple[str, Style]


class Cell(NamedTuple):
    text: str
    style: Style


_BLANK = Cell(" ", TEXT)


class Drawing:
    """Styled cells, `width` by `height`. `str(drawing)` is its plain text."""

    def __init__(self, rows: list[list[Cell]]) -> None:
        self._rows = rows

    @property
    def width(self) -> int:
        return len(self._rows[0]) if self._rows else 0

    @property
    def height(self) -> int:
        return len(self._rows)

    def __str__(self) -> str:
        return "\n".join(self.lines())

    def lines(self, *, ascii: bool = False, colours: int = 0) -> list[str]:
        """Return the rows without trailing spaces. With 16 or 256 `colours`, tiles are painted."""
        rows = (_spans(_trimmed(row), ascii) for row in self._rows)
        if colours:
            return [_coloured(spans, colours) for spans in rows]
        return ["".join(text for text, _ in spans).rstrip() for spans in rows]


def _trimmed(row: list[Cell]) -> list[Cell]:
    end = len(row)
    while end and row[end - 1].text == " " and row[end - 1].style.ground is not Ground.FACE:
        end -= 1
    return row[:end]


def _spans(row: list[Cell], ascii: bool) -> list[Span]:
    runs = groupby(row, key=attrgetter("style"))
    spans = [("".join([cell.text for cell in run]), style) for style, run in runs]
    return [(to_ascii(text), style) for text, style in spans] if ascii else spans


def _coloured(spans: list[Span], colours: int) -> str:
    line, current = "", _code(TEXT, colours)
    for text, style in [*spans, ("", TEXT)]:
        code = _code(style, colours)
        line += text if code == current else code + text
        current = code
    return line


@cache
def _code(style: Style, colours: int) -> str:
    return escape_code(paint(style, colours, felt=False))


def styled_rows(drawing: Drawing, *, ascii: bool) -> list[list[Span]]:
    return [_spans(row, ascii) for row in drawing._rows]


# Making drawings


def blank(width: int, height: int) -> Drawing:
    return Drawing([[_BLANK] * width for _ in range(height)])


def line(*spans: Span | str) -> Drawing:
    styled = ((span, TEXT) if isinstance(span, str) else span for span in spans)
    return Drawing([[Cell(cell, style) for text, style in styled for cell in cells(text)]])


def key_line(*keys: tuple[str, str]) -> Drawing:
    """List keys and what they do."""
    return beside((line((key, GOLD), (f" {does}", QUIET)) for key, does in keys), gap=3)


def beside(parts: Iterable[Drawing], gap: int = 0) -> Drawing:
    parts = list(parts)
    rows: list[list[Cell]] = [[] for _ in range(max((part.height for part in parts), default=1))]
    for place, part in enumerate(parts):
        for y, row in enumerate(rows):
            row += [_BLANK] * (gap if place else 0)
            row += part._rows[y] if y < part.height else [_BLANK] * part.width
    return Drawing(rows)


def stacked(parts: Iterable[Drawing]) -> Drawing:
    parts = list(parts)
    width = max((part.width for part in parts), default=0)
    return Drawing([row + [_BLANK] * (width - len(row)) for part in parts for row in part._rows])


def flowed(parts: Iterable[Drawing], room: int, gap: int = 0) -> Drawing:
    """Set parts side by side, going on below whenever the next would not fit in `room` cells."""
    rows: list[Drawing] = []
    for part in parts:
        if rows and rows[-1].width + gap + part.width <= room:
            rows[-1] = beside([rows[-1], part], gap)
        else:
            rows.append(part)
    return stacked(rows)


def paragraph(text: str, room: int, style: Style = TEXT) -> Drawing:
    """Break text into lines at spaces. A word too long for a line stays whole."""
    return word_wrapped(line((text, style)), room)


def word_wrapped(text: Drawing, room: int) -> Drawing:
    """Break a styled line at its spaces."""
    runs = groupby(text._rows[0], key=lambda cell: cell.text == " ")
    return flowed((Drawing([list(word)]) for space, word in runs if not space), room, gap=1)


def indented(part: Drawing, by: int) -> Drawing:
    return beside([blank(by, 1), part])


def centred(part: Drawing, size: tuple[int, int]) -> Drawing:
    """Return exactly `size` cells, with the part in the middle."""
    frame = blank(*size)
    put(frame, max(0, size[0] - part.width) // 2, max(0, size[1] - part.height) // 2, part)
    return frame


def rows_of(drawing: Drawing, numbers: Sequence[int]) -> Drawing:
    return Drawing([drawing._rows[y] for y in numbers])


def tightened(drawing: Drawing) -> Drawing:
    """Drop the empty rows, but for one between parts."""
    used = [bool(text) for text in drawing.lines()]
    kept = [y for y in range(len(used)) if used[y] or (y and used[y - 1] and any(used[y:]))]
    return rows_of(drawing, kept)


def reversed_at(drawing: Drawing, span: Span) -> Drawing:
    """Return a copy in which each place that shows just this span is in reverse video."""
    (wanted,), rows = line(span)._rows, [list(row) for row in drawing._rows]
    instead = [Cell(text, style._replace(reverse=True)) for text, style in wanted]
    for row in rows:
        for x, cell in enumerate(row):
            if cell == wanted[0] and row[x : x + len(wanted)] == wanted:
                row[x : x + len(wanted)] = instead
    return Drawing(rows)


# Changing them


def put(canvas: Drawing, x: int, y: int, part: Drawing) -> None:
    """Copy `part` on to the canvas, less what falls outside it.

    Change only a canvas that you made: the drawings of tiles and pools are shared.
    """
    for row, source in zip(canvas._rows[y:], part._rows, strict=False):
        for column, cell in enumerate(source[: max(0, len(row) - x)], x):
            ground = None if cell.style.ground else row[column].style.ground
            row[column] = Cell(cell.text, _on(cell.style, ground)) if ground else cell
        edge = len(row) - x
        if 0 < edge < len(source) and not source[edge].text:  # half of a wide character
            row[-1] = row[-1]._replace(text=" ")


@cache
def _on(style: Style, ground: Ground) -> Style:
    return style._replace(ground=ground)


def fill(canvas: Drawing, ground: Ground, rows: Iterable[int], x: int = 0, width: int = 0) -> None:
    """Empty some rows on to a ground: all of each, unless a `width` is given."""
    width = width or canvas.width
    for y in rows:
        canvas._rows[y][x : x + width] = [Cell(" ", Style(ground=ground))] * width
