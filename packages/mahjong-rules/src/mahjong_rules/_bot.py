"""The computer players."""

from dataclasses import dataclass

from mahjong_rules._chance import clean_seed, shuffled
from mahjong_rules._moves import Move, Win
from mahjong_rules._shape_play import best_for_shape
from mahjong_rules._target_play import Sight, best_for_targets
from mahjong_rules._tiles import whole_number
from mahjong_rules._view import View

_SIGHTS = {
    1: None,
    2: Sight(horizon=3, beyond_nearest=0),
    3: Sight(horizon=7, beyond_nearest=1),
}


@dataclass(frozen=True, slots=True)
class Bot:
    """A player whose move depends only on its level, its seed and the view.

    Level 1 plays for shape alone, blind to the 8-point minimum. Level 3 searches for hands worth
    8 points. Level 2 is that search made short-sighted. The seed decides between equal moves.
    """

    level: int = 2
    seed: str | int = 0

    def __post_init__(self) -> None:
        whole_number("level", self.level, range(1, len(_SIGHTS) + 1))
        clean_seed(self.seed)

    def choose(self, view: View) -> Move:
        """Return one of `view.legal`."""
        if not isinstance(view, View):
            raise TypeError(f"a bot needs a View, such as game.view(seat), not {view!r}")
        if not view.legal:
            raise ValueError(f"seat {view.seat} has no choice to make in this view")
        if Win() in view.legal:
            return Win()
        sight = _SIGHTS[self.level]
        moves = best_for_targets(view, sight) if sight else best_for_shape(view)
        occasion = f"{view.hand_number} {len(view.events)} {view.tiles}"
        return shuffled(moves, clean_seed(self.seed), occasion)[0]
