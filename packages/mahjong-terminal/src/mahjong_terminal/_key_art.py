"""Lines that list keys. A click on one is a press of it."""

from collections.abc import Sequence
from functools import cache

from mahjong_terminal._drawing import Drawing, beside, line, placed
from mahjong_terminal._palette import GOLD, QUIET
from mahjong_terminal._places import Key

_NAMES = {
    **{"Return": "enter", "Esc": "esc", "Tab": "tab", "Space": " ", "? or g": "g"},
    **{"←": "left", "→": "right", "↑": "up", "↓": "down"},
}


def key_line(*keys: tuple[str, str]) -> Drawing:
    """List keys and what they do."""
    return beside((_entry(key, f" {does}") for key, does in keys), gap=3)


def keys_within(room: int, keys: Sequence[tuple[str, str]]) -> Drawing:
    """List keys. Short of room they close up, and then go without what they do."""
    for gap in 3, 2:
        listed = beside((_entry(key, f" {does}") for key, does in keys), gap)
        if listed.width <= room:
            return listed
    return beside((_entry(key, "") for key, _ in keys), gap=1)


@cache
def _entry(key: str, does: str) -> Drawing:
    if key in ("←→", "↑↓"):
        return beside([_entry(key[0], ""), _entry(key[1], does)])
    entry = line((key, GOLD), (does, QUIET))
    return placed(entry, Key(_NAMES.get(key, key))) if key in _NAMES or len(key) == 1 else entry
