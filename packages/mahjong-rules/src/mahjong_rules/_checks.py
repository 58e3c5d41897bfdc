"""Checking a caller's values, and quoting them in the error."""

import operator
import reprlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 100


def quoted(value: object) -> str:
    """Return a value's `repr`, shortened if it is long."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # Python will not write out an int of thousands of digits
        return "a number too long to show"


def printable(text: str) -> str:
    """Spell out whatever would control a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def as_int(value: Any) -> int | None:
    """Return the int that a value such as NumPy's stands for. None for any other, or a bool."""
    with suppress(TypeError):
        return None if isinstance(value, bool) else operator.index(value)
    return None


def whole_number(name: str, value: object, allowed: range) -> int:
    """Return `value` as an int, or raise the error that names it and what is allowed."""
    number = value if type(value) is int else as_int(value)
    if number is not None and number in allowed:
        return number
    error = TypeError if number is None else ValueError
    span = f"from {allowed[0]} to {allowed[-1]}"
    raise error(f"{name} must be a whole number {span}, not {quoted(value)}")


def one_of(name: str, value: object, allowed: Sequence[str]) -> str:
    """Return the allowed word that is meant, whatever its case and the spaces around it."""
    if isinstance(value, str) and (word := value.strip().lower()) in allowed:
        return word
    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be {' or '.join(map(repr, allowed))}, not {quoted(value)}")
