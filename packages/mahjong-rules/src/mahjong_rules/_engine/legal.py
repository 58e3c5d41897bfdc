"""Which moves are legal. A seat's answers rest only on what it can see."""

from functools import cache
from itertools import compress

from mahjong_rules import _core
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._engine.table import SeatState, Table, Turn
from mahjong_rules._engine.view import Offer
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._scoring.score import Score
from mahjong_rules._tiles import (
    COPIES,
    KINDS,
    SEATS,
    Kind,
    Meld,
    Seat,
    begins_chow,
    round_wind_of,
    seat_wind_of,
    tiles_besides,
)

_DISCARDS = tuple(map(Discard, range(KINDS)))
_PRIORITIES = {Pass: 0, Chow: 1, Pung: 2, Kong: 2, Win: 3}


def legal_moves(table: Table, seat: Seat) -> tuple[Move, ...]:
    """Return a seat's moves in the order of `View.legal`: none, if it has no choice."""
    state, turn, offer = table.seats[seat], table.turn, table.offer
    if turn and turn.seat == seat:
        moves = _turn_moves(table, state, turn)
    elif offer and offer.seat != seat:
        moves = _set_claims(table, state, seat, offer)
    else:
        return ()
    if state.waits and (score := score_now(table, seat)) and score.is_legal:
        moves.insert(0, Win())
    if offer and moves:
        moves.append(Pass())
    return tuple(moves)


def without_win(legal: tuple[Move, ...]) -> tuple[Move, ...]:
    """Return what is left of a choice for a seat that may not win. A pass alone is no choice."""
    if not legal or type(legal[0]) is not Win:
        return legal
    return () if legal[1:] == (Pass(),) else legal[1:]


def may_chow(seat: Seat, offer: Offer) -> bool:
    """Only the seat that plays next may chow a discard."""
    return (seat - offer.seat) % len(SEATS) == 1


def _turn_moves(table: Table, state: SeatState, turn: Turn) -> list[Move]:
    counts = state.counts
    discards: list[Move] = list(compress(_DISCARDS, counts))
    if turn.drawn is None:  # a kong cannot follow a chow or pung
        return discards
    # A kong is the fourth tile for a pung that is laid down, or four that are held.
    kinds = [tiles[0] for tiles, _ in state.melds if tiles[0] == tiles[1] and counts[tiles[0]]]
    if COPIES in counts:
        kinds += [kind for kind, copies in enumerate(counts) if copies == COPIES]
    if kinds and table.has_replacement(turn.seat):
        return [*map(Kong, sorted(kinds)), *discards]
    return discards


def _set_claims(table: Table, state: SeatState, seat: Seat, offer: Offer) -> list[Move]:
    # An added tile, and the last discard of a hand, can be claimed only to win.
    if offer.adding or not table.wall:
        return []
    claims: list[Move] = []
    counts, kind = state.counts, offer.kind
    if counts[kind] == 3:  # at Botzone even with no replacement, and then the hand is drawn
        claims.append(Kong(kind))
    if counts[kind] >= 2:
        claims.append(Pung())
    if may_chow(seat, offer):
        for chow, (one, other) in _chows_with(kind):
            if counts[one] and counts[other]:
                claims.append(chow)
    return claims


@cache
def _chows_with(kind: Kind) -> list[tuple[Chow, list[Kind]]]:
    """List the chows that a kind can be part of, each with the two other tiles."""
    chows = map(Chow, filter(begins_chow, range(kind - 2, kind + 1)))
    return [(chow, tiles_besides(kind, chow.tiles)) for chow in chows]


def claimed_meld(claim: Chow | Pung | Kong, kind: Kind) -> Meld:
    if isinstance(claim, Chow):
        return Meld(claim.tiles)
    return Meld((kind,) * (COPIES if isinstance(claim, Kong) else 3))


def priority(claim: Move) -> int:
    """Rank the answers to one discard. Of two wins, the first in turn order is the only winner."""
    return _PRIORITIES[type(claim)]


def is_last_of_kind(table: Table, kind: Kind) -> bool:
    """Whether a win on this tile is a Last Tile: the other three copies are there for all to see.

    A discard on offer lies in its pool already, and is not one of the other three.
    """
    in_pool = table.offer is not None and not table.offer.adding
    return table.visible(kind) - in_pool == COPIES - 1


def score_now(table: Table, seat: Seat) -> Score | None:
    """Score the seat's hand with the tile it has drawn or is offered. None if not complete."""
    state, turn, offer = table.seats[seat], table.turn, table.offer
    kind = table.winning_tile(seat)
    if kind is None or kind not in state.waits:
        return None
    self_drawn, last_of_wall = offer is None, table.wall == 0
    kong = bool((offer and offer.adding) or (turn and turn.after_kong))
    found = _core.score(
        tuple(state.tiles if offer else tiles_besides(kind, state.tiles)),
        state.melds,
        seat_wind_of(seat, table.hand_number),
        round_wind_of(table.hand_number),
        BOOKS.index(table.book),
        kind,
        len(state.flowers),
        self_drawn,
        is_last_of_kind(table, kind),
        kong,
        last_of_wall,
    )
    assert not isinstance(found, str), found  # no table holds an impossible win
    return found
