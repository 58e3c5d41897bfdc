"""What a hand of 13 tiles needs, and what each throw from 14 would leave."""

from dataclasses import replace
from typing import NamedTuple

import shanten
from mahjong_rules import COPIES, Score
from mahjong_terminal._calculators.situation import Situation
from mahjong_terminal._calculators.written import Hand


class Worth(NamedTuple):
    discard: Score
    self_drawn: Score


class Outlook(NamedTuple):
    distance: int
    useful: dict[int, int]
    """Each kind that brings the hand closer, and the copies that the player has not seen."""
    waits: dict[int, Worth]
    """What each of those wins, if the hand is waiting."""

    @property
    def left(self) -> int:
        return sum(self.useful.values())


def outlook(hand: Hand, situation: Situation, thrown: int | None = None) -> Outlook:
    seen = shanten.parse(hand.text)
    if thrown is not None:
        hand = hand.without(thrown)
    distance = shanten.shanten(hand.text)
    useful = {kind: COPIES - seen[kind] for kind in shanten.ukeire(hand.text)}
    drawing = replace(situation, self_drawn=True)
    waits = {
        kind: Worth(situation.score(hand, kind), drawing.score(hand, kind))
        for kind in (useful if distance == 0 else ())
    }
    return Outlook(distance, useful, waits)


def throws(hand: Hand, situation: Situation) -> dict[int, Outlook]:
    """Return what each throw leaves, best first."""
    found = {kind: outlook(hand, situation, kind) for kind in sorted(set(hand.tiles))}
    return dict(sorted(found.items(), key=lambda throw: _merit(throw[1]), reverse=True))


def _merit(ahead: Outlook) -> tuple[int, ...]:
    """The nearest is best; then the most tiles that win on a discard, win self-drawn, or help."""
    waits = [(ahead.useful[kind], worth) for kind, worth in ahead.waits.items()]
    return (
        -ahead.distance,
        sum(left for left, worth in waits if worth.discard.is_legal),
        sum(left for left, worth in waits if worth.self_drawn.is_legal),
        ahead.left,
    )
