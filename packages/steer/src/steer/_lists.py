"""A cursor in a list."""

from collections.abc import Callable, Iterable, Mapping

from steer import _checks as check
from steer._checks import Item, Skip


def ring(count: int, at: int, delta: int, skip: Skip | None = None) -> int:
    """Move `delta` places round a list of `count` items, wrapping at the ends.

    From a skipped index the cursor carries on singly the same way. It stays at `at` if `count` or
    `delta` is 0, or if every index is skipped.

    >>> ring(5, 4, 1)
    0
    >>> ring(5, 0, 2, skip=lambda index: index in (2, 3))
    4
    """
    count, at, delta = _checked(count, at, delta, skip)
    if delta == 0:
        return at
    step = 1 if delta > 0 else -1
    return _unskipped(((at + delta + step * extra) % count for extra in range(count)), skip, at)


def clamp(count: int, at: int, delta: int, skip: Skip | None = None) -> int:
    """Move `delta` places along a list of `count` items, stopping at the ends.

    From a skipped index the cursor carries on singly the same way. It stays at `at` if that runs
    off an end, or if `count` or `delta` is 0.

    >>> clamp(5, 1, 10)
    4
    >>> clamp(5, 1, 10, skip=lambda index: index == 4)
    1
    """
    count, at, delta = _checked(count, at, delta, skip)
    if count == 0 or delta == 0:
        return at
    aim = min(max(at + delta, 0), count - 1)
    return _unskipped(range(aim, count) if delta > 0 else range(aim, -1, -1), skip, at)


def rest(items: Iterable[Item], accept: Callable[[Item, int], object] | None = None) -> int:
    """Return where to begin: the first item that `accept(item, index)` likes, else the first item.

    Both searches pass over a mapping with a true `"skip"` and an object whose `skip` is `True`.
    With nothing left the answer is 0.

    >>> rest([{"skip": True}, "a", "b"])
    1
    >>> rest(["a", "b"], lambda item, index: item == "b")
    1
    """
    check.callback("accept", accept)
    first_stop = None
    for index, item in enumerate(check.bounded("items", items)):
        if not _is_stop(item):
            continue
        if accept is None or accept(item, index):
            return index
        if first_stop is None:
            first_stop = index
    return first_stop or 0


def _is_stop(item: object) -> bool:
    if isinstance(item, Mapping) and item.get("skip"):
        return False
    # `is True`, because a method that happens to be called skip is true as well.
    return getattr(item, "skip", False) is not True


def _unskipped(indexes: Iterable[int], skip: Skip | None, otherwise: int) -> int:
    """Return the first of the indexes that is not skipped."""
    for index in check.bounded("skipped indexes", indexes):
        if skip is None or not skip(index):
            return index
    return otherwise


def _checked(count: int, at: int, delta: int, skip: Skip | None) -> tuple[int, int, int]:
    count = check.integer("count", count)
    if count < 0:
        raise ValueError(f"count must be 0 or more, not {count}")
    check.callback("skip", skip)
    return count, check.integer("at", at), check.integer("delta", delta)
