"""Rate four players against each other on the same walls."""

import shlex
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing

from mahjong_rules._arena.duplicate import Failure, Match, Tally
from mahjong_rules._arena.entrants import Entry, entrants_for
from mahjong_rules._arena.ratings import ArenaReport, Rating, report_on
from mahjong_rules._arena.workers import every_core, on_cores, on_executor
from mahjong_rules._books import BOOKS, book_named
from mahjong_rules._chance import clean_seed
from mahjong_rules._tiles import whole_number

__all__ = ["ArenaInterrupted", "ArenaReport", "PlayerFailed", "Rating", "arena"]

_MOST_WALLS = 10**9
_MOST_WORKERS = 1024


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
    players: Iterable[Entry],
    *,
    walls: int = 1000,
    seed: str | int = "arena",
    first_wall: int = 0,
    book: str = "chinese",
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> ArenaReport:
    """Play each wall in all four seatings, and rate the players.

    Give four players, or two for one against three. Each is a level, or a factory that makes an
    object with `choose(view)` for every hand: the factory itself, or its name as `"module:name"`.

    The walls go to `executor`, or else to `workers` processes: by default, one for each core. The
    report does not depend on either. `progress` is called with the walls finished and `walls`.

    >>> [rating.points for rating in arena([1, 1, 1, 1], walls=1, workers=1).ratings]
    [0.0, 0.0, 0.0, 0.0]
    """
    walls = whole_number("walls", walls, range(1, _MOST_WALLS + 1))
    first_wall = whole_number("the first wall", first_wall, range(_MOST_WALLS + 1))
    if workers is not None:
        workers = whole_number("workers", workers, range(1, _MOST_WORKERS + 1))
    if executor is not None and workers is not None:
        raise ValueError("give workers or an executor, not both")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures.Executor, not {executor!r}")
    match = Match(entrants_for(players), clean_seed(seed), book_named(book))
    numbers = range(first_wall, first_wall + walls)
    if executor is None:
        outcomes = on_cores(match.play_wall, numbers, workers or every_core())
    else:
        outcomes = on_executor(match.play_wall, numbers, executor)

    # Outcomes are taken in order, so a failure and a stopped run's walls repeat as well.
    tallies: list[Tally] = []
    try:
        with closing(outcomes):
            for outcome in outcomes:
                if isinstance(outcome, Failure):
                    raise _blame(match, numbers[len(tallies)], outcome)
                tallies.append(outcome)
                if progress:
                    progress(len(tallies), walls)
    except KeyboardInterrupt:
        stopped = ArenaInterrupted(f"stopped after {len(tallies)} of {walls} walls")
        stopped.report = report_on(match, first_wall, tallies) if tallies else None
        raise stopped from None
    return report_on(match, first_wall, tallies)


def _blame(match: Match, wall: int, failure: Failure) -> PlayerFailed:
    who = f"player {failure.player + 1} ({match.entrants[failure.player].name})"
    where = f"on wall {wall} of seed {match.seed!r}"
    error = PlayerFailed(f"{where}, {who} {failure.deed}\nTo repeat it: {_repeat(match, wall)}")
    error.player, error.seed, error.wall = failure.player, match.seed, wall
    if failure.trace:
        error.add_note(failure.trace.rstrip())
    return error


def _repeat(match: Match, wall: int) -> str:
    """Return the command that plays just this wall; or the call, if a factory has no name."""
    makers = [entrant.maker for entrant in match.entrants]
    options = {"seed": match.seed, "first_wall": wall, "walls": 1, "workers": 1}
    if match.book != BOOKS[0]:
        options["book"] = match.book
    if any(map(callable, makers)):
        return f"arena(players, {', '.join(f'{key}={value!r}' for key, value in options.items())})"
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    python = sys.executable or "python"
    return shlex.join([python, "-m", "mahjong_rules", "arena", *map(str, makers), *flags])
