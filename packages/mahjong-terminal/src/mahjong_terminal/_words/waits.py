"""What a waiting hand can win on, in a line."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from mahjong_rules import MINIMUM, Wait
from mahjong_terminal._drawing.canvas import ROOM, Drawing, beside, fitting, line, phrase
from mahjong_terminal._drawing.palette import WARNING
from mahjong_terminal._drawing.tiles import tile_names


def can_win(wait: Wait) -> bool:
    return wait.on_discard.is_legal or wait.self_drawn.is_legal


def _grade(wait: Wait) -> tuple[bool, bool]:
    """Order waits: those that win on a discard, then only self-drawn, then not at all."""
    return not wait.on_discard.is_legal, not can_win(wait)


def _worth(waits: Sequence[Wait]) -> Drawing:
    """Say what some tiles win. They are of one grade, but their points may differ."""
    first, tiles = waits[0], tile_names(wait.kind for wait in waits)
    only_drawn = can_win(first) and not first.on_discard.is_legal
    least, *more = sorted({(w.self_drawn if only_drawn else w.on_discard).total for w in waits})
    points = f"{least}-{more[-1]}" if more else least
    if not can_win(first):
        return phrase(tiles, (f" only {points}", WARNING))
    copies = sum(wait.unseen for wait in waits)
    left = f" ({copies} left)" if copies else (" (0 left)", WARNING)
    worth = (f" {points} only if self-drawn", WARNING) if only_drawn else f" {points} points"
    return phrase(tiles, worth, left)


def _listed(parts: Iterable[Drawing]) -> Drawing:
    return beside([piece for part in parts for piece in (line(", "), part)][1:])


def _grouped(waits: Sequence[Wait], key: Callable[[Wait], Hashable]) -> Drawing:
    groups: dict[Hashable, list[Wait]] = {}
    for wait in sorted(waits, key=_grade):
        groups.setdefault((_grade(wait), key(wait)), []).append(wait)
    return phrase("waiting: ", _listed(map(_worth, groups.values())))


def waiting(waits: Sequence[Wait], room: int = ROOM) -> Drawing:
    """Say `waiting: 5m 8 points (2 left), 2m only 4`, with the tiles that win first."""
    wordings = [
        _grouped(waits, lambda wait: wait.kind),
        _grouped(waits, lambda wait: wait.on_discard.total),
        _grouped(waits, lambda wait: None),
    ]
    live = [wait for wait in waits if wait.unseen]
    if winners := [wait.kind for wait in live if wait.on_discard.is_legal]:
        wordings += [phrase("waiting on ", tile_names(winners)), line("waiting")]
    elif any(map(can_win, live)):
        wordings += [line(("waiting to self-draw", WARNING))]
    elif any(map(can_win, waits)):
        wordings += [line(("waiting, none left", WARNING))]
    else:
        warning = f": under {MINIMUM} points, so it cannot win"
        wordings = [phrase(words, (warning, WARNING)) for words in wordings] + wordings
        wordings += [line((f"waiting, but under {MINIMUM}", WARNING))]
    return fitting(room, *wordings)
