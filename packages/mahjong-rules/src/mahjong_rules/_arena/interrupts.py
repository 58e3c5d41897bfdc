"""Ctrl-C, put off until it is safe.

Python raises `KeyboardInterrupt` between almost any two steps. Inside an executor or a future, that
can leave a lock held for good, and the executor's own threads then never end.
"""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

# A Ctrl-C that has waited this long is behind a call that blocks, so the next one is not put off.
_SECONDS_OF_PATIENCE = 1


@contextmanager
def ctrl_c_put_off() -> Iterator[Callable[[], None]]:
    """Let Ctrl-C take effect only when the function given is called, and at the end."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield lambda: None  # nothing can be raised here
        return
    pressed_at: float | None = None

    def allow(frame: FrameType | None = None) -> None:
        nonlocal pressed_at
        if pressed_at is not None:
            pressed_at = None
            handler(signal.SIGINT, frame)

    def on_press(number: int, frame: FrameType | None) -> None:
        nonlocal pressed_at
        if pressed_at is None:
            pressed_at = time.monotonic()
        elif time.monotonic() - pressed_at > _SECONDS_OF_PATIENCE:
            allow(frame)

    signal.signal(signal.SIGINT, on_press)
    try:
        yield allow
    finally:
        signal.signal(signal.SIGINT, handler)
        allow()
