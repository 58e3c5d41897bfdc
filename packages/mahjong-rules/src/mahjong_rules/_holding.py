"""A seat's hand as a move would leave it, and as the searches in C take it."""

from typing import NamedTuple, Self

from mahjong_rules._books import BOOKS
from mahjong_rules._moves import Chow, Kong, Pung
from mahjong_rules._rules import claimed_meld
from mahjong_rules._tiles import COPIES, Kind, Meld, count_kinds, melded_kinds, tiles_besides
from mahjong_rules._view import View


class Holding(NamedTuple):
    counts: bytes
    melds: tuple[Meld, ...]
    seat_wind: Kind
    round_wind: Kind
    book: int
    unseen: bytes
    favour: bytes | None = None
    """A float for each kind, by which to multiply the weight of a target that lacks one."""

    @classmethod
    def of(cls, view: View) -> Self:
        book = BOOKS.index(view.book)
        return cls(view.counts, view.melds, view.seat_wind, view.round_wind, book, view.unseen)

    @property
    def melded(self) -> bytes:
        return bytes(count_kinds(melded_kinds(self.melds)))

    def without(self, *kinds: Kind) -> Self:
        counts = bytearray(self.counts)
        for kind in kinds:
            counts[kind] -= 1
        return self._replace(counts=bytes(counts))


def after_meld(view: View, move: Chow | Pung | Kong) -> Holding:
    """Return the hand once the meld is made: before the throw, or the replacement for a kong."""
    hand, melds = Holding.of(view), list(view.melds)
    if view.offer:
        meld = claimed_meld(move, view.offer.kind)
        laid_down = tiles_besides(view.offer.kind, meld.tiles)
    else:
        assert isinstance(move, Kong)  # the only meld that needs no offer
        meld = Meld((move.kind,) * COPIES, concealed=hand.counts[move.kind] == COPIES)
        laid_down = [move.kind] * hand.counts[move.kind]
        if not meld.concealed:
            melds.remove(Meld(meld.tiles[:3]))
    return hand.without(*laid_down)._replace(melds=(*melds, meld))
