"""A page to read, on the full screen."""

from functools import lru_cache

from mahjong_terminal._drawing.canvas import (
    HEIGHT,
    WIDTH,
    Drawing,
    blank,
    indented,
    put,
    rows_of,
    stacked,
    word_wrapped,
)
from mahjong_terminal._drawing.key_line import keys_within
from mahjong_terminal._drawing.palette import Ground
from mahjong_terminal._drawing.text import width


def page_rows(size: tuple[int, int]) -> int:
    """Return how many of a page's rows a screen has room for."""
    return max(1, size[1] - 1)


def last_top(page: Drawing, size: tuple[int, int]) -> int:
    """Return how far a page can be scrolled."""
    return max(0, _wrapped(page, size[0]).height - page_rows(size))


def draw_page(page: Drawing, top: int, size: tuple[int, int]) -> Drawing:
    """Draw a page from its row `top`, within `size`."""
    furthest, page = last_top(page, size), _wrapped(page, size[0])
    columns, rows = min(size[0], WIDTH), min(size[1], max(HEIGHT, page.height + 2))
    canvas = blank(columns, rows, Ground.PANEL)
    put(canvas, 0, 0, rows_of(page, range(min(top, furthest), page.height)[: page_rows(size)]))
    scrolling = [("↑↓", "scroll"), ("Space", "next page")] * bool(furthest)
    put(canvas, 1, rows - 1, keys_within(columns - 1, [*scrolling, ("Return", "back")]))
    return canvas


@lru_cache(maxsize=2)
def _wrapped(page: Drawing, columns: int) -> Drawing:
    """Break the rows that are too long for the screen."""
    rows = ((rows_of(page, [y]), width(text)) for y, text in enumerate(page.lines()))
    return stacked(
        row if used <= columns else indented(word_wrapped(row, columns - 1), 1)
        for row, used in rows
    )
