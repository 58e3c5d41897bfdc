"""What a winning hand is worth."""

from dataclasses import dataclass
from typing import NamedTuple

import shanten
from mahjong_rules import _core
from mahjong_rules._books import BOOKS, book_named
from mahjong_rules._fans import FANS, TABLES
from mahjong_rules._tiles import (
    COPIES,
    FLOWERS,
    HAND_SIZE,
    KINDS,
    TILE_NAMES,
    WIND_NAMES,
    WINDS,
    Kind,
    Meld,
    count_kinds,
    melded_kinds,
    whole_number,
)

MINIMUM = 8
"""The points that a win needs, without its flowers."""

_FLOWER_FAN = FANS[-1]
_WINDS_BY_WORD = {
    word.lower(): wind for wind, name in WIND_NAMES.items() for word in (name, TILE_NAMES[wind])
}


class ScoreLine(NamedTuple):
    """One fan of a score, how often it counts, and the points for all of those."""

    name: str
    times: int
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    """The fans of a complete hand, highest first, and the reading that earns them.

    `reading` is the tiles in groups: the melds, the other sets, and last the pair. Seven Pairs has
    seven groups, and the shapes made of single tiles have one.
    """

    lines: tuple[ScoreLine, ...]
    reading: tuple[tuple[Kind, ...], ...]

    @property
    def fans(self) -> dict[str, int]:
        """Each fan's name, and how often it counts."""
        return {line.name: line.times for line in self.lines}

    @property
    def total(self) -> int:
        """The points, flowers included."""
        return sum(line.points for line in self.lines)

    @property
    def without_flowers(self) -> int:
        """The points that count towards the minimum."""
        return sum(line.points for line in self.lines if line.name != _FLOWER_FAN.name)

    @property
    def is_legal(self) -> bool:
        """Whether the hand may be declared: 8 points or more without its flowers."""
        return self.without_flowers >= MINIMUM


class Situation(NamedTuple):
    seat_wind: Kind
    round_wind: Kind
    flowers: int
    self_drawn: bool
    last_of_kind: bool
    kong: bool
    last_of_wall: bool
    book: str


def score_counts(held: bytes, melds: tuple[Meld, ...], win: Kind, how: Situation) -> Score | None:
    """Score a possible hand, given without its winning tile. None if it is not complete."""
    hand = held, melds, how.seat_wind, how.round_wind, BOOKS.index(how.book)
    found = _core.score(hand, win, how.self_drawn, how.last_of_kind, how.kong, how.last_of_wall)
    if found is None:
        return None
    rows, groups = found
    table = list(TABLES[how.book].values())
    counted = [(table[row], rows.count(row)) for row in dict.fromkeys(rows)]
    counted.sort(key=lambda line: -line[0].points)
    if how.flowers:
        counted.append((_FLOWER_FAN, how.flowers))
    return Score(
        tuple(ScoreLine(fan.name, times, fan.points * times) for fan, times in counted),
        tuple(map(tuple, groups.split(b"\xff"))),
    )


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
    means that the other three copies are on show. An incomplete or impossible hand is a
    `ValueError`; one worth under 8 is scored, and is not legal.

    >>> score("[123m]456m789m11pEE", "E").fans
    {'Pure Straight': 1, 'Prevalent Wind': 1, 'Seat Wind': 1, 'One Voided Suit': 1}
    """
    tiles, written_melds = shanten.read(hand)
    held, melds = bytes(count_kinds(tiles)), tuple(Meld(*meld) for meld in written_melds)
    kind = _one_kind("win", win)
    how = Situation(
        _wind("seat_wind", seat_wind),
        _wind("round_wind", round_wind),
        whole_number("flowers", flowers, range(len(FLOWERS) + 1)),
        self_drawn,
        last_of_kind,
        kong,
        last_of_wall,
        book_named(book),
    )
    if cause := _impossibility(held, melds, kind, how):
        raise ValueError(f"{hand!r} + {TILE_NAMES[kind]} is impossible: {cause}")
    if result := score_counts(held, melds, kind, how):
        return result
    raise ValueError(f"{hand!r} + {TILE_NAMES[kind]} is not a complete hand: {_needs(hand)}")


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


def _impossibility(held: bytes, melds: tuple[Meld, ...], win: Kind, how: Situation) -> str | None:
    size, name = sum(held) + 3 * len(melds), TILE_NAMES[win]
    copies = held[win] + melded_kinds(melds).count(win)
    robbing = how.kong and not how.self_drawn
    if size != HAND_SIZE:
        return f"it has {size} tiles before the winning one, not 13 (a kong counts as three)"
    if copies == COPIES:
        return f"that is a fifth {name}"
    if how.last_of_kind and held[win]:
        return f"the winning {name} is not the last of its kind while the hand conceals another"
    if how.kong and how.self_drawn and all(len(meld.tiles) < COPIES for meld in melds):
        return "a win on a replacement tile needs a kong in the hand"
    if robbing and copies:
        return f"a kong of {name} cannot be robbed by a hand that has another {name}"
    if robbing and how.last_of_wall:
        return "no kong can be made, or robbed, once the wall is empty"
    return None


def _needs(hand: str) -> str:
    if distance := shanten.shanten(hand):
        return f"without that tile it is {distance} away from waiting"
    return "it waits on " + " ".join(TILE_NAMES[kind] for kind in shanten.ukeire(hand))
