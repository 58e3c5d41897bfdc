"""The arena's players, from how they are named to an object that can play."""

import importlib
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from mahjong_rules._arena.program import Command
from mahjong_rules._bots.bot import Bot
from mahjong_rules._checks import as_int, printable, quoted
from mahjong_rules._engine.view import Chooser
from mahjong_rules._tiles import SEATS

Factory: TypeAlias = Callable[[], Chooser]
Maker: TypeAlias = int | str | Factory


@dataclass(frozen=True, slots=True)
class Entrant:
    """A player in a form that can be sent to a worker.

    `maker` is a level, a factory, the `module:name` of a factory to be sought from `folder`, or a
    command to be run there.
    """

    maker: Maker | Command
    folder: str = ""

    @property
    def name(self) -> str:
        if isinstance(self.maker, int):
            return f"level {self.maker}"
        if isinstance(self.maker, str):
            return self.maker
        if isinstance(self.maker, Command):
            return printable(self.maker.written)
        named = getattr(self.maker, "func", self.maker)  # a partial goes by its function
        return str(getattr(named, "__name__", type(named).__name__))

    def make(self, seed: str) -> Chooser:
        assert not isinstance(self.maker, Command)  # that makes a `Program`
        if isinstance(self.maker, int):
            return Bot(self.maker, seed)
        return _load(self.maker, self.folder)() if isinstance(self.maker, str) else self.maker()


def entrants_for(players: Iterable[Maker]) -> tuple[Entrant, ...]:
    """Check four players, or two that stand for one against three."""
    if isinstance(players, str | bytes) or not isinstance(players, Iterable):
        raise TypeError(f"players must be a list, such as [3, 2, 2, 2], not {quoted(players)}")
    makers = list(islice(players, len(SEATS) + 1))
    if len(makers) == 2:
        makers += makers[1:] * 2
    if len(makers) != len(SEATS):
        given = len(makers) if len(makers) < len(SEATS) else "more"
        raise ValueError(f"give four players, or two for one against three, not {given}")
    return tuple(map(entrant_for, makers))


def entrant_for(maker: Maker) -> Entrant:
    if isinstance(maker, str):
        if level := re.fullmatch(r"\s*(?:level[ _-]?)?(\d{1,9})\s*", maker, re.IGNORECASE):
            return entrant_for(int(level[1]))
        if command := Command.read(maker):
            return Entrant(command, str(Path.cwd()))
        name, folder = _clean_name(maker), str(Path.cwd())
        importlib.invalidate_caches()  # the file may be newer than this process
        _load(name, folder)
        return Entrant(name, folder)
    if callable(maker):
        return Entrant(maker)
    if (number := as_int(maker)) is None:
        raise TypeError(f"a player is a level, 'module:name' or a factory, not {quoted(maker)}")
    return Entrant(Bot(number).level)


def _clean_name(text: str) -> str:
    """Return `module:name`, also from a path such as `./bots/mine.py:Mine`."""
    path, _, name = (part.strip() for part in text.partition(":"))
    module = re.sub(r"[/\\]", ".", re.sub(r"^\.[/\\]|\.py$", "", path))
    if not all(re.fullmatch(r"[\w-]+", word) for word in f"{module}.{name}".split(".")):
        forms = "a level, cmd:COMMAND, or module:name as in mybot:MyBot"
        raise ValueError(f"a player is {forms}, not {quoted(text)}")
    return f"{module}:{name}"


def _load(text: str, folder: str) -> Factory:
    module_name, _, name = text.partition(":")
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        raise ValueError(f"cannot load {text!r}: {type(error).__name__}: {error}") from error
    try:
        factory: Factory = reduce(getattr, name.split("."), module)  # type: ignore[assignment]
    except AttributeError:
        where = getattr(module, "__file__", None) or module_name
        raise ValueError(f"cannot load {text!r}: {where!r} has no {name!r}") from None
    if not callable(factory):
        raise ValueError(f"{text!r} must be a class or function that makes a player")
    return factory
