"""Views and results that are written down, for the tests of drawing."""

from dataclasses import replace

import pytest

import shanten
from mahjong_rules import TILE_NAMES, Discarded, HandResult, Meld, Player, Victory, View, score

NAMES = "You", "Ada", "Bram", "Cho"

HIDDEN = Meld((), concealed=True)


def kinds(text):
    return tuple(TILE_NAMES.index(name) for name in text.split())


def player(hand="", pool="", flowers="", total=0, hidden=0):
    tiles, melds = shanten.read(hand)
    melds = (*[HIDDEN] * hidden, *(Meld(*meld) for meld in melds))
    return Player(tiles, melds, kinds(flowers), kinds(pool), total)


def view_of(players, wall=50, throws="", **fields):
    """Seat 0 is West in the third hand."""
    events = tuple(map(Discarded, range(4), kinds(throws)))
    blank = View(0, 2, 15, wall, tuple(players), None, None, (), events, ())
    return replace(blank, **fields)


def won_hand():
    players = (
        player("345m3599p345789s", total=60),
        player("[GGG][678p]67m55p678s", total=-33),
        player("(1111p)223346m567p7s", total=19),
        player("[456s][999m]456m33p23s", total=-46),
    )
    worth = score("345m3599p345789s", "4p", seat_wind="W", flowers=2)
    return HandResult(2, Victory(0, 12, 3, False, worth), (39, -8, -8, -23), players, 20)


def on_screen(lines, columns=100):
    pyte = pytest.importorskip("pyte")
    screen = pyte.Screen(columns, len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    return screen
