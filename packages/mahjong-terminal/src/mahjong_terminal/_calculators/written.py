"""A hand as it was written on the command line. `shanten.read` reads the tiles."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

import shanten
from mahjong_rules import COPIES, Meld
from mahjong_terminal._drawing.text import counted
from mahjong_terminal._drawing.tiles import text_of

_PLUS = re.compile("[+＋]")
_WAITING_SIZE, FULL_SIZE = 13, 14


class WrittenHand(NamedTuple):
    tiles: tuple[int, ...]
    """The concealed ones, in the order written."""
    melds: tuple[Meld, ...]

    @property
    def size(self) -> int:
        """How many tiles there are, with a kong as three."""
        return len(self.tiles) + 3 * len(self.melds)

    @property
    def text(self) -> str:
        melds = (("({})" if m.concealed else "[{}]").format(text_of(m.tiles)) for m in self.melds)
        return "".join(melds) + text_of(self.tiles)

    def plus(self, kind: int) -> Self:
        return self._replace(tiles=(*self.tiles, kind))

    def without(self, kind: int) -> Self:
        at = self.tiles.index(kind)
        return self._replace(tiles=self.tiles[:at] + self.tiles[at + 1 :])


def read_hand(words: Sequence[str]) -> tuple[WrittenHand, int | None]:
    """Return a hand of 13 or 14 tiles, and which of them came after a `+`, if one did."""
    text = " ".join(words).strip()
    before, *after = _PLUS.split(text)
    if len(after) > 1:
        raise ValueError(f"{text!r} has more than one +: only the last tile goes after it")
    tiles, melds = shanten.read(before.strip())
    hand, added = WrittenHand(tiles, tuple(Meld(*meld) for meld in melds)), None
    if after:
        tiles, melds = shanten.read(after[0].strip())
        if len(tiles) != 1:
            raise ValueError(f"{text!r} needs one tile after the +, as in + 5m or + E")
        added = tiles[0]
        hand = WrittenHand((*hand.tiles, added), (*hand.melds, *(Meld(*meld) for meld in melds)))
        shanten.parse(f"{before.strip()} {after[0].strip()}")  # the sides may share a fifth copy
    _check_size(text, hand, has_plus=bool(after))
    return hand, added


def _check_size(text: str, hand: WrittenHand, *, has_plus: bool) -> None:
    if not hand.size:
        raise ValueError("give the hand's tiles, as in 123m456p789sEESS or [123m]456p789sEESS")
    if hand.size == FULL_SIZE or (hand.size == _WAITING_SIZE and not has_plus):
        return
    if has_plus:
        fault = f"{counted(hand.size - 1, 'tile')} before the +, not {_WAITING_SIZE}"
    else:
        fault = f"{counted(hand.size, 'tile')}, not {_WAITING_SIZE} or {FULL_SIZE}"
    if any(len(meld.tiles) == COPIES for meld in hand.melds):
        fault += " (a kong counts as three)"
    elif hand.size > FULL_SIZE and any(hand.tiles.count(tile) == COPIES for tile in hand.tiles):
        fault += ": write a kong as [5555p], or as (5555p) if concealed"
    elif hand.size < _WAITING_SIZE - 1 and not hand.melds:
        fault += ": write melds too, as in [123m]"
    raise ValueError(f"{text!r} has {fault}")
