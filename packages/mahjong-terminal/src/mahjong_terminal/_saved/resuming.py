"""Which saved games can be carried on, and with which options."""

import os
from collections.abc import Mapping

from mahjong_terminal._options import checked_names, checked_number
from mahjong_terminal._saved.folder import SavedGame, latest, named, refusing

_THE_GAMES_OWN = "seed", "level", "seat", "hands", "book", "names", "auto"


def check_resume(asked: Mapping[str, object]) -> None:
    """Refuse the options that a saved game has already settled."""
    for name in _THE_GAMES_OWN:
        if "resume" in asked and asked.get(name, False) is not False:
            raise ValueError(f"--resume carries a game on as it was, so it takes no --{name}")


def resumable(which: bool | str | os.PathLike[str]) -> SavedGame:
    """Return the game named, or for True the latest that is unfinished."""
    saved = latest(unfinished=True) if isinstance(which, bool) else named(which)
    finished = saved.record.finished  # asked first: a replay restores a last result that was torn
    saved.replay()
    with refusing(saved.path):
        if finished:
            raise ValueError("that game is finished: mahjong review opens it")
        checked_number("level", saved.record.level)
        checked_names(saved.record.names)
    return saved
