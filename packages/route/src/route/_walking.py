"""Walking a route."""

import math
from collections.abc import Sequence
from reprlib import repr as shown

from route import _checks as check
from route._checks import AnyPoint, Point

_ON_THE_POINT = 1e-9  # a mover this near a point is on it


def advance(route: Sequence[AnyPoint], start: AnyPoint, step: float) -> tuple[Point, list[Point]]:
    """Move `step` along the route from `start`, and return the point reached and the rest.

    A step carries on through any number of points, and ends exactly on the last. The rest is a new
    list.

    >>> advance([(3, 4), (3, 6)], (0, 0), 6)
    ((3.0, 5.0), [(3.0, 6.0)])
    """
    points, at, left = _points(route), check.point("start", start), check.number("step", step)
    if left <= 0:
        return at, points
    for passed, point in enumerate(points):
        distance = math.dist(at, point)
        if distance > left + _ON_THE_POINT:
            return _between(at, point, left / distance), points[passed:]
        at, left = point, left - distance
    return at, []


def arrived(route: Sequence[AnyPoint]) -> bool:
    """Return whether nothing is left of the route."""
    return _length(route) == 0


def goal(route: Sequence[AnyPoint]) -> Point | None:
    """Return the route's last point, or `None` if it is empty."""
    return check.point("route[-1]", route[-1]) if _length(route) else None


def heading(route: Sequence[AnyPoint], start: AnyPoint) -> float | None:
    """Return the angle to the route's first point in radians, or `None` if it is empty.

    Right is 0, down π/2, left π and up -π/2. On the point itself it is 0.

    >>> math.degrees(heading([(1, 3)], (1, 1)))
    90.0
    """
    at = check.point("start", start)
    if not _length(route):
        return None
    x, y = check.point("route[0]", route[0])
    if math.dist(at, (x, y)) <= _ON_THE_POINT:
        return 0.0
    return math.atan2(y - at[1] or 0.0, x - at[0])  # -0.0 would make left -π


def _between(start: Point, end: Point, share: float) -> Point:
    if share <= 0:
        return start
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _length(route: Sequence[AnyPoint]) -> int:
    if route is None:
        raise TypeError("route is None, which means no way was found: check for that first")
    if check.is_sequence(route):
        try:
            return len(route)
        except (TypeError, OverflowError):  # it has no length, or one that no list could have
            pass
    raise TypeError(f"route must be a list of points, not {shown(route)}")


def _points(route: Sequence[AnyPoint]) -> list[Point]:
    count = _length(route)
    try:
        return [check.point("route", point) for point in route]
    except (TypeError, ValueError):  # again, slowly, to name the point at fault
        return [check.point(f"route[{index}]", route[index]) for index in range(count)]
