"""The `mahjong` command."""

import argparse
import errno
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from mahjong_terminal._end_art import leaders
from mahjong_terminal._options import OPTIONS
from mahjong_terminal._signals import Signalled, shell_status
from mahjong_terminal._terminal import Terminal
from mahjong_terminal._text import cut, to_ascii

_WON, _LOST, _BAD_USAGE = 0, 1, 2
_LONGEST_CAUSE = 300


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def _parser() -> _Parser:
    parser = _Parser(
        prog="mahjong",
        usage="mahjong [--level 1..3] [--seat 0..3] [--hands 1..16] [--seed TEXT] [options]",
        description="Play Chinese Official mahjong (MCR) against three bots.",
        epilog="Exit status: 0 if you won, 1 if you lost or stopped, 2 for a bad option.",
        argument_default=argparse.SUPPRESS,
        allow_abbrev=False,
        add_help=False,
    )
    for name, kind, text, allowed, metavar in OPTIONS.values():
        how: dict[str, Any] = {"metavar": metavar}
        if kind == "switch":
            how = {"action": argparse.BooleanOptionalAction}
        elif kind == "integer":
            how = {"type": _number, "metavar": f"{allowed[0]}..{allowed[-1]}"}
        parser.add_argument(f"--{name}", *["--color"] * (name == "colour"), help=text, **how)
    parser.add_argument("-h", "--help", action="store_true", help="show this help")
    parser.add_argument("--version", action="store_true", help="show the version")
    return parser


def _number(text: str) -> int | str:
    """Leave what is no number for `Terminal` to refuse, in the same words as one out of range."""
    try:
        return int(text)
    except ValueError:
        return text


def _complain(cause: object, usage: str = "") -> None:
    if sys.stderr:
        sys.stderr.write(f"mahjong: {to_ascii(cut(str(cause), _LONGEST_CAUSE))}\n{usage}")


def run(argv: Sequence[str] | None = None) -> int:
    """Run the whole command with these arguments, and return its exit status.

    It never exits the process, and leaves the terminal and the signal handlers as it found them.
    Ctrl-C comes through as `KeyboardInterrupt`.
    """
    try:
        return _run(argv)
    except Signalled as signalled:
        return shell_status(signalled.number)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EIO):  # a closed pipe or terminal needs no word
            _complain(error)
        return _LOST


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    try:
        asked = vars(parser.parse_args(argv))
        if "help" in asked or "version" in asked:
            print(parser.format_help() if "help" in asked else _version(), end="", flush=True)
            return 0
        terminal = Terminal(**asked)
    except ValueError as error:
        _complain(error, parser.format_usage())
        return _BAD_USAGE
    game = terminal.start()
    won = asked.get("auto") or terminal.seat in leaders(game.totals)
    return _WON if game.finished and won else _LOST


def _version() -> str:
    from importlib.metadata import version  # slow to load

    return f"mahjong {version('mahjong-terminal')}\n"


def main() -> NoReturn:
    """Run the command as a process."""
    try:
        status = run()
    except KeyboardInterrupt:
        status = shell_status(signal.SIGINT)
        if os.name == "posix":  # a shell's loop stops only if the signal itself ends the process
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.raise_signal(signal.SIGINT)
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:  # nobody is listening, and Python would say so as it exits
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)
