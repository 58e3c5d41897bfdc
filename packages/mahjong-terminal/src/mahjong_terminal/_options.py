"""The options, defined once for the command line, `Terminal` and launchers."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from mahjong_terminal._text import width


class Option(NamedTuple):
    name: str
    type: Literal["integer", "switch", "text"]
    help: str
    allowed: range = range(0)
    metavar: str = ""


_ALL = [
    Option("level", "integer", "the bots' strength (default: 2)", range(1, 4)),
    Option("seat", "integer", "where you sit; 0 is the first dealer (default: 0)", range(4)),
    Option("glyphs", "switch", "show Unicode mahjong tiles on the faces"),
    Option("auto", "switch", "let a bot take your seat, and watch"),
    Option(
        "seed", "text", "fixes every wall (default: a fresh one, which is shown)", metavar="TEXT"
    ),
    Option("hands", "integer", "how many hands to play (default: 16)", range(1, 17)),
    Option("names", "text", "the four names in turn order, yours first", metavar="A,B,C,D"),
    Option("ascii", "switch", "write only ASCII (default: where the output is not UTF-8)"),
    Option("colour", "switch", "use colour (default: on a terminal, unless NO_COLOR is set)"),
    Option("clear", "switch", "wipe the screen for each table; off, the game scrolls by in lines"),
    Option("pick", "switch", "point at tiles, full screen; off, every move is typed in lines"),
]
OPTIONS = {option.name: option for option in _ALL}
_FOR_LAUNCHERS = "level", "seat", "glyphs", "auto", "seed"


def options() -> list[dict[str, Any]]:
    """Describe the options that a launcher's form should offer. Each is the flag `--NAME`."""
    return [
        {"name": option.name, "help": option.help, "type": option.type}
        | ({"min": option.allowed[0], "max": option.allowed[-1]} if option.allowed else {})
        for option in map(OPTIONS.__getitem__, _FOR_LAUNCHERS)
    ]


def checked_number(name: str, value: object) -> int:
    allowed = OPTIONS[name].allowed
    if isinstance(value, bool) or not isinstance(value, int) or value not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}"
        raise ValueError(f"{name} must be a whole number from {span}, not {value!r}")
    return value


def checked_names(names: str | Sequence[str]) -> list[str]:
    given = names.split(",") if isinstance(names, str) else list(names)
    tidy = [" ".join(str(name).split()) for name in given]
    if len(tidy) != 4 or not all(map(width, tidy)):
        raise ValueError(f"names must be four, yours first, as in You,Ada,Bram,Cho, not {names!r}")
    return tidy
