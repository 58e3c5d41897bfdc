"""Games from written positions. In the first hand, seats 0 to 3 are East, South, West, North."""

import re
from collections import Counter

import shanten
from mahjong_rules import TILE_NAMES, Game, Position

EAST, SOUTH, WEST, NORTH = range(4)
OUTER_KINDS = shanten.read("28m28p28s19m19p19sESWNRGB")[0]


def kind(name):
    return TILE_NAMES.index(name)


def names(tiles):
    return " ".join(TILE_NAMES[tile] for tile in tiles)


def position(wall, east=None, south=None, west=None, north=None, **written):
    """A seat left out gets loose tiles, which can claim no 4, 5 or 6 and are not waiting."""
    hands = [east, south, west, north]
    texts = [re.sub(r"\b[FS][1-4]\b", "", wall), *filter(None, hands), *written.get("pools", ())]
    used = Counter(dict(enumerate(shanten.parse(" ".join(texts)))))
    for seat in range(4):
        if hands[seat] is None:
            loose = sorted(OUTER_KINDS, key=used.get)[:13]
            used.update(loose)
            hands[seat] = names(loose)
    return Position(hands, wall, **written)


def game_at(*hands_and_wall, first_hand=0, book="chinese", **written):
    start = position(*hands_and_wall, **written)
    return Game(hands=1, first_hand=first_hand, position=start, book=book)
