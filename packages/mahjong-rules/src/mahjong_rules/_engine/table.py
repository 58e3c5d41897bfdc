"""What lies on the table, as it follows from events.

The game's table is told every event whole. An observer's is told what one seat saw, and so knows
only that seat's concealed tiles. The rules ask both the same questions.
"""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self, assert_never

import shanten
from mahjong_rules._engine.events import (
    AddedKong,
    AddingKong,
    Claimed,
    ConcealedKong,
    Dealt,
    Discarded,
    Drew,
    DrewFlower,
    Event,
    FellShort,
    HandEnded,
    HandResult,
    Player,
    makes_kong,
    masked_player,
)
from mahjong_rules._engine.moves import Move
from mahjong_rules._engine.view import Offer, SpectatorView, View
from mahjong_rules._engine.walls import BOTZONE, OWN_WALL, STANDARD, draws_after
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._tiles import (
    COPIES,
    SEATS,
    Kind,
    Meld,
    Seat,
    count_kinds,
    tiles_besides,
)


class SeatState:
    """One seat's part of the table: a `Player` that can change.

    `tiles` and `counts` are the concealed tiles, in two forms. `waits` are the kinds that would
    complete them, as they stood before any draw.
    """

    def __init__(self, player: Player) -> None:
        self.tiles = list(player.tiles)
        self.counts = count_kinds(player.tiles)
        self.melds = player.melds
        self.flowers = player.flowers
        self.pool = player.pool
        self.total = player.total
        self.waits = self._find_waits()

    def copy(self) -> "SeatState":
        twin = SeatState.__new__(SeatState)
        twin.tiles, twin.counts, twin.waits = self.tiles.copy(), self.counts.copy(), self.waits
        twin.melds, twin.flowers, twin.pool = self.melds, self.flowers, self.pool
        twin.total = self.total
        return twin

    def take(self, kind: Kind) -> None:
        insort(self.tiles, kind)
        self.counts[kind] += 1

    def release(self, *kinds: Kind) -> None:
        if self.tiles:  # else they are hidden from this table
            for kind in kinds:
                self.tiles.remove(kind)
                self.counts[kind] -= 1
            self.waits = self._find_waits()

    def give_up_discard(self) -> None:
        self.pool = self.pool[:-1]

    def player(self) -> Player:
        return Player(tuple(self.tiles), self.melds, self.flowers, self.pool, self.total)

    def masked(self) -> Player:
        return masked_player(self.melds, self.flowers, self.pool, self.total)

    def _find_waits(self) -> tuple[Kind, ...]:
        waiting = len(self.tiles) % 3 == 1 and shanten.shanten(self.counts) == 0
        return shanten.ukeire(self.counts) if waiting else ()


@dataclass(slots=True)
class Turn:
    """A seat has a tile too many: the one it has `drawn`, or None after a chow or pung."""

    seat: Seat
    drawn: Kind | None
    after_kong: bool = False


_offer_of = cache(Offer)  # a frozen value is slow to make, and there are few of these


