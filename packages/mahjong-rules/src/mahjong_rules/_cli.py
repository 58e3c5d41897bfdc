"""`python -m mahjong_rules`: its arguments, its complaints and its exit status."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from mahjong_rules._checks import printable
from mahjong_rules._engine.walls import TABLES
from mahjong_rules._scoring.books import BOOKS

_FAILED, _BAD_INPUT, _INTERRUPTED = 1, 2, 128 + signal.SIGINT
_LONGEST_COMPLAINT = 500
_PLAYER = "a level from 1 to 3, or module:name of a class or function that makes a player"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see --help)")


def _arena_parser() -> _Parser:
    parser = _Parser(
        "python -m mahjong_rules arena",
        description="Rate four players. Each wall is played in all four seatings.",
        epilog="Exit status: 1 if a player fails at the standard table, 2 for bad input.",
        allow_abbrev=False,
    )
    add, place = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=f"{_PLAYER}; or cmd:COMMAND, a program that speaks Botzone's protocol."
        " Give four, or two for one against three",
    )
    add("--walls", type=int, default=1000, metavar="N", help="walls to play (default: 1000)")
    add("--seed", default="arena", metavar="TEXT", help="fixes the walls (default: arena)")
    add("--first-wall", type=int, default=0, metavar="N", help="where to start (default: 0)")
    add("--book", default=BOOKS[0], help=f"{' or '.join(BOOKS)} (default: {BOOKS[0]})")
    add("--table", help=f"{' or '.join(TABLES)} (default: {TABLES[0]}, unless a player is cmd:)")
    add("--time-limit", type=float, metavar="SECONDS", help="for a move at botzone (default: 6)")
    add("--json", action="store_true", help="print JSON, not a table")
    place("--workers", type=int, metavar="N", help="processes (default: one for each core)")
    place("--scheduler", metavar="ADDRESS", help="play on the Dask cluster at this address")
    return parser


def _botzone_parser() -> _Parser:
    parser = _Parser(
        "python -m mahjong_rules botzone",
        description="Play by Botzone's protocol, simple or JSON, on standard input and output."
        " It is for local judges: the Botzone site cannot run this package.",
        epilog="Exit status: 1 if the player fails, 2 for bad input or a malformed request.",
        allow_abbrev=False,
    )
    add, who = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    who("player", nargs="?", metavar="PLAYER", help=f"{_PLAYER} (default: 3)")
    who("--level", type=int, metavar="N", help="the same as a PLAYER of that level")
    add("--once", action="store_true", help="give one answer and exit, not asking to keep running")
    return parser


def _main_parser() -> _Parser:
    parser = _Parser(
        "python -m mahjong_rules",
        description="Rate bots in the arena, or play for a Botzone judge. Each has its own --help.",
    )
    parser.add_argument("command", type=str.lower, choices=("arena", "botzone"))
    return parser


def run(argv: Sequence[str]) -> int:
    """Run a command, and return its exit status."""
    try:
        command = _main_parser().parse_args(argv[:1]).command
        return _arena(argv[1:]) if command == "arena" else _botzone(argv[1:])
    except ValueError as error:
        _complain(" ".join(str(error).splitlines()))
        return _BAD_INPUT
    except KeyboardInterrupt as stopped:
        _complain(str(stopped) or "stopped")
        return _INTERRUPTED


# Each command loads only its own modules: Botzone may start a bot afresh for every request.


def _arena(argv: Sequence[str]) -> int:
    asked = _arena_parser().parse_intermixed_args(argv)
    from mahjong_rules._arena.command import rate
    from mahjong_rules._arena.run import PlayerFailed

    try:
        rate(asked)
    except PlayerFailed as error:
        for trace in getattr(error, "__notes__", ()):
            _say(*trace.split("\n"))
        cause, _, repeat = str(error).rpartition("\n")
        _complain(cause)
        _say(repeat)
        return _FAILED
    except (ValueError, BrokenPipeError):
        raise
    except Exception as error:  # each kind of executor has its own word for a lost worker
        _complain(f"the run broke off: {type(error).__name__}: {error}")
        return _FAILED
    return 0


def _botzone(argv: Sequence[str]) -> int:
    asked = _botzone_parser().parse_args(argv)
    from mahjong_rules._arena.contest import enter
    from mahjong_rules._arena.fouls import Foul

    player = next(each for each in (asked.player, asked.level, 3) if each is not None)
    try:
        enter(player, once=asked.once)
    except Foul as foul:
        _say(*foul.trace.splitlines())
        _complain(f"the player {foul.deed}")
        return _FAILED
    return 0


def _complain(cause: str) -> None:
    if len(cause) > _LONGEST_COMPLAINT:  # its start names the input, and its end the fault
        half = _LONGEST_COMPLAINT // 2
        cause = f"{cause[:half]} ... {cause[-half:]}"
    _say(f"mahjong_rules: {cause}")


def _say(*lines: str) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr)


def main() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a seed or a name may be any text
    try:
        status = run(sys.argv[1:])
    except BrokenPipeError:  # nobody is listening, and Python would say so as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _FAILED
    if status == _INTERRUPTED and os.name == "posix":
        # A shell's loop stops only if the signal itself ends the process.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
    sys.exit(status)
