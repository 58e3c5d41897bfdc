"""What the review says of a decision. Only `on_the_best` gives the better move away."""

from typing import assert_never

from mahjong_rules import (
    MINIMUM,
    Chow,
    Decision,
    Discard,
    Discarded,
    Kong,
    Move,
    Pass,
    Pung,
    Verdict,
    View,
    Win,
)
from mahjong_terminal._drawing.canvas import ROOM, Drawing, line, phrase
from mahjong_terminal._drawing.palette import GAIN, GOLD, QUIET, STRONG, WARNING
from mahjong_terminal._drawing.text import counted
from mahjong_terminal._drawing.tiles import name_span, run_span, tile_names
from mahjong_terminal._review.study import Study
from mahjong_terminal._words.choices import how_far
from mahjong_terminal._words.prospects import (
    OUT_OF_REACH,
    bolder_than,
    how_often,
    is_safer,
    leads_to,
    reason,
)
from mahjong_terminal._words.ranking import prospect_of, ranking

_LITTLE = 0.02  # of the chance of winning

ON_COSTS = (
    "A cost is the points that a move gives up on average, by level 3's reckoning from what you "
    f'could see then. "Away" here is from waiting on a hand worth {MINIMUM} points.'
)


def title(study: Study) -> Drawing:
    first, last = (study.decisions[at].view.hand_number + 1 for at in (0, -1))
    hands = f"hand {first}" if first == last else f"hands {first}-{last}"
    return line((f"Review of {hands}", STRONG), f"   {tally(study)}")


def tally(study: Study) -> str:
    made = len(study.decisions)
    if not study.is_judged:
        return f"judging your moves: {len(study.verdicts)} of {made}"
    sound = sum(not verdict.is_mistake for verdict in study.verdicts)
    return f"{sound} of your {counted(made, 'move')} lost little or nothing"


def turn_name(view: View) -> str:
    """Name a turn by the number of the person's next throw."""
    thrown = sum(isinstance(e, Discarded) and e.seat == view.seat for e in view.events)
    return f"turn {thrown + 1}"


def when(study: Study, decision: Decision) -> str:
    turn = turn_name(decision.view)
    return turn if study.is_one_hand else f"hand {decision.view.hand_number + 1} {turn}"


def naming(view: View, move: Move, *, past: bool = False) -> Drawing:
    """Say `throw 3p`, or in the `past`, `you threw 3p`."""
    offered = [view.offer.kind] if view.offer else []
    match move:
        case Discard(kind):
            verbs, tiles = ("throw", "threw"), [kind]
        case Chow():
            return line("you called " * past, "chow ", run_span(move.tiles))
        case Pung():
            verbs, tiles = ("pung", "called pung"), offered
        case Kong(kind):
            verbs, tiles = ("kong", "called kong"), [kind]
        case Pass():
            verbs, tiles = ("pass on", "passed on"), offered
        case Win():
            return line("you called a win" if past else "win")
        case _:
            assert_never(move)
    return phrase(f"you {verbs[1]} " if past else f"{verbs[0]} ", tile_names(tiles))


def fault(verdict: Verdict) -> str:
    """Say in what way a mistake is worse than the best move."""
    played, best = verdict.played, verdict.best
    if best.move == Win():
        return "you could have won"
    # Danger is the cause where the move would otherwise have done about as well.
    if is_safer(best, played) and (
        bolder_than(best, [played]) or best.win_chance - played.win_chance < _LITTLE
    ):
        return f"risky, deals in {how_often(played)}"
    if best.distance is not None:
        if played.distance is None:
            return OUT_OF_REACH
        if played.distance > best.distance:
            return f"{how_far(played.distance)} instead of {how_far(best.distance)}"
    mine, theirs = f"{played.win_chance:.0%}", f"{best.win_chance:.0%}"
    if played.win_chance < best.win_chance and mine != theirs:
        return f"wins {mine} of the time, not {theirs}"
    if (played.deal_in_chance or 0) > (best.deal_in_chance or 0) and not played.then:
        return "likelier to deal in"
    return "as likely to win, but for less"


def _judgement(verdict: Verdict) -> Drawing:
    if verdict.is_mistake:
        return line((f"cost {verdict.cost:.1f}", WARNING), f", {fault(verdict)}")
    is_best = verdict.played.move == verdict.best.move
    return line(("the best move" if is_best else "about as good as the best", GAIN))


def on_the_move(study: Study) -> Drawing:
    decision, verdict = study.decision, study.verdicts[study.at]
    did = naming(decision.view, decision.move, past=True)
    return phrase(did, ": ", _judgement(verdict))


def on_where_it_led(study: Study, room: int = ROOM) -> Drawing:
    """Say where the move left the hand, or once another has been tried, how good that is."""
    view, move = study.decision.view, study.decision.move
    if tried := study.tries.get(study.at):
        return phrase(
            ("your try: ", GOLD), naming(view, tried.played.move), ": ", _judgement(tried)
        )
    if move == Win():
        return line()
    prospect, label = prospect_of(view, move), line(("yours: ", QUIET))
    if prospect.then:
        label = phrase(label, "at best throw ", name_span(prospect.then.kind), ", ")
    return phrase(label, leads_to(prospect, room - label.width))


def on_the_best(study: Study, room: int = ROOM) -> Drawing:
    """Give the best move and its reason, unless it is the move that was made."""
    view, moves = study.decision.view, ranking(study.decision.view)
    if moves[0].move == study.decision.move:
        return line()
    label = phrase(("best:  ", GOLD), naming(view, moves[0].move), ", ")
    best, played = moves[0], prospect_of(view, study.decision.move)
    said = reason(best, moves, room - label.width)
    same = (str(leads_to(played, room - label.width, lead)) for lead in ("toward ", "keeping "))
    if str(said) in same:
        if is_safer(best, played):
            said = line("the same aim, but safer")
        elif best.win_chance > played.win_chance:
            said = line("the same aim, with more ways to fall back on")
    return phrase(label, said)
