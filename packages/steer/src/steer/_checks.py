"""Argument checks. Each error names the argument at fault."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from numbers import Integral
from typing import Any

Skip = Callable[[int], object]
Direction = tuple[int, int]
Points = Iterable[Iterable[float]]
CheckedPoints = tuple[tuple[float, ...], ...]

_PARTS = ("x", "y", "width", "height")
_SHAPES = "(x, y) or (x, y, width, height)"
_NOT_POINTS = (Mapping, AbstractSet)  # iterable, but not x and then y


def integer(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None


def number(name: str, value: Any) -> float:
    """Return a plain int or float: NumPy's narrow integers would wrap round in a subtraction."""
    if isinstance(value, Integral):
        return int(value)
    try:
        finite = math.isfinite(value)
    except TypeError:
        raise TypeError(f"{name} must be a number, not {value!r}") from None
    except (OverflowError, ValueError):  # a Fraction beyond any float; a signalling NaN
        finite = False
    if not finite:
        raise ValueError(f"{name} must be finite, not {value!r}")
    return float(value)


def direction(dx: float, dy: float) -> Direction:
    """Return the shortest pair of integers that points the same way, so length plays no part."""
    x, x_divisor = number("dx", dx).as_integer_ratio()
    y, y_divisor = number("dy", dy).as_integer_ratio()
    x, y = x * y_divisor, y * x_divisor
    common = math.gcd(x, y) or 1
    return x // common, y // common


def callback(name: str, value: object) -> None:
    if value is not None and not callable(value):
        raise TypeError(f"{name} must be callable or None, not {value!r}")


def iterable(name: str, value: Any) -> list[Any]:
    try:
        items = iter(value)
    except TypeError:
        raise TypeError(f"{name} must be iterable, not {value!r}") from None
    return list(items)


def points(values: Points) -> CheckedPoints:
    given = iterable("points", values)
    return tuple(_point(f"points[{index}]", value) for index, value in enumerate(given))


def _point(name: str, value: Any) -> tuple[float, ...]:
    listed = isinstance(value, Iterable) or hasattr(type(value), "__len__")
    if isinstance(value, _NOT_POINTS) or not listed:
        raise TypeError(f"{name} must be {_SHAPES}, not {value!r}")
    given = tuple(value)
    if len(given) not in (2, 4):
        raise ValueError(f"{name} must be {_SHAPES}, not {value!r}")
    point = tuple(number(f"{_PARTS[i]} of {name}", part) for i, part in enumerate(given))
    for i in range(2, len(point)):
        if point[i] < 1:
            raise ValueError(f"{_PARTS[i]} of {name} must be 1 or more, not {given[i]!r}")
    return point
