"""Argument checks. Each error names the argument at fault."""

import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from numbers import Integral
from typing import Any

Skip = Callable[[int], object]
Points = Iterable[Sequence[float]]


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
    if not finite:
        raise ValueError(f"{name} must be finite, not {value!r}")
    return float(value)


def callback(name: str, value: object) -> None:
    if value is not None and not callable(value):
        raise TypeError(f"{name} must be callable or None, not {value!r}")


def iterable(name: str, value: Any) -> list[Any]:
    try:
        items = iter(value)
    except TypeError:
        raise TypeError(f"{name} must be iterable, not {value!r}") from None
    return list(items)


def points(values: Points) -> list[tuple[float, float]]:
    return [_point(f"points[{i}]", value) for i, value in enumerate(iterable("points", values))]


def _point(name: str, value: Any) -> tuple[float, float]:
    if isinstance(value, Mapping | AbstractSet) or not isinstance(value, Iterable):
        raise TypeError(f"{name} must be (x, y), not {value!r}")
    parts = list(value)
    if len(parts) != 2:
        raise ValueError(f"{name} must be (x, y), not {value!r}")
    return number(f"x of {name}", parts[0]), number(f"y of {name}", parts[1])
