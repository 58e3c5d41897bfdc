"""Level 3's ranking of moves, with its reasons."""

from dataclasses import dataclass

from mahjong_rules._fans import FANS
from mahjong_rules._moves import Discard, Move, Win
from mahjong_rules._tiles import whole_number
from mahjong_rules._valuing import value_moves
from mahjong_rules._view import View, checked_view
from mahjong_rules._ways import Wait, Way, best_ways, waits


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a move leads to."""

    move: Move
    then: Discard | None
    """The throw that follows a chow or pung. The other fields describe the hand after it."""
    distance: int | None
    """To a hand worth 8: 0 is waiting and -1 a win. None if it would be over 6."""
    ways: tuple[Way, ...]
    """Best first. Each is the nearest with its leading fan; the best need not be the nearest."""
    waits: tuple[Wait, ...]
    points: float
    """The gain to expect from this hand."""
    win_chance: float
    deal_in_chance: float | None
    """That another seat wins on the throw, if there is one."""


def rank(view: View, *, ways: int = 3) -> tuple[Prospect, ...]:
    """Return a `Prospect` for each legal move, best first, with at most so many `ways`.

    Level 3 plays the first. A seat with no choice gets one prospect, whose move is `Pass()`.

    >>> from mahjong_rules import Game
    >>> view = Game(seed="evening").view(0)
    >>> {prospect.move for prospect in rank(view)} == set(view.legal)
    True
    """
    most = whole_number("ways", ways, range(len(FANS) + 1))
    prospects: list[Prospect] = []
    sight = 0  # as far as the best move's nearest target, and a tile more
    for move, then, hand, points, win_chance, danger in value_moves(checked_view(view)):
        if isinstance(move, Win):
            prospects.append(Prospect(move, None, -1, (), (), points, win_chance, None))
            continue
        if not sight:
            nearest, _ = best_ways(hand, 0, 0)
            sight = 2 + (nearest or 0)
        distance, found = best_ways(hand, sight, most)
        prospects.append(
            Prospect(move, then, distance, found, waits(hand), points, win_chance, danger)
        )
    return tuple(prospects)
