"""How far apart things are, and which lies best in a direction.

All of it is done in integers, so ties are exact and nothing overflows.
"""

from collections.abc import Sequence
from typing import NamedTuple

from steer._checks import CheckedPoints, Direction, Skip

Offset = tuple[int, int]

# A step off the line of travel costs as much as this many steps along it.
_SIDEWAYS_COST = 2


class Box(NamedTuple):
    """The first and last column and row that a thing covers."""

    left: int
    top: int
    right: int
    bottom: int


def as_boxes(points: CheckedPoints) -> list[Box]:
    """Return the box of each point, with the picture magnified until every number is whole."""
    ratios = [[part.as_integer_ratio() for part in point] for point in points]
    # A float's divisor is a power of two, so the largest is a multiple of all the others.
    cell = max((divisor for point in ratios for _, divisor in point), default=1)
    boxes = []
    for point in ratios:
        x, y, *size = (part * cell // divisor for part, divisor in point)
        width, height = size or (cell, cell)
        boxes.append(Box(x, y, x + width - cell, y + height - cell))
    return boxes


def offsets(boxes: Sequence[Box], at: int) -> list[Offset]:
    """Return the offset from box `at` to each box, between their closest cells."""
    left, top, right, bottom = boxes[at]
    # On each axis the other box lies after this one, or before it, or they overlap.
    return [
        (
            to_left - right if to_left > right else to_right - left if to_right < left else 0,
            to_top - bottom if to_top > bottom else to_bottom - top if to_bottom < top else 0,
        )
        for to_left, to_top, to_right, to_bottom in boxes
    ]


def best_ahead(
    from_cursor: Sequence[Offset],
    direction: Direction,
    cone: bool,
    skip: Skip | None,
    from_anchor: Sequence[Offset] | None = None,
) -> int | None:
    """Return the index that `direction` leads to, measuring `across` from the anchor if given."""
    dx, dy = direction
    sideways = from_anchor or from_cursor
    best: tuple[int, int, int] | None = None
    for index, (x, y) in enumerate(from_cursor):
        along = x * dx + y * dy
        if along <= 0:
            continue
        x, y = sideways[index]
        across = abs(x * dy - y * dx)
        if cone and across > along:
            continue
        rank = (along + _SIDEWAYS_COST * across, across, index)
        if (best is None or rank < best) and (skip is None or not skip(index)):
            best = rank
    return None if best is None else best[2]
