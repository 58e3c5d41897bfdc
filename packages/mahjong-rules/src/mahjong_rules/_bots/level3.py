"""Level 3: order the moves by their expected points. The first is its move, and the hint."""

from mahjong_rules import _core
from mahjong_rules._bots.costs import with_true_costs
from mahjong_rules._bots.evaluator import Evaluation, Evaluator
from mahjong_rules._bots.level2 import best_for_targets
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._engine.events import Dealt
from mahjong_rules._engine.legal import score_now
from mahjong_rules._engine.moves import Move, Pass, Win
from mahjong_rules._engine.table import Table
from mahjong_rules._engine.view import View, impossible
from mahjong_rules._scoring.payments import payments
from mahjong_rules._scoring.score import MINIMUM

_TIE_BREAK = 0.05  # points


def best_move(view: View, now: SearchInput) -> Move:
    """Return the first of `evaluate_moves`, for a view that has a choice but no win."""
    return searched(Evaluator(view, now))[0].move


def searched(evaluator: Evaluator) -> list[Evaluation]:
    """Return each move but a win as the search sees it, best first."""
    view, now = evaluator.view, evaluator.now
    moves = [move for move in view.legal if not isinstance(move, Win)] or [Pass()]
    evaluated = list(map(evaluator.evaluate, moves))
    if view.legal and not any(evaluator.values):
        # The search found no win. Among equally safe moves, prefer those that level 2 would make.
        best = best_for_targets(view, now, _core.MAX_MISSING)
        evaluated = [
            one._replace(points=one.points + _TIE_BREAK * (one.move in best)) for one in evaluated
        ]
    return sorted(evaluated, key=lambda one: -one.points)


def evaluate_moves(view: View, now: SearchInput) -> list[Evaluation]:
    """Evaluate each legal move, best first. A seat with no choice gets a `Pass`."""
    if not view.legal and view.results and view.results[-1].hand_number == view.hand_number:
        return [Evaluation(Pass(), None, now, 0.0, 0.0)]  # the hand is over
    evaluator = Evaluator(view, now)
    evaluated = with_true_costs(evaluator, searched(evaluator)) if view.legal != (Win(),) else []
    if Win() not in view.legal:
        return evaluated
    # No move is rated above a win: the search's estimate of a bigger one is too uncertain.
    source = view.offer.seat if view.offer else None
    gain = payments(view.seat, source, _points_now(view))[view.seat]
    rest = (one._replace(points=min(one.points, gain)) for one in evaluated)
    return [Evaluation(Win(), None, now, gain, 1.0), *rest]


def _points_now(view: View) -> int:
    """Return what the win is worth: the least it can be, if the view lacks the hand's events."""
    if not view.events or not isinstance(view.events[0], Dealt):
        return MINIMUM
    try:
        worth = score_now(Table.after(view.events), view.seat)
    except Exception as error:  # a table trusts its events, and may fail on others in any way
        raise impossible("its events cannot have happened") from error
    return worth.total if worth else MINIMUM
