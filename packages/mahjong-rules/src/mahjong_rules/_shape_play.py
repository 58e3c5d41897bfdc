"""Play for any complete hand, whatever it would be worth."""

import shanten
from mahjong_rules._holding import after_meld
from mahjong_rules._moves import Chow, Discard, Kong, Move, Pass, Pung
from mahjong_rules._view import View


def best_for_shape(view: View) -> list[Move]:
    """Return the equally good moves: those that leave the hand nearest, with most tiles to help.

    A chow or pung must bring the hand nearer. A kong need only not set it back.
    """
    ranks: dict[Move, tuple[int, float]] = {}
    if view.offer:
        ranks[Pass()] = shanten.shanten(view.counts, melded=view.melded), 0
    else:
        unseen = view.unseen
        for kind, distance, useful in shanten.discards(view.counts, melded=view.melded):
            ranks[Discard(kind)] = distance, -sum(unseen[helper] for helper in useful)
    for move in view.legal:
        if isinstance(move, Chow | Pung | Kong):
            hand = after_meld(view, move)
            # A claim that completes the hand cannot win it: a tile must still be thrown.
            distance = max(0, shanten.shanten(hand.counts, melded=hand.melded))
            ranks[move] = distance, float("-inf") if isinstance(move, Kong) else 1
    best = min(ranks.values())
    return [move for move, rank in ranks.items() if rank == best]
