"""Key names as directions."""

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def way(key: object) -> tuple[int, int] | None:
    """Return the `(dx, dy)` of `"up"`, `"down"`, `"left"` or `"right"`, and `None` for all else.

    >>> way("up"), way("enter")
    ((0, -1), None)
    """
    return ARROWS.get(key) if isinstance(key, str) else None
