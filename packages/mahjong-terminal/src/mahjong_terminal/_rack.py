"""The one order of the rack."""

from collections.abc import Iterable


def rack_order(
    tiles: Iterable[int], drawn: int | None = None
) -> tuple[tuple[int, ...], int | None]:
    """Return the tiles as they stand on the rack, and the position of the `drawn` one among them.

    The rack is sorted, except that the tile just drawn stands last. The drawing, the numbers under
    it, typed numbers and the cursor all take their order from here.

    >>> rack_order([8, 0, 4, 2], drawn=2)
    ((0, 4, 8, 2), 3)
    """
    rack = sorted(tiles)
    if drawn is None:
        return tuple(rack), None
    if drawn not in rack:
        raise ValueError(f"the drawn tile {drawn!r} is not one of the tiles {rack}")
    rack.remove(drawn)
    return (*rack, drawn), len(rack)
