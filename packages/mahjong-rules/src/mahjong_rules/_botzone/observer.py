"""Botzone's table as one seat sees it: our events, under that judge's rules for the wall.

There each seat draws from a wall of its own, and the hand is drawn when the seat that is due to
draw has none left. What cannot have happened is a `ValueError`.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from mahjong_rules._events import (
    AddedKong,
    AddingKong,
    Claimed,
    ConcealedKong,
    Dealt,
    Discarded,
    Drew,
    DrewFlower,
    Player,
)
from mahjong_rules._moves import Chow, Kong, Pung
from mahjong_rules._observer import Observer
from mahjong_rules._rules import claimed_meld
from mahjong_rules._tiles import (
    SEATS,
    Kind,
    Seat,
    Tile,
    next_seat,
)
from mahjong_rules._view import View

_OWN_WALL = 21


class BotzoneObserver(Observer):
    """Is told what each seat does, as the judge puts it, and makes the events from that."""

    def __init__(
        self,
        seat: Seat,
        round_number: int,
        tiles: Sequence[Kind],
        flowers: Sequence[Sequence[Tile]],
    ) -> None:
        super().__init__(seat)
        self._walls = [_OWN_WALL] * len(SEATS)
        self._due: Seat | None = 0  # who draws next, if nobody claims
        self._check_unseen(list(tiles))
        self._flowers_seen: set[Tile] = set()
        for flower in chain(*flowers):
            self._set_aside(flower)
        players = tuple(
            Player(tuple(sorted(tiles)) if other == seat else (), flowers=tuple(flowers[other]))
            for other in SEATS
        )
        hand_number = round_number * len(SEATS)  # the hand of that round which seat 0 deals
        self.see(Dealt(hand_number, hand_number, players, sum(self._walls)))

    def view(self) -> View:
        view = super().view()
        if self._walls[self._seat]:
            return view
        # With no replacement to draw, a kong is a foul, or on a discard ends the hand drawn.
        return replace(view, legal=tuple(move for move in view.legal if type(move) is not Kong))

    def draw(self, seat: Seat, kind: Kind | None) -> None:
        self._reach_for_wall(seat)
        if kind is not None:
            self._check_unseen([kind])
        self._walls[seat] -= 1
        self._due = None
        self.see(Drew(seat, kind, self._draws_after(seat)))

    def draw_flower(self, seat: Seat, flower: Tile) -> None:
        self._reach_for_wall(seat)
        self._set_aside(flower)
        self.see(DrewFlower(seat, flower, self._table.wall))

    def discard(self, seat: Seat, kind: Kind) -> None:
        self._due = next_seat(seat)
        self.see(Discarded(seat, kind))

    def claim(self, seat: Seat, claim: Chow | Pung | Kong) -> None:
        offer = self._table.offer
        if not offer or offer.adding or offer.seat == seat or not self._table.wall:
            raise ValueError(f"there is no discard for seat {seat} to claim")
        meld = claimed_meld(claim, offer.kind)
        if isinstance(claim, Chow) and (seat != self._due or offer.kind not in meld.tiles):
            raise ValueError(f"seat {seat} cannot make that chow of the last discard")
        self._due = seat if isinstance(claim, Kong) else None
        self.see(Claimed(seat, meld, offer.kind, offer.seat))
        self._table.wall = self._draws_after(seat)  # the turn has jumped

    def kong(self, seat: Seat, concealed_kind: Kind | None) -> None:
        """Take in a kong of the discard, or if there is none, a concealed one."""
        if offer := self._table.offer:
            self.claim(seat, Kong(offer.kind))
            return
        self._check_kong(seat)
        if seat != self._seat:
            concealed_kind = None
        elif concealed_kind is None:
            raise ValueError("the answer before it must name the kong's tile, as in 'GANG W1'")
        self._due = seat
        self.see(ConcealedKong(seat, concealed_kind))

    def add_to_pung(self, seat: Seat, kind: Kind) -> None:
        self._check_kong(seat)
        self._due = seat
        self.see(AddingKong(seat, kind))

    def _draws_after(self, seat: Seat) -> int:
        """Count the draws to come after this seat's turn, if nobody claims.

        That is what `wall` is at our table. It is 0 just when the next seat's wall is empty, which
        is when this judge counts a tile as the last.
        """
        return min(len(SEATS) * self._walls[next_seat(seat, step + 1)] + step for step in SEATS)

    def _set_aside(self, flower: Tile) -> None:
        if flower in self._flowers_seen:
            raise ValueError("there is only one of each flower")
        self._flowers_seen.add(flower)

    def _reach_for_wall(self, seat: Seat) -> None:
        if seat != self._due:
            raise ValueError(f"seat {seat} is not due to draw")
        if not self._walls[seat]:
            raise ValueError(f"seat {seat} has drawn all {_OWN_WALL} tiles of its wall")
        if (offer := self._table.offer) and offer.adding:
            self.see(AddedKong(offer.seat, offer.kind))

    def _check_kong(self, seat: Seat) -> None:
        self._check_turn(seat)
        if not (self._table.wall and self._walls[seat]):
            raise ValueError("a kong needs tiles in its maker's wall and in the next seat's")

    def _check_holds(self, seat: Seat, kinds: list[Kind]) -> None:
        super()._check_holds(seat, kinds)
        if seat != self._seat:
            self._check_unseen(kinds)

    def _check_unseen(self, kinds: list[Kind]) -> None:
        unseen = self._table.view(self._seat, ()).unseen
        if any(unseen[kind] < kinds.count(kind) for kind in kinds):
            raise ValueError("there are only four of each tile")
