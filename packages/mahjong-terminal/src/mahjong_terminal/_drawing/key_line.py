"""Lines that list keys. A click on one is a press of it."""

from collections.abc import Sequence
from functools import cache

from mahjong_terminal._drawing.canvas import Drawing, beside, line, placed
from mahjong_terminal._drawing.palette import GOLD, QUIET
from mahjong_terminal._drawing.places import Key

_NAMES = {  # as shown, and as urwid has them
    **{"Return": "enter", "Esc": "esc", "Tab": "tab", "Space": " ", "? or g": "g"},
    **{"←": "left", "→": "right", "↑": "up", "↓": "down"},
}


def key_line(*keys: tuple[str, str]) -> Drawing:
    """List keys and what they do."""
    return beside((_entry(key, f" {does}") for key, does in keys), gap=3)


def keys_within(room: int, keys: Sequence[tuple[str, str]]) -> Drawing:
    """List keys. Short of room they close up, and from the last they go without what they do."""
    listed = key_line(*keys)
    for told in range(len(keys), -1, -1):
        if listed.width <= room:
            break
        entries = [_entry(key, f" {does}") for key, does in keys[:told]]
        if keys[told:]:
            entries.append(beside((_entry(key, "") for key, _ in keys[told:]), gap=1))
        listed = beside(entries, gap=2)
    return listed


@cache
def _entry(key: str, does: str) -> Drawing:
    if key in ("←→", "↑↓"):
        return beside([_entry(key[0], ""), _entry(key[1], does)])
    entry = line((key, GOLD), (does, QUIET))
    return placed(entry, Key(_NAMES.get(key, key))) if key in _NAMES or len(key) == 1 else entry