class Table:
    """The hand in play, and the results so far. At most one of `turn` and `offer` is set.

    At Botzone's table `own_walls` has the size of each seat's, and `wall` is the draws to come.
    """

    def __init__(self) -> None:
        self.name = STANDARD
        self.own_walls: list[int] = []
        self.hand_number = self.last_hand = self.wall = 0
        self.book = BOOKS[0]
        self.seats = [SeatState(Player()) for _ in SEATS]
        self.turn: Turn | None = None
        self.offer: Offer | None = None
        self.events: list[Event] = []
        self.results: tuple[HandResult, ...] = ()
        # For each seat: how many of the events it has been told, and what it saw of those.
        self._seen: dict[Seat | None, tuple[int, tuple[Event, ...]]] = {}

    @classmethod
    def after(cls, events: Iterable[Event], results: tuple[HandResult, ...] = ()) -> Self:
        """Return the table after those events, in a game that had those results before them."""
        table = cls()
        table.results = results
        for event in events:
            table.follow(event)
        return table

    def copy(self) -> "Table":
        twin = Table.__new__(Table)
        twin.name, twin.book, twin.results = self.name, self.book, self.results
        twin.hand_number, twin.last_hand = self.hand_number, self.last_hand
        twin.wall, twin.own_walls = self.wall, self.own_walls.copy()
        twin.seats = [state.copy() for state in self.seats]
        twin.turn, twin.offer = self.turn, self.offer
        twin.events, twin._seen = self.events.copy(), self._seen.copy()
        return twin

    def follow(self, event: Event) -> None:
        """Bring the table up to date with an event, which is taken to be possible."""
        offer, self.offer, self.turn = self.offer, None, None
        match event:
            # Nearly all events are of the first two types, and a bare pattern matches quickest.
            case Drew():
                if event.kind is not None:
                    self.seats[event.seat].take(event.kind)
                after_kong = offer is None and makes_kong(self.events[-1])
                self.turn = Turn(event.seat, event.kind, after_kong)
                self.wall = event.wall
                if self.own_walls:
                    self.own_walls[event.seat] -= 1
            case Discarded():
                state = self.seats[event.seat]
                state.release(event.kind)
                state.pool += (event.kind,)
                self.offer = _offer_of(event.seat, event.kind)
            case DrewFlower(seat, flower, wall):
                self.seats[seat].flowers += (flower,)
                self.wall = wall
            case Claimed(seat, meld, kind, source):
                self.seats[seat].release(*tiles_besides(kind, meld.tiles))
                self.seats[seat].melds += (meld,)
                self.seats[source].give_up_discard()
                self.turn = None if makes_kong(event) else Turn(seat, None)
                if self.own_walls:  # the turn has jumped, and with it whose wall runs out first
                    self.wall = draws_after(seat, self.own_walls)
            case ConcealedKong(seat, kind):
                tiles = () if kind is None else (kind,) * COPIES
                self.seats[seat].release(*tiles)
                self.seats[seat].melds += (Meld(tiles, concealed=True),)
            case AddingKong(seat, kind):
                self.seats[seat].release(kind)
                self.offer = Offer(seat, kind, adding=True)
            case AddedKong(seat, kind):
                melds = list(self.seats[seat].melds)
                melds[melds.index(Meld((kind,) * 3))] = Meld((kind,) * COPIES)
                self.seats[seat].melds = tuple(melds)
            case Dealt(hand_number, last_hand, players, wall, book, name):
                self.hand_number, self.last_hand, self.wall = hand_number, last_hand, wall
                self.book, self.name = book, name
                self.own_walls = [OWN_WALL] * len(SEATS) if name == BOTZONE else []
                self.seats = list(map(SeatState, players))
                self.events, self._seen = [], {}
            case HandEnded(result):
                self.seats = list(map(SeatState, result.players))
                self.results += (result,)
            case FellShort():
                self.offer = offer
            case _:
                assert_never(event)
        self.events.append(event)

    def winning_tile(self, seat: Seat) -> Kind | None:
        """Return the tile that a seat could win on now: its own draw, or another's offer."""
        if self.turn and self.turn.seat == seat:
            return self.turn.drawn
        return self.offer.kind if self.offer and self.offer.seat != seat else None

    def has_replacement(self, seat: Seat) -> bool:
        """Whether the seat could draw a tile after a kong."""
        return self.wall > 0 and (not self.own_walls or self.own_walls[seat] > 0)

    def visible(self, kind: Kind) -> int:
        """Count the copies in pools and exposed melds."""
        pools = sum(state.pool.count(kind) for state in self.seats)
        melds = (meld for state in self.seats for meld in state.melds if not meld.concealed)
        return pools + sum(meld.tiles.count(kind) for meld in melds)

    def players(self) -> tuple[Player, ...]:
        """Return every seat's tiles, face up as far as this table knows them."""
        return tuple(state.player() for state in self.seats)

    def view(self, seat: Seat, legal: tuple[Move, ...]) -> View:
        own = self.seats[seat]
        players = [state.player() if state is own else state.masked() for state in self.seats]
        return View(
            seat=seat,
            hand_number=self.hand_number,
            last_hand=self.last_hand,
            wall=self.wall,
            players=tuple(players),
            drawn=self.turn.drawn if self.turn and self.turn.seat == seat else None,
            offer=self.offer,
            legal=legal,
            events=self._seen_by(seat),
            results=self.results,
            book=self.book,
            table=self.name,
        )

    def spectator_view(self) -> SpectatorView:
        return SpectatorView(
            hand_number=self.hand_number,
            last_hand=self.last_hand,
            wall=self.wall,
            players=tuple(state.masked() for state in self.seats),
            offer=self.offer,
            events=self._seen_by(None),
            results=self.results,
            book=self.book,
            table=self.name,
        )

    def _seen_by(self, seat: Seat | None) -> tuple[Event, ...]:
        told, seen = self._seen.get(seat, (0, ()))
        seen += tuple([saw for event in self.events[told:] if (saw := event.seen_by(seat))])
        self._seen[seat] = len(self.events), seen
        return seen
