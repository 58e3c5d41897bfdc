"""What the ranking says of a move, in words: its target, its waits, and the reason for it.

Each function returns one line. Given the `room`, it takes the fullest wording that fits.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import assert_never

from mahjong_rules import (
    MINIMUM,
    TILE_NAMES,
    Chow,
    Discard,
    Kong,
    Pass,
    Prospect,
    Pung,
    ScoreLine,
    Wait,
    Way,
    Win,
)
from mahjong_terminal._calculators.written import text_of
from mahjong_terminal._drawing.canvas import WIDTH, Drawing, Span, beside, line
from mahjong_terminal._drawing.palette import GOLD, QUIET, WARNING
from mahjong_terminal._drawing.tiles import name_span
from mahjong_terminal._words.choices import how_far

ROOM = WIDTH - 2
OUT_OF_REACH = f"{MINIMUM} points out of reach"
_NO_CHANCE = 0.005
_WORTH_SAVING = 0.01  # a smaller difference in the chance of dealing in is no reason to give


def phrase(*parts: Drawing | Span | str) -> Drawing:
    return beside(part if isinstance(part, Drawing) else line(part) for part in parts)


def fitting(room: int, *wordings: Drawing) -> Drawing:
    """Return the first that fits, or else the last."""
    return next((words for words in wordings if words.width <= room), wordings[-1])


def _listed(parts: Iterable[Drawing]) -> Drawing:
    return beside([piece for part in parts for piece in (line(", "), part)][1:])


def tile_names(kinds: Iterable[int]) -> Drawing:
    return beside((line(name_span(kind)) for kind in kinds), gap=1)


# Targets


def away(target: Way) -> int:
    """Return how far the hand is from waiting on this target."""
    return len(target.missing) - 1


def target_name(target: Way) -> Drawing:
    """Name the leading fan with its points, and if those are too few, what the others add."""
    lead = target.score.lines[0]
    rest = f"+{target.score.total - lead.points}" * (lead.points < MINIMUM)
    return line((lead.name, GOLD), f" ({lead.points}{rest})")


def conditions(target: Way) -> list[str]:
    return ["self-drawn"] * target.self_drawn + ["no claims"] * target.concealed


def _lacking(target: Way) -> Drawing:
    condition = "".join(f", {each}" for each in conditions(target))
    return phrase("needs ", tile_names(target.missing), (condition, WARNING))


def needs(target: Way) -> Drawing:
    """Say `1 away, needs 4p 7s`, and on what condition."""
    return phrase(f"{how_far(away(target))}, ", _lacking(target))


def toward(target: Way, room: int = ROOM, lead_in: str = "toward ") -> Drawing:
    """Say `toward Mixed Straight (8): 1 away, needs 4p 7s`."""
    name = target_name(target)
    return fitting(
        room,
        phrase(lead_in, name, ": ", needs(target)),
        phrase(lead_in, name, ": ", _lacking(target)),
        phrase(lead_in, name, f": {how_far(away(target))}"),
        phrase(lead_in, name),
    )


def fan_sum(fans: Iterable[ScoreLine]) -> str:
    return ", ".join(f"{fan.name} {fan.points}" for fan in fans)


def rising(reading: Iterable[Sequence[int]]) -> list[Sequence[int]]:
    """Put a hand's sets in order of rank, whatever their suit: most fans are then plain to see."""
    return sorted(reading, key=lambda tiles: (len(tiles) == 2, TILE_NAMES[tiles[0]]))


def finished_hand(target: Way) -> Drawing:
    """Write the hand that a target would be, set by set."""
    sets = (
        line((text_of(tiles), name_span(tiles[0])[1])) for tiles in rising(target.score.reading)
    )
    return beside(sets, gap=1)


def aim(target: Way, room: int = ROOM) -> Drawing:
    """Say what the hand would be, and which fans make up the points if the leading one cannot."""
    (lead, *rest), hand = target.score.lines, phrase(("aim for ", QUIET), finished_hand(target))
    wordings = [
        phrase(hand, (f" with {fan_sum(rest[:named])}{' and more' * (named < len(rest))}", QUIET))
        for named in range(len(rest) if lead.points < MINIMUM else 0, 0, -1)
    ]
    return fitting(room, *wordings, hand)


# Waits


