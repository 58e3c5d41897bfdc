"""What the arena found, as values and as a table."""

import math
from dataclasses import dataclass
from operator import add

from mahjong_rules._arena.duplicate import Match, Tally
from mahjong_rules._tiles import SEATS

_HANDS_A_WALL = len(SEATS)
_NONE_YET = (0,) * len(SEATS)


@dataclass(frozen=True, slots=True)
class Rating:
    """One player's `points` a hand, and the shares of hands that it won and dealt in.

    `error` is the standard error of `points`, taken over walls. One wall has none.
    """

    player: str
    points: float
    error: float | None
    wins: float
    deal_ins: float


@dataclass(frozen=True, slots=True)
class ArenaReport:
    """A rating for each player, in the order given. `draws` is the share of hands nobody won.

    `str(report)` is a table.
    """

    seed: str
    book: str
    first_wall: int
    walls: int
    hands: int
    draws: float
    ratings: tuple[Rating, ...]

    def __str__(self) -> str:
        width = max(len("player"), *(len(rating.player) for rating in self.ratings))
        walls = f"{self.walls} wall{'s' * (self.walls != 1)}"
        if self.first_wall:
            walls += f" from number {self.first_wall}"
        lines = [f"{'player':<{width}}  points a hand  error    wins  deals in"]
        for rating in self.ratings:
            error = "-" if rating.error is None else f"{rating.error:.2f}"
            lines.append(
                f"{rating.player:<{width}}  {rating.points:+13.2f}  {error:>5}"
                f"  {rating.wins:6.1%}  {rating.deal_ins:8.1%}"
            )
        setting = f"seed {self.seed!r}, {self.book} book"
        return "\n".join(
            [*lines, f"{walls}, {self.hands} hands, {self.draws:.1%} drawn; {setting}"]
        )


@dataclass(frozen=True, slots=True)
class Sums:
    """The walls so far, added up in whole numbers, so that a run of any length is exact and small.

    `squares` is of each wall's points, for their error.
    """

    walls: int = 0
    draws: int = 0
    points: tuple[int, ...] = _NONE_YET
    squares: tuple[int, ...] = _NONE_YET
    wins: tuple[int, ...] = _NONE_YET
    deal_ins: tuple[int, ...] = _NONE_YET

    def plus(self, tally: Tally) -> "Sums":
        return Sums(
            self.walls + 1,
            self.draws + tally.draws,
            tuple(map(add, self.points, tally.points)),
            tuple(map(add, self.squares, (points**2 for points in tally.points))),
            tuple(map(add, self.wins, tally.wins)),
            tuple(map(add, self.deal_ins, tally.deal_ins)),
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
            )
            for player, entrant in enumerate(match.entrants)
        )
        draws = self.draws / hands
        return ArenaReport(match.seed, match.book, first_wall, self.walls, hands, draws, ratings)

    def _error(self, player: int) -> float | None:
        if (walls := self.walls) == 1:
            return None
        variance = (walls * self.squares[player] - self.points[player] ** 2) / (walls * (walls - 1))
        return math.sqrt(variance / walls) / _HANDS_A_WALL
