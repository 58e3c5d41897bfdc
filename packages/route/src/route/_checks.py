"""Argument checks. Each error names the argument at fault."""

import math
import operator
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from math import isfinite
from reprlib import repr as shown
from typing import Any

Point = tuple[float, float]
AnyPoint = Iterable[float]

LONGEST_SIDE = 2**31 - 1


def number(name: str, value: Any) -> float:
    """Return a float, which may be infinite but is not NaN."""
    try:
        if not math.isnan(value):
            return float(value)
    except TypeError:
        raise TypeError(f"{name} must be a number, not {shown(value)}") from None
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    except ValueError:  # a Decimal's signalling NaN
        pass
    raise ValueError(f"{name} must be a number, not NaN")


def limit(value: Any) -> float:
    cost = number("limit", value)
    if cost < 0:
        raise ValueError(f"limit must be 0 or more, not {cost}")
    return cost


def point(name: str, value: Any) -> Point:
    if type(value) is tuple:  # nearly every call, so it comes first and builds no message
        try:
            x, y = value
            if isfinite(x) and isfinite(y):
                return float(x), float(y)
        except (TypeError, ValueError, OverflowError):
            pass
    x, y = _pair(name, "(x, y)", value)
    x, y = number(f"x of {name}", x), number(f"y of {name}", y)
    if not (isfinite(x) and isfinite(y)):
        raise ValueError(f"{name} must be finite, not {(x, y)}")
    return x, y


def size(value: Any) -> tuple[int, int]:
    sides = _pair("size", "(width, height)", value)
    try:
        width, height = map(operator.index, sides)
    except TypeError:
        raise TypeError(f"size must be two integers, not {shown(value)}") from None
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        raise ValueError(f"each side must be from 1 to {LONGEST_SIDE}, not size {shown(value)}")
    return width, height


def is_sequence(value: object) -> bool:
    """Whether it gives items in an order that means something."""
    if isinstance(value, list | tuple):
        return True
    listed = isinstance(value, Iterable) or hasattr(type(value), "__getitem__")
    return listed and not isinstance(value, str | Mapping | AbstractSet)


def _pair(name: str, form: str, value: Any) -> tuple[Any, Any]:
    if is_sequence(value):
        try:
            first, second = value
        except (TypeError, ValueError):
            pass
        else:
            return first, second
    # The wrong count of numbers, even one alone, is a bad value. All else is a bad type.
    fault = ValueError if is_sequence(value) or isinstance(value, int | float) else TypeError
    raise fault(f"{name} must be a pair {form}, not {shown(value)}")
