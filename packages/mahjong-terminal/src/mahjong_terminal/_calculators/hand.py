"""`mahjong hand`: how far a hand is from winning, and what to throw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import shanten
from mahjong_rules import TILE_NAMES
from mahjong_terminal._calculators.answer import Look
from mahjong_terminal._calculators.art import hand_art, sections
from mahjong_terminal._calculators.outlook import Outlook, outlook, throws
from mahjong_terminal._calculators.outlook_art import throws_art, useful_art, waits_art, worth_art
from mahjong_terminal._calculators.score import score_data
from mahjong_terminal._calculators.situation import Situation
from mahjong_terminal._calculators.ways import Plan, ways, ways_art
from mahjong_terminal._calculators.written import FULL_SIZE, Hand, read_hand
from mahjong_terminal._drawing.canvas import Drawing, paragraph, stacked
from mahjong_terminal._drawing.palette import QUIET
from mahjong_terminal._words.choices import how_far
from mahjong_terminal._words.help import AWAY
from mahjong_terminal._words.prospects import away

_SHAPE_ALONE = f"{AWAY} It ignores points."


def _outlook_data(ahead: Outlook) -> dict[str, object]:
    return {
        "distance": ahead.distance,
        "useful": {TILE_NAMES[kind]: left for kind, left in ahead.useful.items()},
        "waits": {
            TILE_NAMES[kind]: {"discard": score_data(discard), "self_drawn": score_data(drawn)}
            for kind, (discard, drawn) in ahead.waits.items()
        },
    }


@dataclass(frozen=True, slots=True)
class StudiedHand:
    hand: Hand
    drawn: int | None
    situation: Situation
    now: Outlook
    """With 14 tiles, only its distance says anything."""
    throws: dict[int, Outlook]
    ways: list[Plan]

    def data(self) -> dict[str, object]:
        listed = [{"tile": TILE_NAMES[k], **_outlook_data(left)} for k, left in self.throws.items()]
        found = [way.data() for way in self.ways]
        return {"hand": self.hand.text, **_outlook_data(self.now), "throws": listed, "ways": found}

    def draw(self, look: Look) -> Drawing:
        heading = self.situation.heading(self._title(), look.room)
        parts = [stacked([heading, hand_art(self.hand, self.drawn, look)])]
        if self.now.distance < 0:
            parts.append(self._worth_now(look))
        if self.throws:
            parts.append(throws_art(self.throws, look))
        else:
            parts.append((waits_art if self.now.waits else useful_art)(self.now, look))
        if self.now.distance > 0:
            parts.append(paragraph(_SHAPE_ALONE, look.room, QUIET))
        if not self.ways or away(self.ways[0].target):  # else the waits have said it all
            parts.append(ways_art(self.ways, look))
        return sections(parts)

    def _worth_now(self, look: Look) -> Drawing:
        last = self.hand.tiles[-1]
        caption = paragraph(f"With {TILE_NAMES[last]} as the winning tile:", look.room)
        return stacked([caption, worth_art(self.throws[last].waits[last], look)])

    def _title(self) -> str:
        if self.now.distance < 0:
            return "Complete"
        return how_far(self.now.distance).capitalize() + " after the best throw" * bool(self.throws)


def calculate(words: Sequence[str], asked: Mapping[str, Any]) -> StudiedHand:
    situation = Situation.of(asked)
    hand, drawn = read_hand(words)
    found = ways(hand, situation)
    if hand.size < FULL_SIZE:
        return StudiedHand(hand, drawn, situation, outlook(hand, situation), {}, found)
    now = Outlook(shanten.shanten(hand.text), {}, {})
    return StudiedHand(hand, drawn, situation, now, throws(hand, situation), found)
