"""Who is ahead."""

from collections.abc import Sequence

from mahjong_rules import View
from mahjong_terminal._drawing.canvas import Drawing, beside, line, stacked
from mahjong_terminal._drawing.palette import GOLD, money
from mahjong_terminal._drawing.text import cut, signed
from mahjong_terminal._table.parts import seats_from
from mahjong_terminal._words.narration import check_names

NAME_WIDTH = 14  # at most, in a list of results


def leaders(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def standing_of(seat: int, totals: Sequence[int]) -> int:
    """Return 1 for first place. Equal totals share a place."""
    return 1 + sum(total > totals[seat] for total in totals)


def draw_standings(view: View, names: Sequence[str]) -> Drawing:
    """Draw the places and totals, under a line that says how the game ended or how far it got."""
    check_names(names)
    totals = [player.total for player in view.players]
    first, *sharers = leaders(totals)
    if not view.finished:
        verdict = f"Standings after {len(view.results)} of {view.last_hand + 1} hands"
    elif sharers:
        verdict = "Final standings: first place is shared"
    else:
        wins = "you win" if first == view.seat else f"{cut(names[first], NAME_WIDTH)} wins"
        verdict = f"Final standings: {wins}"
    order = sorted(seats_from(view.seat), key=lambda seat: -totals[seat])
    columns = [
        stacked(line((f"{standing_of(seat, totals):3}", GOLD)) for seat in order),
        stacked(line(cut(names[seat], NAME_WIDTH)) for seat in order),
        stacked(line((f"{signed(totals[seat]):>6}", money(totals[seat]))) for seat in order),
    ]
    return stacked([line((verdict, GOLD)), beside(columns, gap=1)])
