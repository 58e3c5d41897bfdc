"""The game where nothing of POSIX's is to be had, as on Windows."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the other tests show it here")

# What the standard library and the dependencies load for this system is loaded first. Then it all
# goes, and the package is imported into what is left.
AS_ON_WINDOWS = """
import argparse, errno, os, pathlib, select, shutil, signal, sys, types
import mahjong_rules, platformdirs, urwid.display.raw

for name in "fcntl", "grp", "pty", "pwd", "resource", "termios", "tty":
    sys.modules[name] = None
for name in dir(signal):
    if name.startswith("SIG") and name[3] != "_" and name not in ("SIGINT", "SIGTERM"):
        delattr(signal, name)
del os.fork, os.getuid, os.O_NONBLOCK, select.poll
select.select = None  # it takes only sockets
sys.platform = "win32"

def locking(descriptor, mode, size):
    if os.environ.get("LOCKED"):
        raise PermissionError(errno.EACCES, "Permission denied")
sys.modules["msvcrt"] = types.SimpleNamespace(locking=locking, LK_NBLCK=2)

def old_console(keyboard, *more, **options):
    assert keyboard is None, "there, urwid's input is a socket"
    raise RuntimeError("ConsoleMode set failed")
urwid.display.raw.Screen = old_console
sys.stdin.isatty = sys.stdout.isatty = lambda: True

from mahjong_terminal import main
main()
"""


def as_on_windows(*arguments, typed="", **environment):
    done = subprocess.run(
        [sys.executable, "-c", AS_ON_WINDOWS, *arguments],
        input=typed.encode(),
        capture_output=True,
        env=os.environ | {"TERM": ""} | environment,
        timeout=60,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_a_game_falls_back_to_lines_and_is_saved_resumed_and_locked(data_folder):
    status, shown, complaint = as_on_windows("--seed", "evening", typed="d n\nchow\nq\n")
    assert (status, complaint, "You chow 1m 2m 3m" in shown) == (1, "", True)
    (saved,) = data_folder.iterdir()
    saved.rename(data_folder / "my game.jsonl")
    status, shown, complaint = as_on_windows("--resume")
    assert (status, complaint) == (1, "")
    assert shown.endswith('To carry on: mahjong --resume "my game"\n')
    status, _, complaint = as_on_windows("--resume", LOCKED="1")
    assert (status, "being played elsewhere" in complaint) == (2, True)
