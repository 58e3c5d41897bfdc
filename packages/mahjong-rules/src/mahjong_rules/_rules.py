"""Which moves are legal. A seat's answers rest only on what it can see."""

import shanten
from mahjong_rules import _core
from mahjong_rules._books import BOOKS
from mahjong_rules._moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._score import Score
from mahjong_rules._table import Place, Table, Turn
from mahjong_rules._tiles import (
    COPIES,
    KINDS,
    Kind,
    Meld,
    Seat,
    begins_chow,
    counted_tiles,
    next_seat,
    round_wind_of,
    seat_wind_of,
)
from mahjong_rules._view import Offer

_DISCARDS = tuple(map(Discard, range(KINDS)))


def legal_moves(table: Table, seat: Seat) -> tuple[Move, ...]:
    place, turn, offer = table.places[seat], table.turn, table.offer
    if turn and turn.seat == seat:
        return (*_wins(table, seat), *_turn_moves(place, turn, table.wall))
    if offer and offer.seat != seat:
        claims = (*_wins(table, seat), *_set_claims(place, seat, offer, table.wall))
        return (*claims, Pass()) if claims else ()
    return ()


def _wins(table: Table, seat: Seat) -> list[Move]:
    worth = worth_now(table, seat)
    return [Win()] if worth and worth.is_legal else []


def _turn_moves(place: Place, turn: Turn, wall: int) -> list[Move]:
    held = [kind for kind, copies in enumerate(place.counts) if copies]
    moves: list[Move] = []
    # A kong needs a replacement tile, and cannot follow a chow or pung.
    if wall and turn.drawn is not None:
        punged = [tiles[0] for tiles, _ in place.melds if tiles == (tiles[0],) * 3]
        moves += [Kong(kind) for kind in held if place.counts[kind] == COPIES or kind in punged]
    return moves + [_DISCARDS[kind] for kind in held]


def _set_claims(place: Place, seat: Seat, offer: Offer, wall: int) -> list[Move]:
    # An added tile, and the last discard of a hand, can be claimed only to win.
    if offer.adding or not wall:
        return []
    claims: list[Move] = []
    if place.counts[offer.kind] == 3:
        claims.append(Kong(offer.kind))
    if place.counts[offer.kind] >= 2:
        claims.append(Pung())
    if seat == next_seat(offer.seat):
        for chow in map(Chow, filter(begins_chow, range(offer.kind - 2, offer.kind + 1))):
            if all(place.counts[kind] for kind in chow.tiles if kind != offer.kind):
                claims.append(chow)
    return claims


def claimed_meld(claim: Chow | Pung | Kong, kind: Kind) -> Meld:
    if isinstance(claim, Chow):
        return Meld(claim.tiles)
    return Meld((kind,) * (COPIES if isinstance(claim, Kong) else 3))


def priority(claim: Move) -> int:
    """Rank the answers to one discard. Of two wins, the first in turn order is the only winner."""
    return {Win: 3, Kong: 2, Pung: 2, Chow: 1}.get(type(claim), 0)


def worth_now(table: Table, seat: Seat) -> Score | None:
    """Score the seat's hand with the tile it has drawn or is offered. None if not complete."""
    place, turn, offer = table.places[seat], table.turn, table.offer
    kind = table.tile_before(seat)
    if kind is None:
        return None
    counts = place.counts.copy()
    counts[kind] += offer is not None  # a drawn tile is in the hand already
    if shanten.shanten(counts) >= 0:  # much quicker than finding that there is no reading
        return None
    counts[kind] -= 1
    in_pool = offer is not None and not offer.adding
    self_drawn, last_of_wall = offer is None, table.wall == 0
    last_of_kind = table.on_show(kind) - in_pool == COPIES - 1
    kong = bool((offer and offer.adding) or (turn and turn.after_kong))
    found = _core.score(
        counted_tiles(counts),
        tuple(place.melds),
        seat_wind_of(seat, table.hand_number),
        round_wind_of(table.hand_number),
        BOOKS.index(table.book),
        kind,
        len(place.flowers),
        self_drawn,
        last_of_kind,
        kong,
        last_of_wall,
    )
    assert not isinstance(found, str), found  # no table holds an impossible win
    return found
