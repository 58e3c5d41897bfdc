"""The arena's progress bar."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

_BAR_WIDTH, _USUAL_COLUMNS = 30, 80
_SECONDS_A_FRAME = 0.1


@contextmanager
def progress_bar(stream: TextIO, total: int) -> Iterator[Callable[[int, int], None] | None]:
    """Give a function that redraws one line, which is wiped at the end. None if no terminal."""
    if not stream.isatty():
        yield None
        return
    began, due = time.monotonic(), 0.0

    def write(text: str) -> None:
        room = _columns(stream) - 1
        print(f"\r{text:<{room}.{room}}\r", end="", file=stream, flush=True)

    def draw(done: int, total: int) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _SECONDS_A_FRAME
            minutes, seconds = divmod(round((now - began) * (total - done) / done), 60)
            bar = "#" * (_BAR_WIDTH * done // total)
            write(f"[{bar:.<{_BAR_WIDTH}}] {done}/{total} walls, {minutes}:{seconds:02} left")

    write(f"[{'.' * _BAR_WIDTH}] 0/{total} walls")
    try:
        yield draw
    finally:
        write("")


def _columns(stream: TextIO) -> int:
    try:
        return os.get_terminal_size(stream.fileno()).columns or _USUAL_COLUMNS
    except OSError:  # on Windows, NUL says that it is a terminal
        return _USUAL_COLUMNS
