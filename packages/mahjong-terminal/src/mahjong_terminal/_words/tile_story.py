"""A tile on the table in words: its name, how it came there, and how many are unseen."""

from collections.abc import Sequence
from typing import NamedTuple

from mahjong_rules import TILE_NAMES, WIND_NAMES, Claimed, ConcealedKong, Discarded, View
from mahjong_terminal._drawing.places import Lying
from mahjong_terminal._drawing.text import counted, cut
from mahjong_terminal._words.narration import meld_name

_RANKS = "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"
_WORDS = (
    *(f"{rank} of {suit}" for suit in ("characters", "dots", "bamboo") for rank in _RANKS),
    *(f"{wind} wind" for wind in WIND_NAMES.values()),
    *(f"{colour} dragon" for colour in ("Red", "Green", "White")),
    *(f"{flower}, a flower" for flower in ("Plum", "Orchid", "Bamboo", "Chrysanthemum")),
    *(f"{season}, a season" for season in ("Spring", "Summer", "Autumn", "Winter")),
)
_NAME_WIDTH = 12


class _Throw(NamedTuple):
    seat: int
    kind: int
    turn: int
    """Which of that seat's throws it was, from 1."""
    since: int
    """How many throws have followed."""


def tile_story(view: View, names: Sequence[str], lying: Lying) -> str:
    """Say `Five of dots: Cho threw it on turn 7, 3 throws ago; 1 unseen`."""
    who = ["you" if at == view.seat else cut(name, _NAME_WIDTH) for at, name in enumerate(names)]
    owner = "your" if lying.seat == view.seat else f"{who[lying.seat]}'s"
    pool, claims = _history(view, lying.seat)
    tile = lying.tile
    if lying.zone == "flowers":
        how = f"{who[lying.seat]} set it aside, for a point on a win"
    elif lying.zone == "meld":
        meld = view.players[lying.seat].melds[lying.at]
        if not meld.tiles:
            return f"Face down: {owner} concealed kong, shown when the hand ends"
        tile = meld.tiles[lying.part]
        how = f"in {owner} {'concealed ' * meld.concealed}{meld_name(meld)}"
        if claim := claims.get(lying.at):
            how += f"; {who[claim.seat]} threw {TILE_NAMES[claim.kind]} on turn {claim.turn}"
    elif lying.zone == "last" and view.offer and view.offer.adding:
        how = f"being added to {owner} pung"
    else:
        at = len(view.players[lying.seat].pool) - 1 if lying.zone == "last" else lying.at
        how = f"{who[lying.seat]} threw it"
        if throw := pool.get(at):
            ago = f"{counted(throw.since, 'throw')} ago" if throw.since else "just now"
            how += f" on turn {throw.turn}, {ago}"
    assert tile is not None
    unseen = f"; {view.unseen[tile] or 'none'} unseen" if tile < len(view.unseen) else ""
    return f"{_WORDS[tile]}: {how}{unseen}"


def _history(view: View, seat: int) -> tuple[dict[int, _Throw], dict[int, _Throw | None]]:
    """Return the throws in a seat's pool and those that it claimed, by their places there.

    They are counted from the end: a game from a written position has tiles that no event tells of.
    """
    pool: list[_Throw] = []
    claims: list[_Throw | None] = []
    turns, since, last = [0] * 4, sum(isinstance(e, Discarded) for e in view.events), None
    for event in view.events:
        if isinstance(event, Discarded):
            turns[event.seat], since = turns[event.seat] + 1, since - 1
            last = _Throw(event.seat, event.kind, turns[event.seat], since)
            if event.seat == seat:
                pool.append(last)
        elif isinstance(event, Claimed) and event.source == seat:
            pool = pool[:-1]
        elif isinstance(event, Claimed | ConcealedKong) and event.seat == seat:
            claims.append(last if isinstance(event, Claimed) else None)
    player = view.players[seat]
    return (
        dict(enumerate(pool, len(player.pool) - len(pool))),
        dict(enumerate(claims, len(player.melds) - len(claims))),
    )
