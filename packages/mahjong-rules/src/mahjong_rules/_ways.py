"""A hand's ways to 8 points, and its waits, each confirmed by the scorer."""

from dataclasses import dataclass

import shanten
from mahjong_rules import _core
from mahjong_rules._holding import Holding
from mahjong_rules._score import Score
from mahjong_rules._tiles import Kind

FARTHEST = 7
"""No search looks for a target that lacks more tiles than this."""


@dataclass(frozen=True, slots=True)
class Way:
    """A hand worth 8 points that is within reach."""

    score: Score
    """Without flowers, and won on a discard unless `self_drawn`."""
    missing: tuple[Kind, ...]
    """The last is taken as the winning tile, and the others as drawn."""
    unseen: tuple[int, ...]
    """For each of `missing`, the copies not yet seen."""
    self_drawn: bool
    """It makes 8 only if the winning tile is drawn."""
    concealed: bool
    """It makes 8 only if no set is claimed."""
    last_of_kind: bool
    """The other three copies of the winning tile are on show, and `score` counts that."""


@dataclass(frozen=True, slots=True)
class Wait:
    """A tile that completes the hand, and its worth without flowers, which may be under 8."""

    kind: Kind
    unseen: int
    on_discard: Score
    self_drawn: Score


def best_ways(hand: Holding, sight: int, most: int) -> tuple[int | None, tuple[Way, ...]]:
    """Return the distance to 8 points, and the best targets that lack at most `sight` tiles.

    If there are none so near, they are the nearest. One that the hand is waiting on comes first.
    """
    first = max(shanten.shanten(hand.counts) + 1, min(sight, FARTHEST) if most else 1)
    for bound in range(first, FARTHEST + 1):
        if found := sorted(_core.ways(hand, bound), key=lambda way: (len(way[2]) > 1, -way[0])):
            lacking = min(len(missing) for _, _, missing, *_ in found)
            return lacking - 1, tuple(_target(hand, *way[1:]) for way in found[:most])
    return None, ()


def waits(hand: Holding) -> tuple[Wait, ...]:
    if shanten.shanten(hand.counts, melded=hand.melded):
        return ()
    return tuple(
        Wait(kind, hand.unseen[kind], *(_score(hand, kind, drawn, last) for drawn in (False, True)))
        for kind in shanten.ukeire(hand.counts, melded=hand.melded)
        for last in [hand.unseen[kind] == 1 and not hand.counts[kind]]
    )


def _target(
    hand: Holding, counts: bytes, missing: bytes, self_drawn: int, concealed: int, last: int
) -> Way:
    flags = bool(self_drawn), bool(concealed), bool(last)
    score = _score(hand._replace(counts=counts), missing[-1], flags[0], flags[2])
    return Way(score, tuple(missing), tuple(hand.unseen[kind] for kind in missing), *flags)


def _score(hand: Holding, kind: Kind, self_drawn: bool, last_of_kind: bool) -> Score:
    setting = hand.seat_wind, hand.round_wind, hand.book
    situation = self_drawn, last_of_kind, False, False
    tiles = tuple(held for held, copies in enumerate(hand.counts) for _ in range(copies))
    found = _core.score(tiles, hand.melds, *setting, kind, 0, *situation)
    assert isinstance(found, Score), found
    return found
