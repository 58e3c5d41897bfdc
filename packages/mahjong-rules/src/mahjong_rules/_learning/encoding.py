"""A view as a network takes it, and its moves by their numbers."""

from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._bots.outlook import suit_cache
from mahjong_rules._bots.validation import checked_input
from mahjong_rules._checks import one_of, quoted
from mahjong_rules._engine.moves import Chow, Discard, Kong, Move, Pung, Win
from mahjong_rules._engine.refusals import IllegalMove
from mahjong_rules._engine.view import View, discards_in
from mahjong_rules._tiles import COPIES, SEATS, Kind, Meld, Seat, dealer_of, next_seat

PLAIN, RICH = "plain", "rich"
SHAPES = {PLAIN: (6, 4, 9), RICH: (_core.RICH_BYTES,)}

_ACTIONS = {_core.describe_action(action): action for action in range(_core.ACTIONS)}
_ANY_HIDDEN_KONG = Meld((0,) * COPIES, concealed=True)  # the C does not read its kind


class Encoded(NamedTuple):
    observation: memoryview
    mask: "memoryview[bool]"


def features_named(name: str) -> str:
    return one_of("features", name, list(SHAPES))


def legal_actions(view: View) -> dict[int, Move]:
    """Return each of `view.legal` by the number of its action.

    >>> from mahjong_rules import Game
    >>> list(legal_actions(Game(seed="evening").view(0)).items())[0]
    (2, Discard(kind=0))
    """
    checked_input(view)
    return unchecked_actions(view)


def unchecked_actions(view: View) -> dict[int, Move]:
    return {_ACTIONS[_described(view, move)]: move for move in view.legal}


def illegal_action(who: str, action: object, legal: Iterable[int]) -> IllegalMove:
    reason = f"the legal actions are {sorted(legal)}"
    error = IllegalMove(f"{who} cannot take action {quoted(action)}: {reason}", reason)
    error.cause = "not-a-move"
    return error


def _described(view: View, move: Move) -> tuple[str, Kind, int]:
    offered = view.offer.kind if view.offer else 0
    match move:
        case Discard(kind):
            return "discard", kind, 0
        case Chow(lowest):
            return "chow", offered, offered - lowest
        case Pung():
            return "pung", offered, 0
        case Kong() if view.offer:
            return "claim kong", offered, 0
        case Kong(kind):
            return "conceal kong" if view.tiles.count(kind) == COPIES else "add kong", kind, 0
    return "win" if isinstance(move, Win) else "pass", 0, 0


def encode(view: View, features: str = PLAIN) -> Encoded:
    """Return the observation and the mask that `Tables` would give for a view.

    A seat with no choice has a mask of zeros. An impossible view is a `ValueError`.

    >>> from mahjong_rules import Game
    >>> observation, mask = encode(Game(seed="evening").view(0))
    >>> observation.shape, mask.shape
    ((6, 4, 9), (235,))
    """
    features, hand = features_named(features), checked_input(view)
    shown = bytearray(COPIES - hidden for hidden in map(add, hand.unseen, hand.counts))
    for meld in view.melds:
        shown[meld.tiles[0]] -= COPIES * meld.concealed
    dealer, offer, discards = dealer_of(view.hand_number), view.offer, discards_in(view)
    packed = (
        *(hand.counts, hand.seat_wind, hand.round_wind, hand.book, bytes(shown), view.wall),
        *((offer.kind, next_seat(offer.seat, -dealer)) if offer else (None, 0)),
        bytes(unchecked_actions(view)),
        *(_seat(view, next_seat(dealer, wind), discards) for wind in SEATS),
    )
    observation, mask = _core.encode(packed, suit_cache() if features == RICH else None)
    return Encoded(memoryview(observation).cast("B", SHAPES[features]), memoryview(mask).cast("?"))


def _seat(view: View, seat: Seat, discards: list[tuple[Seat, Kind]]) -> tuple[object, ...]:
    player = view.players[seat]
    melds = tuple(meld if meld.tiles else _ANY_HIDDEN_KONG for meld in player.melds)
    own = bytes([kind for discarder, kind in discards if discarder == seat])
    return melds, own[-_core.MAX_OWN_DISCARDS :], len(player.flowers)
