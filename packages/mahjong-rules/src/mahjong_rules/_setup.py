"""How a hand starts: dealt from a wall, or laid out as written."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shanten
from mahjong_rules._chance import shuffled
from mahjong_rules._events import Player
from mahjong_rules._tiles import (
    COPIES,
    FLOWERS,
    HAND_SIZE,
    KINDS,
    SEATS,
    TILE_NAMES,
    Kind,
    Meld,
    Seat,
    Tile,
    melded_kinds,
    seats_after,
    whole_number,
)

ALL_TILES = (*(kind for kind in range(KINDS) for _ in range(COPIES)), *FLOWERS)
_FLOWERS_BY_NAME = {TILE_NAMES[flower]: flower for flower in FLOWERS}
_DEAL = (4, 4, 4, 1)


class Start(NamedTuple):
    """Thirteen tiles each, and a wall from whose front `turn` is about to draw."""

    players: list[Player]
    wall: deque[Tile]
    turn: Seat


def wall_for(seed: str, hand_number: int) -> list[Tile]:
    return shuffled(ALL_TILES, seed, str(hand_number))


def checked_wall(tiles: Iterable[Tile]) -> list[Tile]:
    wall = [whole_number("each tile of a wall", tile, range(len(TILE_NAMES))) for tile in tiles]
    _refuse_extra_copies("the wall", wall)
    if len(wall) != len(ALL_TILES):
        raise ValueError(f"a wall has {len(ALL_TILES)} tiles, not {len(wall)}")
    return wall


def deal(tiles: Iterable[Tile], dealer: Seat) -> Start:
    wall, order = deque(tiles), (dealer, *seats_after(dealer))
    taken: dict[Seat, list[Tile]] = {seat: [] for seat in SEATS}
    for size in _DEAL:
        for seat in order:
            taken[seat] += (wall.popleft() for _ in range(size))
    taken[dealer].append(wall.popleft())

    for seat in order:
        size = len(taken[seat])
        while sum(tile not in FLOWERS for tile in taken[seat]) < size:
            taken[seat].append(wall.pop())

    # The dealer's last tile counts as the draw of the first turn, so it goes back to be drawn.
    wall.appendleft(taken[dealer].pop())
    players = [
        Player(
            tiles=tuple(sorted(tile for tile in taken[seat] if tile not in FLOWERS)),
            flowers=tuple(tile for tile in taken[seat] if tile in FLOWERS),
        )
        for seat in SEATS
    ]
    return Start(players, wall, dealer)


@dataclass(frozen=True, slots=True)
class Position:
    """A hand in progress, written down, with seat `turn` about to draw.

    `hands`, `pools` and `flowers` have one text for each seat. A hand has 13 tiles, counting three
    for a meld. The `wall` is in order: draws come from its front, replacements from its back.
    Flowers are words of their own, as in `"5m F1 99p"`. A tile not written is out of play.
    """

    hands: Sequence[str]
    wall: str
    pools: Sequence[str] = ("", "", "", "")
    flowers: Sequence[str] = ("", "", "", "")
    turn: Seat = 0


def lay_out(position: Position) -> Start:
    if not isinstance(position, Position):
        raise TypeError(f"position must be a Position, not {position!r}")
    columns = {"hands": position.hands, "pools": position.pools, "flowers": position.flowers}
    for name, texts in columns.items():
        if isinstance(texts, str) or len(texts) != len(SEATS):
            raise ValueError(f"a position's {name} must be four texts, not {texts!r}")
    players = list(map(_read_player, *columns.values()))
    in_play = wall = _read_row(position.wall)
    for player in players:
        in_play = [
            *in_play,
            *player.tiles,
            *melded_kinds(player.melds),
            *player.pool,
            *player.flowers,
        ]
    _refuse_extra_copies("the position", in_play)
    return Start(players, deque(wall), whole_number("turn", position.turn, SEATS))


def _read_player(hand: str, pool: str, flowers: str) -> Player:
    tiles, melds = shanten.read(hand)
    if (size := len(tiles) + 3 * len(melds)) != HAND_SIZE:
        raise ValueError(f"{hand!r} has {size} tiles, not 13 (a kong counts as three)")
    set_aside = _read_row(flowers)
    if any(tile not in FLOWERS for tile in set_aside):
        raise ValueError(f"flowers are F1 to F4 and S1 to S4, not {flowers!r}")
    return Player(
        tuple(sorted(tiles)), tuple(Meld(*meld) for meld in melds), tuple(set_aside), _loose(pool)
    )


def _read_row(text: str) -> list[Tile]:
    if not isinstance(text, str):
        raise TypeError(f"a position's wall and flowers must be text, not {text!r}")
    tiles: list[Tile] = []
    for word in text.replace(",", " ").split():
        flower = _FLOWERS_BY_NAME.get(word.upper())
        tiles += _loose(word) if flower is None else [flower]
    return tiles


def _loose(text: str) -> tuple[Kind, ...]:
    tiles, melds = shanten.read(text)
    if melds:
        raise ValueError(f"{text!r} has a meld, which only a hand can")
    return tiles


def _refuse_extra_copies(subject: str, tiles: Iterable[Tile]) -> None:
    for tile in Counter(tiles) - Counter(ALL_TILES):
        raise ValueError(f"{subject} has more of {TILE_NAMES[tile]} than there are")
