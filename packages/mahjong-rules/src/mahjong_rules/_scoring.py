"""What a written hand is worth, or why it cannot be scored."""

import shanten
from mahjong_rules import _core
from mahjong_rules._books import BOOKS, book_named
from mahjong_rules._checks import whole_number
from mahjong_rules._score import Score
from mahjong_rules._tiles import (
    FLOWERS,
    HAND_SIZE,
    KINDS,
    TILE_NAMES,
    WIND_NAMES,
    WINDS,
    Kind,
)

_WINDS_BY_WORD = {
    word.lower(): wind for wind, name in WIND_NAMES.items() for word in (name, TILE_NAMES[wind])
}

# The usual spellings, which need only a look-up.
_USUAL_KINDS = {TILE_NAMES[kind]: kind for kind in range(KINDS)}
_USUAL_WINDS = {key: wind for wind in WINDS for key in (wind, TILE_NAMES[wind], WIND_NAMES[wind])}
_USUAL_BOOKS = {book: place for place, book in enumerate(BOOKS)}


def score(
    hand: str,
    win: str | Kind,
    *,
    self_drawn: bool = False,
    seat_wind: str | Kind = "E",
    round_wind: str | Kind = "E",
    flowers: int = 0,
    last_of_kind: bool = False,
    kong: bool = False,
    last_of_wall: bool = False,
    book: str = "chinese",
) -> Score:
    """Score `hand`, which is written without its winning tile, completed by `win`.

    `kong` means a replacement tile when self-drawn, and robbing a kong otherwise. `last_of_kind`
    means that the other three copies are on show. `book` is one of `BOOKS`. An incomplete or
    impossible hand is a `ValueError`; one worth under 8 is scored, and is not legal.

    >>> score("[123m]456m789m11pEE", "E").fans
    {'Pure Straight': 1, 'Prevalent Wind': 1, 'Seat Wind': 1, 'One Voided Suit': 1}
    """
    tiles, melds = shanten.read(hand)
    try:  # Most calls are wins in the usual spellings, and C checks all that they need.
        found = _core.score(
            tiles, melds, _USUAL_WINDS[seat_wind], _USUAL_WINDS[round_wind], _USUAL_BOOKS[book],
            _USUAL_KINDS[win] if type(win) is str else win, flowers,
            self_drawn, last_of_kind, kong, last_of_wall,
        )  # fmt: skip
        if isinstance(found, Score):
            return found
    except (KeyError, TypeError, ValueError):
        pass

    # Read any other spelling, and name the first thing that is wrong.
    kind = _one_kind("win", win)
    winds = _wind("seat_wind", seat_wind), _wind("round_wind", round_wind)
    flowers = whole_number("flowers", flowers, range(len(FLOWERS) + 1))
    book_place = BOOKS.index(book_named(book))
    if (size := len(tiles) + 3 * len(melds)) != HAND_SIZE:
        cause = f"it has {size} tiles before the winning one, not 13 (a kong counts as three)"
        raise _refusal(hand, kind, cause)
    situation = self_drawn, last_of_kind, kong, last_of_wall
    found = _core.score(tiles, melds, *winds, book_place, kind, flowers, *situation)
    if isinstance(found, Score):
        return found
    raise _refusal(hand, kind, found)


def _one_kind(name: str, value: str | Kind) -> Kind:
    if not isinstance(value, str):
        return whole_number(name, value, range(KINDS))
    tiles, melds = shanten.read(value)
    if len(tiles) != 1 or melds:
        raise ValueError(f"{name} must be one tile, such as 5m or E, not {value!r}")
    return tiles[0]


def _wind(name: str, value: str | Kind) -> Kind:
    wind = _WINDS_BY_WORD.get(value.strip().lower()) if isinstance(value, str) else value
    if wind is None or wind not in WINDS:
        raise ValueError(f"{name} must be E, S, W or N, not {value!r}")
    return int(wind)


def _refusal(hand: str, win: Kind, impossibility: str | None) -> ValueError:
    name = TILE_NAMES[win]
    if impossibility:
        return ValueError(f"{hand!r} + {name} is impossible: {impossibility.format(win=name)}")
    return ValueError(f"{hand!r} + {name} is not a complete hand: {_needs(hand)}")


def _needs(hand: str) -> str:
    if distance := shanten.shanten(hand):
        return f"without that tile it is {distance} away from waiting"
    return "it waits on " + " ".join(TILE_NAMES[kind] for kind in shanten.ukeire(hand))
