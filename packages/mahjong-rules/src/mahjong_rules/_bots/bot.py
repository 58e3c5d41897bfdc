"""The computer player. Each level has its own module beside this one."""

from dataclasses import dataclass

from mahjong_rules._bots.level1 import best_for_shape
from mahjong_rules._bots.level2 import best_for_targets
from mahjong_rules._bots.level3 import best_move
from mahjong_rules._bots.validation import checked_input
from mahjong_rules._checks import whole_number
from mahjong_rules._engine.chance import clean_seed, shuffled
from mahjong_rules._engine.moves import Move, Win
from mahjong_rules._engine.view import View

_LEVELS = range(1, 4)
_LEVEL_2_MAX_MISSING = 3


@dataclass(frozen=True, slots=True)
class Bot:
    """A player whose move depends only on its level, its seed and the view.

    Level 1 plays for shape alone, blind to the 8-point minimum, and level 2 for the nearest hands
    worth 8 points; the seed decides between their equal moves. Level 3 plays the top of `rank`.
    """

    level: int = 2
    seed: str | int = 0

    def __post_init__(self) -> None:
        whole_number("level", self.level, _LEVELS)
        clean_seed(self.seed)

    def choose(self, view: View) -> Move:
        """Return one of `view.legal`. A view with none, or an impossible one, is a `ValueError`."""
        now = checked_input(view)
        if not view.legal:
            raise ValueError(f"seat {view.seat} has no choice to make in this view")
        if Win() in view.legal:
            return Win()
        if self.level == 3:
            return best_move(view, now)
        if self.level == 2:
            moves = best_for_targets(view, now, _LEVEL_2_MAX_MISSING)
        else:
            moves = best_for_shape(view, now)
        situation = f"{view.hand_number} {len(view.events)} {view.tiles}"
        return shuffled(moves, clean_seed(self.seed), situation)[0]
