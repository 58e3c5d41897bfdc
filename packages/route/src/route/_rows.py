"""Reading a grid's rows from text, nested lists or a buffer."""

import re
import struct
from collections.abc import Iterable, Iterator
from io import StringIO
from reprlib import repr as shown
from typing import Any

from route import _checks as check

Row = bytes | tuple[object, ...]

_BYTE_ORDER_MARK = "\ufeff"
_TEXT_BYTES = re.compile(rb"[^\0-\t]+")  # a row of costs has some that are low
_NUMBER_CODES = frozenset("?bBhHiIlLqQnNefd")  # as the struct module names them


def read(cells: Any, walls: str) -> tuple[tuple[int, int], Iterable[Row]]:
    """Return the size, and rows that are all of that width."""
    if not isinstance(walls, str):
        raise TypeError(f"walls must be a string of characters, not {shown(walls)}")
    view = _buffer(cells)
    if view is not None and not view.format.endswith("w"):  # which is NumPy's text
        if view.ndim != 2 or not view.shape:
            raise ValueError(f"cells must be 2-D, not {view.ndim}-D")
        height, width = view.shape
        size = _size(width, height)
        if view.format.lstrip("@=<>!") in _NUMBER_CODES:
            return size, _buffer_rows(view, width)
    rows = _listed_rows(cells, walls)
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {y} has {len(row)} cells, but row 0 has {len(rows[0])}")
    return _size(len(rows[0]) if rows else 0, len(rows)), rows


def _size(width: int, height: int) -> tuple[int, int]:
    if not (width and height):
        raise ValueError("cells is empty: a grid needs a row with a cell in it")
    return check.size((width, height))


def _buffer(cells: Any) -> memoryview | None:
    try:
        return memoryview(cells)
    except (TypeError, ValueError):  # NumPy raises the second for a type that has no format
        return None


def _buffer_rows(view: memoryview, width: int) -> Iterator[Row]:
    order, code = view.format[:-1], view.format[-1]
    for y in range(len(view)):
        data = view[y : y + 1].tobytes()
        yield data if code in "?B" else struct.unpack(f"{order}{width}{code}", data)


def _listed_rows(cells: Any, walls: str) -> list[Row]:
    if isinstance(cells, str):
        cells = StringIO(cells, newline=None)
    elif not check.is_sequence(cells):
        raise TypeError(f"cells must be text, a list of rows or a 2-D buffer, not {shown(cells)}")
    rows = list(cells)
    if rows and all(isinstance(row, str) for row in rows):
        legend = _Legend(dict.fromkeys(map(ord, walls), 0))
        return [line.translate(legend).encode() for line in _lines(rows)]
    if rows and all(isinstance(row, bytes) and _TEXT_BYTES.fullmatch(row) for row in rows):
        raise TypeError("the rows are bytes that look like text: decode them, or open as text")
    return [_row(y, row) for y, row in enumerate(rows)]


class _Legend(dict[int, int]):
    """Takes each character to its cost: 1 unless it is listed."""

    def __missing__(self, character: int) -> int:
        self[character] = 1
        return 1


def _lines(lines: list[str]) -> list[str]:
    """Drop what a file or triple quotes add: a BOM, line ends, and blank lines around the map.

    Spaces are cells, so a line of them that is as wide as the map stays.
    """
    lines[0] = lines[0].removeprefix(_BYTE_ORDER_MARK)
    rows = [line.rstrip("\r\n") for line in lines]
    width = len(next((row for row in rows if row.strip()), max(rows, key=len)))
    drawn = [y for y, row in enumerate(rows) if row.strip() or 0 < len(row) == width]
    return rows[drawn[0] : drawn[-1] + 1] if drawn else []


def _row(y: int, row: Any) -> Row:
    if isinstance(row, str):
        raise TypeError(f"row {y} is text, but not every row is")
    if not check.is_sequence(row) or getattr(row, "ndim", 1) != 1:
        raise ValueError(f"cells must be 2-D, but row {y} is {shown(row)}")
    values = row if isinstance(row, bytes) else tuple(row)
    if values and isinstance(values[0], list | tuple):
        raise ValueError(f"cells must be 2-D, but tile (0, {y}) is {shown(values[0])}")
    if values and all(isinstance(value, str) for value in values):
        raise TypeError(f"row {y} is a list of characters: join them into a string")
    return values