def can_win(wait: Wait) -> bool:
    return wait.on_discard.is_legal or wait.self_drawn.is_legal


def _standing(wait: Wait) -> tuple[bool, bool]:
    return not wait.on_discard.is_legal, not can_win(wait)


def _worth(waits: Sequence[Wait]) -> Drawing:
    """Say what some tiles win. They are of one standing, but their points may differ."""
    first, tiles = waits[0], tile_names(wait.kind for wait in waits)
    only_drawn = can_win(first) and not first.on_discard.is_legal
    least, *more = sorted({(w.self_drawn if only_drawn else w.on_discard).total for w in waits})
    points = f"{least}-{more[-1]}" if more else least
    if not can_win(first):
        return phrase(tiles, (f" only {points}", WARNING))
    copies = sum(wait.unseen for wait in waits)
    left = f" ({copies} left)" if copies else (" (0 left)", WARNING)
    worth = (f" {points} only if self-drawn", WARNING) if only_drawn else f" {points} points"
    return phrase(tiles, worth, left)


def _grouped(waits: Sequence[Wait], key: Callable[[Wait], Hashable]) -> Drawing:
    groups: dict[Hashable, list[Wait]] = {}
    for wait in sorted(waits, key=_standing):
        groups.setdefault((_standing(wait), key(wait)), []).append(wait)
    return phrase("waiting: ", _listed(map(_worth, groups.values())))


def waiting(waits: Sequence[Wait], room: int = ROOM) -> Drawing:
    """Say `waiting: 5m 8 points (2 left), 2m only 4`, with the tiles that win first."""
    wordings = [
        _grouped(waits, lambda wait: wait.kind),
        _grouped(waits, lambda wait: wait.on_discard.total),
        _grouped(waits, lambda wait: None),
    ]
    live = [wait for wait in waits if wait.unseen]
    if winners := [wait.kind for wait in live if wait.on_discard.is_legal]:
        wordings += [phrase("waiting on ", tile_names(winners)), line("waiting")]
    elif any(map(can_win, live)):
        wordings += [line(("waiting to self-draw", WARNING))]
    elif any(map(can_win, waits)):
        wordings += [line(("waiting, none left", WARNING))]
    else:
        warning = f": under {MINIMUM} points, so it cannot win"
        wordings = [phrase(words, (warning, WARNING)) for words in wordings] + wordings
        wordings += [line((f"waiting, but under {MINIMUM}", WARNING))]
    return fitting(room, *wordings)


# Moves


def is_waiting_to_win(prospect: Prospect) -> bool:
    return any(wait.unseen and can_win(wait) for wait in prospect.waits)


def distance_to_minimum(prospect: Prospect, room: int = ROOM) -> Drawing:
    """Say `1 away from 8 points`, and by which fan."""
    if prospect.distance is None:
        return (
            line((OUT_OF_REACH, WARNING)) if room >= len(OUT_OF_REACH) else line(("no 8", WARNING))
        )
    short = how_far(prospect.distance)
    full = f"{short} {'from' if prospect.distance else 'for'} {MINIMUM} points"
    nearest = [target for target in prospect.ways if away(target) == prospect.distance]
    named = [phrase(f"{full}: ", target_name(target)) for target in nearest[:1]]
    return fitting(room, *named, line(full), line(short))


def outlook(prospect: Prospect, room: int = ROOM, lead_in: str = "toward ") -> Drawing:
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
    return f"about 1 time in {round(1 / max(prospect.deal_in_chance or 0, 0.001))}"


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
            return phrase(then, outlook(chosen, room - then.width))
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
    return outlook(chosen, room, "keeping ")


def _reason_to_pass(chosen: Prospect, ranking: Sequence[Prospect], room: int) -> Drawing:
    claims = [other.distance for other in ranking if other is not chosen]
    reachable = [distance for distance in claims if distance is not None]
    if chosen.distance is None or not claims:
        return outlook(chosen, room)
    if not reachable:
        return line(f"as a claim puts {OUT_OF_REACH}")
    if min(reachable) >= chosen.distance:
        return line(f"as a claim gets no nearer to {MINIMUM} points")
    if chosen.win_chance >= max(other.win_chance for other in ranking):
        return line("as a claim is nearer, but leaves fewer ways to win")
    return line("as a claim is nearer, but would gain less on average")
