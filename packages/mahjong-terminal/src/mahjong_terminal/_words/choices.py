"""What is said under the rack about the choice in hand."""

from collections.abc import Iterable
from typing import assert_never

import shanten
from mahjong_rules import TILE_NAMES, Chow, Discard, Kong, Move, Pass, Pung, View, Win
from mahjong_terminal._drawing.canvas import Drawing, beside, line
from mahjong_terminal._drawing.palette import GOLD, QUIET, WARNING
from mahjong_terminal._drawing.text import counted
from mahjong_terminal._drawing.tiles import name_span, tile_chips, tile_number

AWAY = '"Away" is away from waiting: 1 away needs two tiles.'


def how_far(distance: int) -> str:
    return f"{distance} away" if distance else "waiting"


def is_backwards(view: View, kind: int) -> bool:
    """Whether another throw would leave the hand's shape closer to waiting."""
    after = {thrown: far for thrown, far, _ in shanten.discards(view.counts, melded=view.melded)}
    return after[kind] > min(after.values())


def throw_line(view: View, tile: int | str) -> Drawing:
    """Say how far from waiting the hand would be without a tile, and how many kinds would help."""
    kind = tile_number(tile)
    for thrown, distance, useful in shanten.discards(view.counts, melded=view.melded):
        if thrown == kind:
            state, kinds = how_far(distance), counted(len(useful), "kind")
            return line(
                "throw ",
                name_span(kind),
                f" and you are {state}, {kinds} would help",
                (", a step backwards" * is_backwards(view, kind), WARNING),
            )
    raise ValueError(f"the hand holds no {TILE_NAMES[kind]}")


def chows(view: View) -> list[Chow]:
    """Return the chows on offer in the order of their numbers, from 1."""
    return [move for move in view.legal if isinstance(move, Chow)]


def kongs(view: View) -> list[Kong]:
    return [move for move in view.legal if isinstance(move, Kong)]


def command_for(view: View, move: Move) -> str:
    """Return what to type for a legal move."""
    match move:
        case Discard(kind):
            return f"throw {TILE_NAMES[kind]}"
        case Chow():
            return f"chow {chows(view).index(move) + 1}"
        case Kong(kind):
            return "kong" if view.offer else f"kong {TILE_NAMES[kind]}"
        case Pung() | Win() | Pass():
            return type(move).__name__.lower()
        case _:
            assert_never(move)


def one_of(view: View, moves: Iterable[Move]) -> str:
    """List the commands for some legal moves, as in `chow 1, pung or pass`."""
    *others, last = (command_for(view, move) for move in moves)
    return f"{', '.join(others)} or {last}" if others else last


def answer_line(view: View, move: Move, glyphs: bool) -> Drawing:
    """Draw one answer to the tile on offer, with the set that it would make."""
    assert view.offer is not None
    if move == Pass():
        return line(("pass", GOLD), ("" if Win() in view.legal else " (Return)", QUIET))
    copies = {Pung: 3, Kong: 4}.get(type(move), 0)
    tiles = move.tiles if isinstance(move, Chow) else [view.offer.kind] * copies
    word = line((f"{command_for(view, move):<7}", GOLD))
    return beside([word, tile_chips(tiles, glyphs=glyphs)])


def declarations(view: View) -> str:
    """Say what can be typed on this turn besides a throw, if anything."""
    moves = [move for move in view.legal if isinstance(move, Win | Kong)]
    return f"You can type {one_of(view, moves)}" if moves and not view.offer else ""
