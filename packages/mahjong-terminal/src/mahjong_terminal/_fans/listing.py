"""The fans as a rulebook has them: their order, their examples, and the page of all 81."""

from typing import Any

from mahjong_rules import BOOKS, FANS, Fan, Score, score
from mahjong_terminal._drawing.canvas import WIDTH, Drawing, beside, blank, line, put, stacked
from mahjong_terminal._drawing.palette import GOLD, QUIET, STRONG
from mahjong_terminal._drawing.text import wrap


def fans_in(book: str) -> list[Fan]:
    """Return the fans as a rulebook has them, highest first."""
    return sorted((fan.under(book) for fan in FANS), key=lambda fan: -fan.points)


def example_of(fan: Fan, book: str) -> tuple[dict[str, Any], Score]:
    """Return the fewest keywords with which `score` gives a fan's example, and that score."""
    keywords: dict[str, Any] = {}
    for need in fan.example_situation:
        name, _, number = need.partition("=")
        keywords[name] = int(number) if number else True
    if book != BOOKS[0]:
        keywords["book"] = book
    as_south: dict[str, Any] = {**keywords, "seat_wind": "S"}  # where every example is set
    meant = score(*fan.example, **as_south)
    return (keywords if score(*fan.example, **keywords) == meant else as_south), meant


def draw_fans(book: str = BOOKS[0]) -> Drawing:
    """Draw the 81 fans of a rulebook, highest first, each with its points and what it needs."""
    fans = fans_in(book)
    labels = [line((f" {fan.points:2} ", GOLD), (fan.name, STRONG)) for fan in fans]
    column = max(label.width for label in labels) + 1
    entries = []
    for fan, label in zip(fans, labels, strict=True):
        rows = wrap(fan.description, WIDTH - 1 - column)
        entries.append(beside([blank(column, 1), stacked(line((row, QUIET)) for row in rows)]))
        put(entries[-1], 0, 0, label)
    return stacked(entries)
