"""A cursor among points on a plane."""

from steer import _checks as check
from steer._checks import Points, Skip
from steer._lists import clamp

# A step off the line of travel costs as much as this many steps along it.
_SIDEWAYS_COST = 2


def nearest(
    points: Points, at: int, dx: float, dy: float, *, cone: bool = False, skip: Skip | None = None
) -> int | None:
    """Return the index of the point that direction `(dx, dy)` leads to, or `None` for "stay".

    Of the points ahead, the one with the least `along + 2 * across` wins; then the straightest;
    then the first. With `cone`, only points within 45 degrees of the direction count.

    >>> nearest([(0, 0), (2, 2), (6, 0)], 0, 1, 0)
    2
    >>> nearest([(0, 0), (1, 5)], 0, 1, 0, cone=True) is None
    True
    """
    places, at = check.points(points), check.integer("at", at)
    dx, dy = check.number("dx", dx), check.number("dy", dy)
    check.callback("skip", skip)
    if not 0 <= at < len(places):
        return None
    from_x, from_y = places[at]
    ahead = []
    for index, (to_x, to_y) in enumerate(places):
        x, y = to_x - from_x, to_y - from_y
        along, across = x * dx + y * dy, abs(x * dy - y * dx)
        if along > 0 and (across <= along or not cone) and (skip is None or not skip(index)):
            ahead.append((along + _SIDEWAYS_COST * across, across, index))
    return min(ahead)[2] if ahead else None


def axis(points: Points, at: int, dx: float, dy: float) -> int:
    """Move one place among points strung along a line: in order of x, or of y if `dx` is 0.

    The cursor stays at `at` at either end, and when `at` is outside the list.

    >>> axis([(9, 0), (2, 5), (2, 1), (5, 3)], 1, 1, 0)
    3
    """
    places, at = check.points(points), check.integer("at", at)
    dx, dy = check.number("dx", dx), check.number("dy", dy)
    if not 0 <= at < len(places):
        return at
    order = sorted(range(len(places)), key=lambda i: places[i] if dx else places[i][::-1])
    forwards = dx or dy
    return order[clamp(len(order), order.index(at), (forwards > 0) - (forwards < 0))]
