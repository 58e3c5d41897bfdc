"""Rate four players against each other on the same walls."""

import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from numbers import Real

from mahjong_rules._arena.duplicate import Failure, Match
from mahjong_rules._arena.entrants import Entrant, Maker, entrants_for
from mahjong_rules._arena.program import Command
from mahjong_rules._arena.ratings import ArenaReport, Rating, Sums
from mahjong_rules._arena.workers import checked_executor, every_core, on_cores, on_executor
from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.chance import LONGEST_PARENT_SEED, clean_seed
from mahjong_rules._engine.walls import BOTZONE, STANDARD, table_named
from mahjong_rules._scoring.books import BOOKS, book_named

__all__ = ["ArenaInterrupted", "ArenaReport", "PlayerFailed", "Rating", "arena"]

_MOST_WALLS = 10**9
_MOST_WORKERS = 1024
_USUAL_TIME_LIMIT, _LONGEST_TIME_LIMIT = 6, 86_400  # the first is what Botzone gives to Python


class PlayerFailed(RuntimeError):
    """The `player` at that index raised or moved illegally, on that `wall` of that `seed`.

    The message says how to repeat it, and a note holds the player's traceback.
    """

    player: int
    seed: str
    wall: int


class ArenaInterrupted(KeyboardInterrupt):
    """Ctrl-C in the arena. `report` covers the walls that were finished, and is None if none."""

    report: ArenaReport | None


def arena(
    players: Iterable[Maker],
    *,
    walls: int = 1000,
    seed: str | int = "arena",
    first_wall: int = 0,
    book: str = BOOKS[0],
    table: str | None = None,
    time_limit: float | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> ArenaReport:
    """Play each wall in all four seatings, and rate the players.

    Give four players, or two for one against three. Each is a level, or a factory that makes an
    object with `choose(view)` for every hand: the factory itself, or its name as `"module:name"`.
    Or it is `"cmd:COMMAND"`, a program that speaks Botzone's protocol.

    `table` is one of `TABLES`: by default the standard one, or with a program Botzone's. There an
    illegal move, a crash or a move of over `time_limit` seconds costs 30 points and ends the hand.

    The walls go to `executor`, which may be a Dask client, or else to `workers` processes: by
    default, one for each core. The report does not depend on either. `progress` is called with the
    walls finished and `walls`.

    >>> [rating.points for rating in arena([1, 1, 1, 1], walls=1, workers=1).ratings]
    [0.0, 0.0, 0.0, 0.0]
    """
    walls = whole_number("walls", walls, range(1, _MOST_WALLS + 1))
    first_wall = whole_number("the first wall", first_wall, range(_MOST_WALLS + 1))
    if workers is not None:
        workers = whole_number("workers", workers, range(1, _MOST_WORKERS + 1))
    if executor is not None and workers is not None:
        raise ValueError("give workers or an executor, not both")
    if executor is not None:
        executor = checked_executor(executor)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of two numbers, not {quoted(progress)}")
    entrants = entrants_for(players)
    seed, table = clean_seed(seed, LONGEST_PARENT_SEED), _table_for(entrants, table)
    match = Match(entrants, seed, book_named(book), table, _seconds(time_limit, table))
    numbers = range(first_wall, first_wall + walls)
    if executor is None:
        tallies = on_cores(match.play_wall, numbers, workers or every_core())
    else:
        tallies = on_executor(match.play_wall, numbers, executor)

    # Walls are taken in order, so a failure and a stopped run's walls repeat as well.
    sums = Sums()
    try:
        with closing(tallies):
            for tally in tallies:
                if isinstance(tally, Failure):
                    raise _blame(match, tally)
                sums = sums.plus(tally)
                if progress:
                    progress(sums.walls, walls)
    except KeyboardInterrupt:
        stopped = ArenaInterrupted(f"stopped after {sums.walls} of {walls} walls")
        stopped.report = sums.report(match, first_wall) if sums.walls else None
        raise stopped from None
    return sums.report(match, first_wall)


def _table_for(entrants: Iterable[Entrant], asked: str | None) -> str:
    has_program = any(isinstance(entrant.maker, Command) for entrant in entrants)
    if asked is None:
        return BOTZONE if has_program else STANDARD
    if (table := table_named(asked)) != BOTZONE and has_program:
        raise ValueError(f"a cmd: player can play only at the {BOTZONE} table")
    return table


def _seconds(time_limit: float | None, table: str) -> float:
    if time_limit is None:
        return _USUAL_TIME_LIMIT
    if table != BOTZONE:
        raise ValueError(f"only the {BOTZONE} table has a time limit")
    is_number = isinstance(time_limit, Real) and not isinstance(time_limit, bool)
    if not (is_number and 0 < time_limit <= _LONGEST_TIME_LIMIT):
        error, wanted = ValueError if is_number else TypeError, f"at most {_LONGEST_TIME_LIMIT:,}"
        raise error(f"the time limit must be over 0 seconds and {wanted}, not {quoted(time_limit)}")
    return float(time_limit)


def _blame(match: Match, failure: Failure) -> PlayerFailed:
    wall, foul = failure.wall, failure.foul
    who = f"player {failure.player + 1} ({match.entrants[failure.player].name})"
    where = f"on wall {wall} of seed {match.seed!r}"
    error = PlayerFailed(f"{where}, {who} {foul.deed}\nTo repeat it: {_repeat(match, wall)}")
    error.player, error.seed, error.wall = failure.player, match.seed, wall
    if foul.trace:
        error.add_note(foul.trace.rstrip())
    return error


def _repeat(match: Match, wall: int) -> str:
    """Return the command that plays just this wall; or the call, if no shell could be given it."""
    makers = [entrant.maker for entrant in match.entrants]
    options = {"seed": match.seed, "first_wall": wall, "walls": 1, "workers": 1}
    if match.book != BOOKS[0]:
        options["book"] = match.book
    if any(map(callable, makers)) or not match.seed.isprintable():
        return f"arena(players, {', '.join(f'{key}={value!r}' for key, value in options.items())})"
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    words = [sys.executable or "python", "-m", "mahjong_rules", "arena", *map(str, makers), *flags]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
