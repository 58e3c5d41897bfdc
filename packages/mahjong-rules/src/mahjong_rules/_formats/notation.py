"""Tiles and moves as words. A record has just these spellings; a person may type others."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

import shanten
from mahjong_rules._checks import quoted
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._tiles import KINDS, TILE_NAMES, Kind, Tile, begins_chow

Value = TypeVar("Value")

_LONGEST_MOVE = 100
_TILES = {name: tile for tile, name in enumerate(TILE_NAMES)}
_NAMES = dict(enumerate(TILE_NAMES))
_KINDS = {name: kind for name, kind in _TILES.items() if kind < KINDS}
_MOVES: dict[str, Move] = {
    **{f"discard {name}": Discard(kind) for name, kind in _KINDS.items()},
    **{f"kong {name}": Kong(kind) for name, kind in _KINDS.items()},
    **{f"chow {name}": Chow(kind) for name, kind in _KINDS.items() if begins_chow(kind)},
    "pung": Pung(),
    "win": Win(),
    "pass": Pass(),
}
_MOVE_NAMES = {move: name for name, move in _MOVES.items()}
_FORMS = "write discard 5m, chow 3m (its lowest tile), pung, kong 5m, win or pass"


def move_text(move: Move) -> str:
    """Return a move as a record writes it.

    >>> move_text(Discard(4)), move_text(Pass())
    ('discard 5m', 'pass')
    """
    if not isinstance(move, Move) or move not in _MOVE_NAMES:
        error = ValueError if isinstance(move, Move) else TypeError
        raise error(f"{quoted(move)} is not a move")
    return _MOVE_NAMES[move]


def read_move(text: str) -> Move:
    """Return the move that a text names, in any case and any notation that `shanten` reads.

    >>> read_move("discard 5m"), read_move(" Chow 345P ")
    (Discard(kind=4), Chow(lowest=11))
    """
    if not isinstance(text, str):
        raise TypeError(f"a move is read from text, not {quoted(text)}")
    if len(text) > _LONGEST_MOVE:
        raise ValueError(f"a move has at most {_LONGEST_MOVE} characters, not {len(text):,}")
    words = unicodedata.normalize("NFKC", text).replace("\ufeff", "").split()
    verb = "".join(words[:1]).lower()
    try:
        tiles, melds = shanten.read(" ".join(words[1:]))
    except ValueError as error:
        raise ValueError(f"{quoted(text)} is not a move: {error}") from None
    if verb == "chow" and tiles and tuple(sorted(tiles)) == Chow(min(tiles)).tiles:
        tiles = (min(tiles),)
    if melds or (spelt := f"{verb} {row(tiles)}".strip()) not in _MOVES:
        raise ValueError(f"{quoted(text)} is not a move: {_FORMS}")
    return _MOVES[spelt]


def row(tiles: Iterable[Tile]) -> str:
    return " ".join([_NAMES[tile] for tile in tiles])


def move_named(name: str) -> Move:
    return _named(_MOVES, "move", name)


def kind_named(name: str) -> Kind:
    return _named(_KINDS, "tile", name)


def kinds_in(text: str) -> tuple[Kind, ...]:
    return tuple(map(kind_named, text.split()))


def tiles_in(text: str) -> list[Tile]:
    return [_named(_TILES, "tile", name) for name in text.split()]


def _named(known: Mapping[str, Value], noun: str, name: str) -> Value:
    if name not in known:
        raise ValueError(f"{quoted(name)} is not a {noun}")
    return known[name]
