"""What the arena found, as values and as a table."""

import math
from collections import Counter
from dataclasses import dataclass, field
from operator import add

from mahjong_rules._arena.duplicate import Failure, Match, Tally
from mahjong_rules._arena.fouls import Sort
from mahjong_rules._checks import printable
from mahjong_rules._engine.walls import BOTZONE, STANDARD
from mahjong_rules._tiles import SEATS

_HANDS_A_WALL = len(SEATS)
_NONE_YET = (0,) * len(SEATS)
_LONGEST_DEED = 300


@dataclass(frozen=True, slots=True)
class Rating:
    """One player's `points` a hand, and the shares of hands that it won and dealt in.

    `error` is the standard error of `points`, taken over walls. One wall has none. `fouls` counts
    the hands that it lost by one, `crashes` and `timeouts` among them, and `first_foul` tells one.
    """

    player: str
    points: float
    error: float | None
    wins: float
    deal_ins: float
    fouls: int = 0
    crashes: int = 0
    timeouts: int = 0
    first_foul: str | None = None


@dataclass(frozen=True, slots=True)
class ArenaReport:
    """A rating for each player, in the order given. `draws` is the share of hands that were drawn.

    `str(report)` is a table.
    """

    seed: str
    book: str
    first_wall: int
    walls: int
    hands: int
    draws: float
    ratings: tuple[Rating, ...]
    table: str = STANDARD

    def __str__(self) -> str:
        width = max(len("player"), *(len(rating.player) for rating in self.ratings))
        walls = f"{self.walls} wall{'s' * (self.walls != 1)}"
        if self.first_wall:
            walls += f" from number {self.first_wall}"
        has_fouls = self.table == BOTZONE
        heading = f"{'player':<{width}}  points a hand  error    wins  deals in"
        lines = [heading + "  fouls" * has_fouls]
        for rating in self.ratings:
            error = "-" if rating.error is None else f"{rating.error:.2f}"
            lines.append(
                f"{rating.player:<{width}}  {rating.points:+13.2f}  {error:>5}"
                f"  {rating.wins:6.1%}  {rating.deal_ins:8.1%}" + f"  {rating.fouls:5}" * has_fouls
            )
        setting = f"seed {self.seed!r}, {self.book} book" + f", {self.table} table" * has_fouls
        lines.append(f"{walls}, {self.hands} hands, {self.draws:.1%} drawn; {setting}")
        for number, rating in enumerate(self.ratings, 1):
            if rating.fouls:
                illegal = rating.fouls - rating.crashes - rating.timeouts
                sorts = f"{illegal} illegal, {rating.crashes} crashed, {rating.timeouts} too slow"
                lines.append(f"player {number}: {sorts}. The first: {rating.first_foul}")
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Sums:
    """The walls so far, added up in whole numbers, so that a run of any length is exact and small.

    `squares` is of each wall's points, for their error. `fouls` are counted by player and sort.
    """

    walls: int = 0
    draws: int = 0
    points: tuple[int, ...] = _NONE_YET
    squares: tuple[int, ...] = _NONE_YET
    wins: tuple[int, ...] = _NONE_YET
    deal_ins: tuple[int, ...] = _NONE_YET
    fouls: Counter[tuple[int, Sort]] = field(default_factory=Counter)
    first_fouls: dict[int, Failure] = field(default_factory=dict)

    def plus(self, tally: Tally) -> "Sums":
        return Sums(
            self.walls + 1,
            self.draws + tally.draws,
            tuple(map(add, self.points, tally.points)),
            tuple(map(add, self.squares, (points**2 for points in tally.points))),
            tuple(map(add, self.wins, tally.wins)),
            tuple(map(add, self.deal_ins, tally.deal_ins)),
            self.fouls + Counter((failure.player, failure.foul.sort) for failure in tally.failures),
            {failure.player: failure for failure in reversed(tally.failures)} | self.first_fouls,
        )

    def report(self, match: Match, first_wall: int) -> ArenaReport:
        hands = self.walls * _HANDS_A_WALL
        ratings = tuple(
            Rating(
                entrant.name,
                self.points[player] / hands,
                self._error(player),
                self.wins[player] / hands,
                self.deal_ins[player] / hands,
                sum(count for (fouler, _), count in self.fouls.items() if fouler == player),
                self.fouls[player, "crash"],
                self.fouls[player, "timeout"],
                self._first_foul(player),
            )
            for player, entrant in enumerate(match.entrants)
        )
        draws = self.draws / hands
        return ArenaReport(
            match.seed, match.book, first_wall, self.walls, hands, draws, ratings, match.table
        )

    def _first_foul(self, player: int) -> str | None:
        if (first := self.first_fouls.get(player)) is None:
            return None
        return f"on wall {first.wall} it {printable(first.foul.deed[:_LONGEST_DEED])}"

    def _error(self, player: int) -> float | None:
        if (walls := self.walls) == 1:
            return None
        variance = (walls * self.squares[player] - self.points[player] ** 2) / (walls * (walls - 1))
        return math.sqrt(variance / walls) / _HANDS_A_WALL
