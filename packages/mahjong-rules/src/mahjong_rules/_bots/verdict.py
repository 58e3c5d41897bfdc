"""What a move cost by level 3's ranking, and whether that makes it a mistake."""

from dataclasses import dataclass

from mahjong_rules._bots.ranking import Prospect, rank
from mahjong_rules._engine.moves import Move
from mahjong_rules._engine.view import View

LEAST_MISTAKE = 1.0  # points: about 2 in 100 of the chance to win, which the ranking cannot resolve


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move beside the best one. Neither prospect lists ways."""

    played: Prospect
    best: Prospect

    @property
    def cost(self) -> float:
        """The points that the move gave up, on average."""
        return max(0.0, self.best.points - self.played.points)

    @property
    def is_mistake(self) -> bool:
        """False for a move that is near enough to the best."""
        return self.cost >= LEAST_MISTAKE


def judge(view: View, move: Move) -> Verdict:
    """Judge one of `view.legal` by what the view shows, and not by how things turned out."""
    ranking = rank(view, ways=0)
    if move not in view.legal:
        raise ValueError(f"{move!r} is not one of this view's legal moves")
    return Verdict(next(each for each in ranking if each.move == move), ranking[0])
