"""A written hand's ways to 8 points, as the coach would give them."""

from typing import NamedTuple

from mahjong_rules import MINIMUM, TILE_NAMES, WIND_NAMES, Discard, Player, View, Way
from mahjong_terminal._calculators.answer import FULL_ROOM, Look
from mahjong_terminal._calculators.score import score_data
from mahjong_terminal._calculators.situation import Situation
from mahjong_terminal._calculators.written import FULL_SIZE, Hand
from mahjong_terminal._drawing.canvas import (
    Drawing,
    indented,
    line,
    paragraph,
    stacked,
    word_wrapped,
)
from mahjong_terminal._drawing.palette import STRONG, WARNING
from mahjong_terminal._drawing.tiles import name_span
from mahjong_terminal._words.prospects import OUT_OF_REACH, aim, away, phrase, toward
from mahjong_terminal._words.ranking import nearest_ways, ranking

_MOST = 3
_EARLY_WALL = 80
_NO_LIMIT = 1000  # cells: the fullest wording is taken, and wrapped


class Plan(NamedTuple):
    throw: int | None
    target: Way

    def data(self) -> dict[str, object]:
        target = self.target
        return {
            "throw": None if self.throw is None else TILE_NAMES[self.throw],
            "distance": away(target),
            "needs": [TILE_NAMES[kind] for kind in target.missing],
            "reading": [[TILE_NAMES[kind] for kind in group] for group in target.score.reading],
            "self_drawn": target.self_drawn,
            "concealed": target.concealed,
            "last_of_kind": target.last_of_kind,
            **score_data(target.score),
        }


def ways(hand: Hand, situation: Situation) -> list[Plan]:
    """Return level 3's own way, and then the nearest by other fans."""
    view = _early_view(hand, situation)
    best = ranking(view)[0]
    found = {target.score.lines[0].name: (best, target) for target in best.ways[:1]}
    for name, way in nearest_ways(view, leading=True).items():
        found.setdefault(name, way)
    return [
        Plan(prospect.move.kind if isinstance(prospect.move, Discard) else None, target)
        for prospect, target in list(found.values())[:_MOST]
    ]


def _early_view(hand: Hand, situation: Situation) -> View:
    """Seat the hand at a table where nothing has been thrown."""
    winds = list(WIND_NAMES)
    seat, number = winds.index(situation.seat_wind), len(winds) * winds.index(situation.round_wind)
    player = Player(tuple(sorted(hand.tiles)), hand.melds)
    return View(
        seat=seat,
        hand_number=number,
        last_hand=number,
        wall=_EARLY_WALL,
        players=tuple(player if at == seat else Player() for at in range(len(winds))),
        drawn=None,
        offer=None,
        legal=tuple(map(Discard, sorted(set(hand.tiles)))) if hand.size == FULL_SIZE else (),
        events=(),
        results=(),
        book=situation.book,
    )


def ways_art(found: list[Plan], look: Look) -> Drawing:
    if not found:
        return paragraph(OUT_OF_REACH, look.room, WARNING)
    rows = [line((f"Ways to {MINIMUM} points", STRONG))]
    for throw, target in found:
        first = line() if throw is None else line("throw ", name_span(throw), ", ")
        rows.append(word_wrapped(phrase(first, toward(target, _NO_LIMIT)), look.room))
        rows.append(indented(word_wrapped(aim(target, FULL_ROOM - 2), look.room - 2), 2))
    return stacked(rows)
