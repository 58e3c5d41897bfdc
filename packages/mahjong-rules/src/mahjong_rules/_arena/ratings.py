"""What the arena found, as values and as a table."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from mahjong_rules._arena.duplicate import Match, Tally
from mahjong_rules._tiles import SEATS

_HANDS_A_WALL = len(SEATS)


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


def report_on(match: Match, first_wall: int, tallies: Sequence[Tally]) -> ArenaReport:
    walls, hands = len(tallies), len(tallies) * _HANDS_A_WALL
    ratings = []
    for player, entrant in enumerate(match.entrants):
        points = [tally.points[player] for tally in tallies]
        error = statistics.stdev(points) / _HANDS_A_WALL / walls**0.5 if walls > 1 else None
        wins = sum(tally.wins[player] for tally in tallies)
        deal_ins = sum(tally.deal_ins[player] for tally in tallies)
        ratings.append(
            Rating(entrant.name, sum(points) / hands, error, wins / hands, deal_ins / hands)
        )
    draws = sum(tally.draws for tally in tallies) / hands
    return ArenaReport(match.seed, match.book, first_wall, walls, hands, draws, tuple(ratings))
