"""Check a `View` before a search, because anyone may build one or alter one.

Only the tiles are checked, not the rules: a view may offer fewer moves than a game would.
"""

from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._engine.events import HandResult
from mahjong_rules._engine.legal import claimed_meld
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pass, Pung, Win
from mahjong_rules._engine.view import View, checked_view, impossible
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._tiles import (
    ALL_TILES,
    COPIES,
    HAND_SIZE,
    HANDS_IN_GAME,
    KINDS,
    MOST_MELDS,
    SEATS,
    Kind,
    Meld,
    begins_chow,
    tiles_besides,
)

_KINDS = frozenset(range(KINDS))
_MELDS = frozenset(
    [Meld(Chow(kind).tiles) for kind in _KINDS if begins_chow(kind)]
    + [Meld((kind,) * size) for kind in _KINDS for size in (3, COPIES)]
    + [Meld((kind,) * COPIES, concealed=True) for kind in _KINDS]
)
_OTHERS_MELDS = _MELDS | {Meld((), concealed=True)}
_HAND_NUMBERS = range(HANDS_IN_GAME)
_WALLS = range(len(ALL_TILES) + 1)


def checked_input(view: View) -> SearchInput:
    """Return a view's `SearchInput`, or raise a `ValueError` or `TypeError` that says why not."""
    _check_number("seat", checked_view(view).seat, SEATS)
    _check_number("hand_number", view.hand_number, _HAND_NUMBERS)
    _check_number("wall", view.wall, _WALLS)
    try:
        _check_table(view)
        _check_moves(view)
        return _search_input(view)
    except (AttributeError, TypeError) as error:
        raise TypeError(f"this view holds something of the wrong type: {error}") from error


def _check_number(name: str, value: int, allowed: range) -> None:
    if not isinstance(value, int) or value not in allowed:
        raise impossible(f"its {name} is {value!r}, not an int from 0 to {allowed[-1]}")


def _check_table(view: View) -> None:
    if view.book not in BOOKS:
        raise impossible(f"its book is {view.book!r}, which is not one of {BOOKS}")
    for field in view.players, view.legal, view.events, view.results:
        if not isinstance(field, tuple | list):
            raise TypeError(f"{field!r} is not a tuple")
    if view.results and not isinstance(view.results[-1], HandResult):
        raise TypeError(f"{view.results[-1]!r} is not a HandResult")
    if len(view.players) != len(SEATS):
        raise impossible(f"it has {len(view.players)} players, not {len(SEATS)}")
    for seat, player in enumerate(view.players):
        if not _KINDS.issuperset(player.tiles + player.pool):
            raise impossible(f"seat {seat} has a tile that is not a kind from 0 to {KINDS - 1}")
        allowed = _MELDS if seat == view.seat else _OTHERS_MELDS
        if len(player.melds) > MOST_MELDS or not allowed.issuperset(player.melds):
            raise impossible(f"seat {seat} cannot have the melds {player.melds}")
    if (offer := view.offer) and not (offer.seat in SEATS and offer.kind in _KINDS):
        raise impossible(f"no seat can make {offer}")


def _search_input(view: View) -> SearchInput:
    try:
        return SearchInput.of(view)
    except ValueError:
        raise impossible(f"it shows more than {COPIES} of a kind") from None


def _check_moves(view: View) -> None:
    tiles, melds = view.tiles, view.melds
    size = len(tiles) + 3 * len(melds)
    on_turn = bool(view.legal) and not view.offer
    if size != HAND_SIZE + on_turn:
        needed = f"{HAND_SIZE + on_turn} {'on' if on_turn else 'out of'} its turn"
        raise impossible(f"its seat has {size} tiles, not {needed} (a kong counts as three)")
    for move in view.legal:
        if not (_can_play(move, tiles, melds) if on_turn else _can_answer(move, view)):
            raise impossible(f"its tiles do not allow {move!r}")


def _can_play(move: Move, tiles: tuple[Kind, ...], melds: tuple[Meld, ...]) -> bool:
    if isinstance(move, Discard):
        return move.kind in tiles
    if isinstance(move, Kong) and move.kind in tiles:
        return tiles.count(move.kind) == COPIES or Meld((move.kind,) * 3) in melds
    return isinstance(move, Win)


def _can_answer(move: Move, view: View) -> bool:
    offer = view.offer
    if not offer or offer.seat == view.seat:
        return False
    if not isinstance(move, Chow | Pung | Kong):
        return isinstance(move, Win | Pass)
    if offer.kind not in view.players[offer.seat].pool:
        raise impossible(f"the tile on offer is not in seat {offer.seat}'s pool")
    meld = claimed_meld(move, offer.kind)
    if meld not in _MELDS or offer.kind not in meld.tiles:
        return False
    needed = tiles_besides(offer.kind, meld.tiles)
    return all(view.tiles.count(kind) >= needed.count(kind) for kind in needed)
