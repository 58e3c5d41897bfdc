import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
pytest.importorskip("curses")

BOARD = Path(__file__).parents[1] / "examples" / "board.py"
UP, DOWN, RIGHT, LEFT = b"\x1bOA", b"\x1bOB", b"\x1bOC", b"\x1bOD"
LOCAL_FLAGS = 3  # their place among a terminal's modes


class Board:
    """The example, running on a pseudo-terminal."""

    def __init__(self):
        self.keyboard, self.terminal = os.openpty()
        termios.tcsetwinsize(self.terminal, (24, 80))
        self.modes_before = self.modes()
        env = {name: os.environ[name] for name in os.environ.keys() - {"LINES", "COLUMNS"}}
        self.process = subprocess.Popen(
            [sys.executable, BOARD],
            stdin=self.terminal,
            stdout=self.terminal,
            env=env | {"TERM": "vt100"},
            # A background job inherits an ignored SIGINT.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def expect(self, text):
        """Wait for `text`. Curses sends only what changed, so it must differ from the old text."""
        seen = b""
        while text.encode() not in seen:
            assert select.select([self.keyboard], [], [], 20)[0], f"no {text!r} in {seen!r}"
            seen += os.read(self.keyboard, 4096)

    def press(self, keys):
        os.write(self.keyboard, keys)

    def resize(self, lines, columns):
        termios.tcsetwinsize(self.terminal, (lines, columns))
        self.process.send_signal(signal.SIGWINCH)

    def ended_cleanly(self):
        for _ in range(200):  # macOS holds an exit up until the last output has been read
            if self.process.poll() is None and select.select([self.keyboard], [], [], 0.1)[0]:
                os.read(self.keyboard, 4096)
        return self.process.poll() == 0 and self.modes() == self.modes_before

    def modes(self):
        modes = termios.tcgetattr(self.terminal)
        modes[LOCAL_FLAGS] &= ~termios.PENDIN  # macOS sets that one itself
        return modes


@pytest.fixture
def board():
    board = Board()
    try:
        board.expect("Gate. The key is in the Tower.")
        yield board
    finally:
        board.process.kill()
        board.process.wait()
        os.close(board.keyboard)
        os.close(board.terminal)


def test_a_locked_room_is_passed_over_until_the_key_is_found(board):
    board.press(UP + RIGHT)
    board.expect("Pantry.")
    board.press(LEFT + UP + DOWN + RIGHT)
    board.expect("Cell.")
    board.press(b"q")
    assert board.ended_cleanly()


def test_it_survives_a_tiny_window_and_an_interrupt(board):
    board.resize(2, 20)
    board.expect("too small")
    board.resize(40, 120)
    board.expect("Gate.")
    board.press(RIGHT)
    board.expect("Stable.")
    board.process.send_signal(signal.SIGINT)
    assert board.ended_cleanly()
