"""What the ranking says of a move, in words: where it leads, and the reason for it.

Given the `room`, a line takes the fullest wording that fits.
"""

from collections.abc import Sequence
from typing import assert_never

from mahjong_rules import MINIMUM, Chow, Discard, Kong, Pass, Prospect, Pung, Win
from mahjong_terminal._drawing.canvas import ROOM, Drawing, fitting, line, phrase
from mahjong_terminal._drawing.palette import WARNING
from mahjong_terminal._drawing.tiles import name_span
from mahjong_terminal._words.choices import how_far
from mahjong_terminal._words.waits import can_win, waiting
from mahjong_terminal._words.ways import away, toward, way_name

OUT_OF_REACH = f"{MINIMUM} points out of reach"
_NO_CHANCE = 0.005  # of winning: under this, a hand is not worth playing for
_LEAST_RISK = 0.001  # of dealing in, that is put into words
_WORTH_SAVING = 0.01  # a smaller difference in the chance of dealing in is no reason to give


def is_waiting_to_win(prospect: Prospect) -> bool:
    return any(wait.unseen and can_win(wait) for wait in prospect.waits)


def distance_to_minimum(prospect: Prospect, room: int = ROOM) -> Drawing:
    """Say `1 away from 8 points`, and by which fan."""
    if prospect.distance is None:
        return fitting(room, line((OUT_OF_REACH, WARNING)), line((f"no {MINIMUM}", WARNING)))
    short = how_far(prospect.distance)
    full = f"{short} {'from' if prospect.distance else 'for'} {MINIMUM} points"
    nearest = [way for way in prospect.ways if away(way) == prospect.distance]
    named = [phrase(f"{full}: ", way_name(way)) for way in nearest[:1]]
    return fitting(room, *named, line(full), line(short))


def leads_to(prospect: Prospect, room: int = ROOM, lead_in: str = "toward ") -> Drawing:
    """Say where a move leaves the hand: what it can win on, or else its best way to 8 points."""
    if is_waiting_to_win(prospect):
        return waiting(prospect.waits, room)
    if prospect.ways:
        return toward(prospect.ways[0], room, lead_in)
    return distance_to_minimum(prospect, room)


def winning(room: int = ROOM) -> Drawing:
    enough = f"your hand is complete, with {MINIMUM} points or more"
    return fitting(room, line(enough), line("you win"))


def risk(prospect: Prospect) -> str:
    """Say how often a throw deals in, as in `gives another the win about 1 time in 12`."""
    return f"gives another the win {how_often(prospect)}"


def how_often(prospect: Prospect) -> str:
    return f"about 1 time in {round(1 / max(prospect.deal_in_chance or 0, _LEAST_RISK))}"


def bolder_than(chosen: Prospect, ranking: Sequence[Prospect]) -> Prospect | None:
    """Return the throw likeliest to win, if `chosen` gives up chances for the sake of safety."""
    throws = (other for other in ranking if isinstance(other.move, Discard))
    bold = max(throws, key=_promise, default=None)
    return bold if bold and is_safer(chosen, bold) and _promise(bold) > _promise(chosen) else None


def _promise(prospect: Prospect) -> float:
    """The chance of winning, if the throw gets by."""
    return prospect.win_chance / (1 - (prospect.deal_in_chance or 0))


def is_safer(one: Prospect, other: Prospect) -> bool:
    if one.deal_in_chance is None or other.deal_in_chance is None:
        return False
    return other.deal_in_chance - one.deal_in_chance >= _WORTH_SAVING


def is_too_late(ranking: Sequence[Prospect]) -> bool:
    """Whether no move leaves a chance of winning that is worth playing for."""
    return all(prospect.win_chance < _NO_CHANCE for prospect in ranking)


def reason(chosen: Prospect, ranking: Sequence[Prospect], room: int = ROOM) -> Drawing:
    """Say why a move is the best of a ranking. The words follow the move and a comma."""
    match chosen.move:
        case Win():
            return winning(room)
        case Discard():
            return _reason_to_throw(chosen, ranking, room)
        case Pass():
            return _reason_to_pass(chosen, ranking, room)
        case Chow() | Pung() | Kong():
            then = line("then throw ", name_span(chosen.then.kind), ", ") if chosen.then else line()
            return phrase(then, leads_to(chosen, room - then.width))
        case _:
            assert_never(chosen.move)


def _reason_to_throw(chosen: Prospect, ranking: Sequence[Prospect], room: int) -> Drawing:
    if (bold := bolder_than(chosen, ranking)) and isinstance(bold.move, Discard):
        safer = line("safer than ", name_span(bold.move.kind))
        return fitting(room, phrase(safer, f", which {risk(bold)}"), safer)
    safest = all((other.deal_in_chance or 0) >= (chosen.deal_in_chance or 0) for other in ranking)
    if chosen.distance is None:
        return line(f"{'the safest, ' * safest}with {OUT_OF_REACH}")
    if is_too_late(ranking):
        return line(f"{'the safest' if safest else 'for safety'}, as a win is now most unlikely")
    return leads_to(chosen, room, "keeping ")


def _reason_to_pass(chosen: Prospect, ranking: Sequence[Prospect], room: int) -> Drawing:
    claims = [other.distance for other in ranking if other is not chosen]
    reachable = [distance for distance in claims if distance is not None]
    if chosen.distance is None or not claims:
        return leads_to(chosen, room)
    if not reachable:
        return line(f"as a claim puts {OUT_OF_REACH}")
    if min(reachable) >= chosen.distance:
        return line(f"as a claim gets no nearer to {MINIMUM} points")
    if chosen.win_chance >= max(other.win_chance for other in ranking):
        return line("as a claim is nearer, but leaves fewer ways to win")
    return line("as a claim is nearer, but would gain less on average")
