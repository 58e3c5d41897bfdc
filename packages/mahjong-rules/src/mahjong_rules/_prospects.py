"""A seat's hand as a move would leave it."""

from typing import NamedTuple

from mahjong_rules._moves import Chow, Kong, Pung
from mahjong_rules._rules import claimed_meld
from mahjong_rules._tiles import COPIES, Meld, count_kinds, melded_kinds, tiles_besides
from mahjong_rules._view import View


class Holding(NamedTuple):
    counts: bytes
    melds: tuple[Meld, ...]

    @property
    def melded(self) -> bytes:
        return bytes(count_kinds(melded_kinds(self.melds)))


def after_meld(view: View, move: Chow | Pung | Kong) -> Holding:
    """Return the hand once the meld is made: before the throw, or the replacement for a kong."""
    counts, melds = bytearray(view.counts), list(view.melds)
    if view.offer:
        meld = claimed_meld(move, view.offer.kind)
        laid_down = tiles_besides(view.offer.kind, meld.tiles)
    else:
        assert isinstance(move, Kong)  # the only meld that needs no offer
        meld = Meld((move.kind,) * COPIES, concealed=counts[move.kind] == COPIES)
        laid_down = [move.kind] * counts[move.kind]
        if not meld.concealed:
            melds.remove(Meld(meld.tiles[:3]))
    for kind in laid_down:
        counts[kind] -= 1
    return Holding(bytes(counts), (*melds, meld))
