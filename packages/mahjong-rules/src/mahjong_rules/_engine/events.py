"""What happens at the table. `event.seen_by(seat)` is what one seat learns of it.

For a seat of None, that is what a spectator learns.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self, TypeAlias

from mahjong_rules._engine.walls import STANDARD
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._scoring.score import Score
from mahjong_rules._tiles import COPIES, Kind, Meld, Seat, Tile


@dataclass(frozen=True, slots=True)
class Player:
    """One seat's tiles and total.

    `tiles` are the concealed ones, ascending; where they may not be seen there are none. `pool`
    holds the discards that nobody claimed, oldest first.
    """

    tiles: tuple[Kind, ...] = ()
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    pool: tuple[Kind, ...] = ()
    total: int = 0


@lru_cache(maxsize=16)  # from one view to the next, most players have not changed
def masked_player(
    melds: tuple[Meld, ...], flowers: tuple[Tile, ...], pool: tuple[Kind, ...], total: int
) -> Player:
    """Return a player as the other seats see it."""
    shown = [Meld((), concealed=True) if meld.concealed else meld for meld in melds]
    return Player((), tuple(shown), flowers, pool, total)


@dataclass(frozen=True, slots=True)
class Victory:
    """How a hand was won. `source` discarded the tile or was `robbed` of it; None is self-drawn."""

    winner: Seat
    tile: Kind
    source: Seat | None
    robbed: bool
    score: Score


@dataclass(frozen=True, slots=True)
class HandResult:
    """A finished hand, with every tile face up. `victory` is None if it was drawn.

    The winning tile is in none of `players`, whose totals include `payments`: each seat's gain.
    """

    hand_number: int
    victory: Victory | None
    payments: tuple[int, ...]
    players: tuple[Player, ...]
    wall: int


class _Public:
    """An event that every seat sees whole."""

    __slots__ = ()

    def seen_by(self, seat: Seat | None) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class Dealt:
    """A hand begins, with 13 tiles each and flowers replaced. The dealer's 14th comes as `Drew`.

    Hands are numbered from 0, and the game ends after `last_hand`. Wins are scored by `book`,
    and `table` is one of `TABLES`.
    """

    hand_number: int
    last_hand: int
    players: tuple[Player, ...]
    wall: int
    book: str = BOOKS[0]
    table: str = STANDARD

    def seen_by(self, seat: Seat | None) -> Self:
        players = (
            player
            if owner == seat
            else masked_player(player.melds, player.flowers, player.pool, player.total)
            for owner, player in enumerate(self.players)
        )
        return replace(self, players=tuple(players))


@dataclass(frozen=True, slots=True)
class Drew:
    """A seat took a tile, leaving `wall`. Only that seat sees the `kind`."""

    seat: Seat
    kind: Kind | None
    wall: int

    def seen_by(self, seat: Seat | None) -> "Drew":
        return self if seat == self.seat else _hidden_draw(self.seat, self.wall)


@lru_cache(maxsize=512)  # enough for every seat and size of wall
def _hidden_draw(seat: Seat, wall: int) -> Drew:
    return Drew(seat, None, wall)


@dataclass(frozen=True, slots=True)
class DrewFlower(_Public):
    """A seat took a flower, leaving `wall`, and set it aside."""

    seat: Seat
    flower: Tile
    wall: int


@dataclass(frozen=True, slots=True)
class Discarded(_Public):
    """A seat discarded a tile."""

    seat: Seat
    kind: Kind


@dataclass(frozen=True, slots=True)
class Claimed(_Public):
    """A seat took the `kind` that `source` had discarded, for a chow, pung or kong."""

    seat: Seat
    meld: Meld
    kind: Kind
    source: Seat


@dataclass(frozen=True, slots=True)
class ConcealedKong:
    """A seat laid four held tiles face down. Only that seat sees the `kind`."""

    seat: Seat
    kind: Kind | None

    def seen_by(self, seat: Seat | None) -> "ConcealedKong":
        return self if seat == self.seat else ConcealedKong(self.seat, None)


@dataclass(frozen=True, slots=True)
class AddingKong(_Public):
    """A seat is adding a tile to its pung. The others may rob it."""

    seat: Seat
    kind: Kind


@dataclass(frozen=True, slots=True)
class AddedKong(_Public):
    """Nobody robbed the added tile, and the kong stands."""

    seat: Seat
    kind: Kind


@dataclass(frozen=True, slots=True)
class FellShort:
    """The tile from `source` completes a seat's hand, but for under 8. Only that seat sees this."""

    seat: Seat
    kind: Kind
    source: Seat
    score: Score

    def seen_by(self, seat: Seat | None) -> Self | None:
        return self if seat == self.seat else None


@dataclass(frozen=True, slots=True)
class HandEnded(_Public):
    """The hand was won or drawn."""

    result: HandResult


Event: TypeAlias = (
    Dealt
    | Drew
    | DrewFlower
    | Discarded
    | Claimed
    | ConcealedKong
    | AddingKong
    | AddedKong
    | FellShort
    | HandEnded
)


def makes_kong(event: Event) -> bool:
    if isinstance(event, Claimed):
        return len(event.meld.tiles) == COPIES
    return isinstance(event, (ConcealedKong, AddedKong))
