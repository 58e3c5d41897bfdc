"""The one order of the rack."""

from collections.abc import Iterable

import steer
from mahjong_rules import TILE_NAMES, Discard, View
from mahjong_terminal._drawing.tiles import tile_number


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
    if (last := tile_number(drawn)) not in rack:
        names = " ".join(TILE_NAMES[tile] for tile in rack)
        raise ValueError(f"the drawn {TILE_NAMES[last]} is not one of the tiles [{names}]")
    rack.remove(last)
    return (*rack, last), len(rack)


def tile_at(view: View, cursor: int | None) -> int:
    """Return the tile at a rack position, or with no cursor the last one."""
    return rack_order(view.tiles, view.drawn)[0][-1 if cursor is None else cursor]


def pointed_tile(view: View, cursor: int | None) -> int | None:
    """Return the tile that is about to be discarded, or None if it is no time to discard."""
    return tile_at(view, cursor) if view.legal and not view.offer else None


def step_along(view: View, cursor: int, delta: int) -> int:
    """Return the next position whose tile may be discarded, wrapping at the ends."""
    rack, _ = rack_order(view.tiles, view.drawn)
    return steer.ring(len(rack), cursor, delta, lambda at: Discard(rack[at]) not in view.legal)


def position_of(view: View, kind: int) -> int:
    """Return the rack position of the rightmost tile of a kind."""
    rack, _ = rack_order(view.tiles, view.drawn)
    return len(rack) - 1 - rack[::-1].index(kind)
