"""What the coach says under the rack: of a throw, of each answer to a claim, and as a hint."""

from mahjong_rules import MINIMUM, TILE_NAMES, Discard, Move, Prospect, View, Win
from mahjong_terminal._drawing.canvas import ROOM, Drawing, fitting, line, phrase
from mahjong_terminal._drawing.palette import QUIET, WARNING
from mahjong_terminal._drawing.tiles import name_span, tile_names
from mahjong_terminal._words.choices import command_for, is_backwards
from mahjong_terminal._words.prospects import (
    bolder_than,
    distance_to_minimum,
    is_too_late,
    is_waiting_to_win,
    leads_to,
    reason,
    risk,
    winning,
)
from mahjong_terminal._words.ranking import dangerous_discards, prospect_of, ranking
from mahjong_terminal._words.waits import can_win, waiting
from mahjong_terminal._words.ways import aim, away


def throw_advice(view: View, kind: int) -> list[Drawing]:
    """Return the coach line for a throw, and then its remarks, the most pressing first."""
    prospect = prospect_of(view, Discard(kind))
    rows, remarks = [leads_to(prospect, lead_in=_lead_in(view, prospect, kind))], []
    if is_waiting_to_win(prospect):
        remarks += _on_short_waits(prospect)
    elif prospect.waits:
        rows.insert(0, waiting(prospect.waits))
    if _is_outdone(prospect, ranking(view)[0]):
        remarks.append(
            line((f"another throw is nearer to {MINIMUM} points: ask for a hint", QUIET))
        )
    if dangerous := dangerous_discards(view):
        at = 0 if kind in dangerous else len(remarks)
        remarks.insert(at, _on_danger(prospect, kind, dangerous))
    if prospect.ways and not is_waiting_to_win(prospect):
        remarks.append(aim(prospect.ways[0]))
    return rows + remarks


def _lead_in(view: View, prospect: Prospect, kind: int) -> str:
    """A step backwards in shape needs a word when it is level 3's choice."""
    if prospect is not ranking(view)[0] or not is_backwards(view, kind):
        return "toward "
    if bolder_than(prospect, ranking(view)) or is_too_late(ranking(view)):
        return "but safer, toward "
    return f"but the best way to {MINIMUM}, by "


def _is_outdone(prospect: Prospect, best: Prospect) -> bool:
    if best.distance is None or not isinstance(best.move, Discard):
        return False
    return prospect.distance is None or _shown_away(prospect) > _shown_away(best)


def _shown_away(prospect: Prospect) -> int:
    """Return the distance that the coach line gives, which is that of the best way."""
    return 0 if is_waiting_to_win(prospect) else away(prospect.ways[0])


def _on_short_waits(prospect: Prospect) -> list[Drawing]:
    short = [wait.kind for wait in prospect.waits if not can_win(wait)]
    drawn = [wait.kind for wait in prospect.waits if can_win(wait) and not wait.on_discard.is_legal]
    warnings = [
        (short, f" cannot win: a win needs {MINIMUM} points"),
        (drawn, f" cannot win on a discard: only drawing it yourself makes {MINIMUM} points"),
    ]
    return [phrase(tile_names(kinds), (text, WARNING)) for kinds, text in warnings if kinds]


def _on_danger(prospect: Prospect, kind: int, dangerous: list[int]) -> Drawing:
    if kind not in dangerous:
        return phrase(("dangerous to throw now: ", WARNING), tile_names(dangerous))
    odds = line(name_span(kind), (f" {risk(prospect)}", WARNING))
    others = [other for other in dangerous if other != kind]
    both = phrase(odds, ("; so may ", WARNING), tile_names(others))
    return fitting(ROOM, both, odds) if others else odds


def answer_advice(view: View, move: Move, room: int) -> Drawing:
    """Say what an answer to the tile on offer leads to."""
    prospect = prospect_of(view, move)
    if move == Win():
        return winning(room)
    distance = distance_to_minimum(prospect, room)
    if not prospect.waits:
        return distance
    waits = waiting(prospect.waits, room)
    if is_waiting_to_win(prospect):
        return fitting(room, waits, distance)
    short = phrase(waiting(prospect.waits, 0), "; ", distance)
    if prospect.distance is None:  # that must be said, whatever else is not
        return fitting(room, short, distance)
    return fitting(room, short, waits, distance)


def hint_line(view: View, move: Move) -> str:
    """Name a move and, if it is level 3's, give the reason."""
    hint, best = f"hint: {command_for(view, move)}", ranking(view)[0]
    if move != best.move:
        return hint
    return f"{hint}, {reason(best, ranking(view), ROOM - len(hint + ', '))}"


def what_if(view: View, kind: int) -> str:
    """Give the coach line for any throw, where there is no cursor to point at it."""
    said = f"throw {TILE_NAMES[kind]}{' (dangerous)' * (kind in dangerous_discards(view))}: "
    return said + str(leads_to(prospect_of(view, Discard(kind)), ROOM - len(said)))
