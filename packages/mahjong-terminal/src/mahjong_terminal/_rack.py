"""The one order of the rack."""

from collections.abc import Iterable

from mahjong_terminal._tile_art import tile_number


def rack_order(
    tiles: Iterable[int | str], drawn: int | str | None = None
) -> tuple[tuple[int, ...], int | None]:
    """Return the tiles' numbers as they stand on the rack, and the position of the `drawn` one.

    The rack is sorted, except that the tile just drawn stands last. The drawing, the numbers under
    it, typed numbers and the cursor all take their order from here.

    >>> rack_order(["9m", "1m", "5m", "3m"], drawn="3m")
    ((0, 4, 8, 2), 3)
    """
    rack = sorted(map(tile_number, tiles))
    if drawn is None:
        return tuple(rack), None
    drawn = tile_number(drawn)
    if drawn not in rack:
        raise ValueError(f"the drawn tile {drawn!r} is not one of the tiles {rack}")
    rack.remove(drawn)
    return (*rack, drawn), len(rack)
