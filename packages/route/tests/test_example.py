import os
import select
import subprocess
import sys
from pathlib import Path

import pytest

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
pytest.importorskip("curses")

MAZE = Path(__file__).parents[1] / "examples" / "maze.py"
RIGHT, DOWN = b"\x1bOC", b"\x1bOB"


def test_the_walker_goes_to_the_pointer():
    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (8, 80))
    env = os.environ | {"TERM": "vt100", "LINES": "8", "COLUMNS": "80"}
    with subprocess.Popen([sys.executable, MAZE], stdin=terminal, stdout=terminal, env=env) as maze:
        try:
            # Tiles with odd coordinates are open in every maze.
            for text, keys in (b"At 1,1.", RIGHT * 2 + DOWN * 2 + b"\n"), (b"At 3,3.", b"q"):
                seen = b""
                while text not in seen:
                    assert select.select([keyboard], [], [], 30)[0], f"no {text} in {seen}"
                    seen += os.read(keyboard, 4096)
                os.write(keyboard, keys)
            for _ in range(200):  # macOS holds an exit up until the last output has been read
                if maze.poll() is None and select.select([keyboard], [], [], 0.1)[0]:
                    os.read(keyboard, 4096)
            assert maze.poll() == 0
        finally:
            maze.kill()
            os.close(keyboard)
            os.close(terminal)
