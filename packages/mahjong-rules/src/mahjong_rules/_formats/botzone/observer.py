"""Botzone's table as one seat sees it: our events, under that judge's rules for the wall.

The contest gives each seat a wall of its own, and no flowers. Other judges have one wall of all 144
tiles. The protocol does not say which: a flower tells, or a draw beyond a seat's own wall.

What cannot have happened is a `ValueError`.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Self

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
    Player,
)
from mahjong_rules._engine.legal import claimed_meld, legal_moves, may_chow
from mahjong_rules._engine.moves import Chow, Kong, Pung
from mahjong_rules._engine.possible import FromHand, check_event, check_turn, tiles_from_hand
from mahjong_rules._engine.table import Table
from mahjong_rules._engine.view import View
from mahjong_rules._engine.walls import BOTZONE, OWN_WALL, STANDARD, draws_after
from mahjong_rules._tiles import (
    ALL_TILES,
    FLOWERS,
    HAND_SIZE,
    SEATS,
    Kind,
    Seat,
    Tile,
    next_seat,
    tiles_besides,
)

_AFTER_THE_DEAL = len(ALL_TILES) - HAND_SIZE * len(SEATS)  # before flowers are replaced


class BotzoneObserver:
    """Is told what each seat does, as the judge puts it, and makes the events from that."""

    def __init__(
        self,
        seat: Seat,
        round_number: int,
        tiles: Sequence[Kind],
        flowers: Sequence[Sequence[Tile | None]],
    ) -> None:
        self._seat, self._table = seat, Table()
        self._due: Seat | None = 0  # who draws next, if nobody claims
        self._check_unseen(list(tiles))
        self._flowers_named: frozenset[Tile] = frozenset()
        self._flowers_left = tuple(FLOWERS)
        players = tuple(
            Player(
                tuple(sorted(tiles)) if other == seat else (),
                flowers=tuple(map(self._set_aside, flowers[other])),
            )
            for other in SEATS
        )
        hand_number = round_number * len(SEATS)  # the hand of that round which seat 0 deals
        self._see(Dealt(hand_number, hand_number, players, OWN_WALL * len(SEATS), table=BOTZONE))
        if any(flowers):
            self._make_it_one_wall()

    def copy(self) -> Self:
        twin = copy(self)
        twin._table = self._table.copy()
        return twin

    def view(self) -> View:
        return self._table.view(self._seat, legal_moves(self._table, self._seat))

    def draw(self, seat: Seat, kind: Kind | None) -> None:
        self._reach_for_wall(seat)
        if kind is not None:
            self._check_unseen([kind])
        self._due = None
        self._see(Drew(seat, kind, self._left_after_drawing(seat, flower=False)))

    def draw_flower(self, seat: Seat, flower: Tile) -> None:
        self._reach_for_wall(seat)
        left = self._left_after_drawing(seat, flower=True)
        self._see(DrewFlower(seat, self._set_aside(flower), left))

    def discard(self, seat: Seat, kind: Kind) -> None:
        self._due = next_seat(seat)
        self._see(Discarded(seat, kind))

    def claim(self, seat: Seat, claim: Chow | Pung | Kong) -> None:
        offer = self._table.offer
        if not offer or offer.adding or offer.seat == seat or not self._table.wall:
            raise ValueError(f"there is no discard for seat {seat} to claim")
        meld = claimed_meld(claim, offer.kind)
        if isinstance(claim, Chow) and not (may_chow(seat, offer) and offer.kind in meld.tiles):
            raise ValueError(f"seat {seat} cannot make that chow of the last discard")
        self._due = seat if isinstance(claim, Kong) else None
        self._see(Claimed(seat, meld, offer.kind, offer.seat))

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
        self._see(ConcealedKong(seat, concealed_kind))

    def add_to_pung(self, seat: Seat, kind: Kind) -> None:
        self._check_kong(seat)
        self._due = seat
        self._see(AddingKong(seat, kind))

    def _see(self, event: Event) -> None:
        check_event(self._table, self._seat, event)
        if isinstance(event, FromHand) and event.seat != self._seat:
            self._check_unseen(tiles_from_hand(event))
        self._table.follow(event)

    def _set_aside(self, flower: Tile | None) -> Tile:
        """Take a flower from the wall. All are worth the same, so any stands for one not named."""
        if flower in self._flowers_named or not self._flowers_left:
            raise ValueError("there is only one of each flower")
        if flower is not None:
            self._flowers_named |= {flower}
        taken = next((left for left in self._flowers_left if left == flower), self._flowers_left[0])
        self._flowers_left = tuple(tiles_besides(taken, self._flowers_left))
        return taken

    def _left_after_drawing(self, seat: Seat, *, flower: bool) -> int:
        if own_walls := self._table.own_walls.copy():
            own_walls[seat] -= 1
            if own_walls[seat] >= 0 and not flower:
                return draws_after(seat, own_walls)
            self._make_it_one_wall()
        if not self._table.wall:
            raise ValueError(f"all {len(ALL_TILES)} tiles have been drawn")
        return self._table.wall - 1

    def _make_it_one_wall(self) -> None:
        """Tell the hand again, as it has turned out to be at the standard table."""
        dealt, *since = self._table.events
        assert isinstance(dealt, Dealt)
        wall = _AFTER_THE_DEAL - sum(len(player.flowers) for player in dealt.players)
        self._table = table = Table.after([replace(dealt, wall=wall, table=STANDARD)])
        for event in since:
            table.follow(replace(event, wall=table.wall - 1) if isinstance(event, Drew) else event)

    def _reach_for_wall(self, seat: Seat) -> None:
        if seat != self._due:
            raise ValueError(f"seat {seat} is not due to draw")
        if (offer := self._table.offer) and offer.adding:
            self._see(AddedKong(offer.seat, offer.kind))

    def _check_kong(self, seat: Seat) -> None:
        check_turn(self._table, seat)
        if not self._table.has_replacement(seat):
            raise ValueError("a kong needs tiles in its maker's wall and in the next seat's")

    def _check_unseen(self, kinds: list[Kind]) -> None:
        unseen = self._table.view(self._seat, ()).unseen
        if any(unseen[kind] < kinds.count(kind) for kind in kinds):
            raise ValueError("there are only four of each tile")
