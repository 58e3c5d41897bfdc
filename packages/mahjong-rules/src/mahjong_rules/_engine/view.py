"""All that one seat may know, or a spectator."""

from dataclasses import dataclass
from typing import Protocol

from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.events import (
    Claimed,
    Dealt,
    Discarded,
    Drew,
    Event,
    HandResult,
    Player,
    makes_kong,
)
from mahjong_rules._engine.moves import Move
from mahjong_rules._engine.walls import STANDARD
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._tiles import (
    COPIES,
    KINDS,
    SEATS,
    Kind,
    Meld,
    Seat,
    count_kinds,
    melded_kinds,
    round_wind_of,
    seat_wind_of,
)


@dataclass(frozen=True, slots=True)
class Offer:
    """A tile that can be claimed: a seat's discard, or one that it is `adding` to a pung."""

    seat: Seat
    kind: Kind
    adding: bool = False


class _AnyView:
    """What follows from the fields that a seat's view and a spectator's both have."""

    __slots__ = ()
    hand_number: int
    last_hand: int
    players: tuple[Player, ...]
    offer: Offer | None
    events: tuple[Event, ...]
    results: tuple[HandResult, ...]

    @property
    def turn(self) -> Seat | None:
        """The seat that has a tile too many, and must move. None while a tile is on offer."""
        last = self.events[-1] if self.events else None
        return last.seat if isinstance(last, Drew | Claimed) and not makes_kong(last) else None

    @property
    def unseen(self) -> bytes:
        """For each kind, the copies that may be in the wall or in others' hands."""
        left = [COPIES] * KINDS
        for player in self.players:
            for kind in player.tiles + player.pool:
                left[kind] -= 1
            for meld in player.melds:
                for kind in meld.tiles:
                    left[kind] -= 1
        if self.offer and self.offer.adding:
            left[self.offer.kind] -= 1
        return bytes(left)

    @property
    def round_wind(self) -> Kind:
        return round_wind_of(self.hand_number)

    def wind_of(self, seat: Seat) -> Kind:
        """Return a seat's wind in this hand. East deals."""
        return seat_wind_of(whole_number("seat", seat, SEATS), self.hand_number)

    @property
    def finished(self) -> bool:
        """Whether the game is over."""
        return bool(self.results) and self.results[-1].hand_number == self.last_hand


@dataclass(frozen=True, slots=True)
class View(_AnyView):
    """The game as `seat` sees it at one moment."""

    seat: Seat
    hand_number: int
    """From 0."""
    last_hand: int
    wall: int
    """The tiles left in it. At Botzone's table, the draws to come if nobody claims."""
    players: tuple[Player, ...]
    """By seat. Only this seat's shows its concealed tiles."""
    drawn: Kind | None
    """The tile that this seat has just drawn, which is also one of `tiles`."""
    offer: Offer | None
    legal: tuple[Move, ...]
    """In the order win, kongs, pung, chows, discards, pass. Empty while there is no choice."""
    events: tuple[Event, ...]
    """This hand's, as this seat saw them."""
    results: tuple[HandResult, ...]
    """The finished hands."""
    book: str = BOOKS[0]
    """The one of `BOOKS` that wins are scored by."""
    table: str = STANDARD
    """One of `TABLES`."""

    @property
    def tiles(self) -> tuple[Kind, ...]:
        """This seat's concealed tiles, ascending."""
        return self.players[self.seat].tiles

    @property
    def melds(self) -> tuple[Meld, ...]:
        """This seat's melds."""
        return self.players[self.seat].melds

    @property
    def counts(self) -> bytes:
        """`tiles` as 34 counts: the hand, for `shanten`."""
        return bytes(count_kinds(self.tiles))

    @property
    def melded(self) -> bytes:
        """The tiles of `melds` as 34 counts: `melded=`, for `shanten`."""
        return bytes(count_kinds(melded_kinds(self.melds)))

    @property
    def seat_wind(self) -> Kind:
        return seat_wind_of(self.seat, self.hand_number)


@dataclass(frozen=True, slots=True)
class SpectatorView(_AnyView):
    """The game as it looks from no seat: a `View` without the fields that belong to one."""

    hand_number: int
    last_hand: int
    wall: int
    players: tuple[Player, ...]
    offer: Offer | None
    events: tuple[Event, ...]
    results: tuple[HandResult, ...]
    book: str = BOOKS[0]
    table: str = STANDARD


class Chooser(Protocol):
    """Any bot: it returns one of `view.legal`."""

    def choose(self, view: View, /) -> Move: ...


def discards_in(view: View) -> list[tuple[Seat, Kind]]:
    """Return the hand's discards in order, with those that were claimed, and who made each."""
    # A hand that began from a written position, or has no events, has pools of unknown order.
    start = view.events[0] if view.events and isinstance(view.events[0], Dealt) else view
    discards = [(seat, kind) for seat, player in enumerate(start.players) for kind in player.pool]
    if start is not view:
        discards += [(event.seat, event.kind) for event in view.events if type(event) is Discarded]
    return discards


def checked_view(view: object) -> View:
    if not isinstance(view, View):
        raise TypeError(f"this needs a View, such as game.view(seat), not {quoted(view)}")
    return view


def impossible(cause: str) -> ValueError:
    return ValueError(f"this view is impossible: {cause}")
