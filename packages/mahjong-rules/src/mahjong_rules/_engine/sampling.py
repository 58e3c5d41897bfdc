"""A whole table that fits one seat's view, with the tiles that it has not seen dealt afresh.

The other seats get a past as well as their tiles: a deal and draws that lead to what they have been
seen to do. So their own views are as complete as any, and any bot can play from them.
"""

from collections import deque
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mahjong_rules._engine.chance import shuffled
from mahjong_rules._engine.events import (
    AddingKong,
    ConcealedKong,
    Dealt,
    Discarded,
    Drew,
    Event,
    Player,
)
from mahjong_rules._engine.moves import Move, Pass
from mahjong_rules._engine.possible import FromHand, tiles_from_hand
from mahjong_rules._engine.sources import Referee
from mahjong_rules._engine.table import Table
from mahjong_rules._engine.view import View, impossible
from mahjong_rules._engine.walls import CommonWall, OwnWalls, Wall
from mahjong_rules._tiles import (
    COPIES,
    FLOWERS,
    HAND_SIZE,
    KINDS,
    SEATS,
    Kind,
    Meld,
    Seat,
    Tile,
    seats_after,
)


class Redealt(NamedTuple):
    table: Table
    wall: Wall
    choices: dict[Seat, tuple[Move, ...]]


class _Secrets(NamedTuple):
    """What another seat holds, and the kinds of its concealed kongs in the order made."""

    tiles: deque[Kind]
    kongs: list[Kind]


def redeal(view: View, seed: str) -> Redealt:
    """Every deal of the unseen tiles is as likely as any other, whatever the seats have thrown."""
    if not view.events or not isinstance(view.events[0], Dealt):
        raise ValueError("to sample from a view, it must have its hand's events from the deal on")
    if view.turn is None and view.offer is None:
        raise ValueError("nobody has a choice to make in this view")
    try:
        redealt = _redeal(view, seed)
    except Exception as error:  # a table trusts its events, and may fail on others in any way
        raise impossible("its events cannot have happened") from error
    if redealt.table.view(view.seat, redealt.choices.get(view.seat, ())) != view:
        raise impossible("its events lead to another table than it shows")
    return redealt


def _redeal(view: View, seed: str) -> Redealt:
    unseen = view.unseen
    kongs = _hidden_kongs(view, unseen, seed)
    in_kongs = {kind for kinds in kongs.values() for kind in kinds}
    loose = [kind for kind in range(KINDS) if kind not in in_kongs for _ in range(unseen[kind])]
    pile = iter(shuffled(loose, seed, "hands"))
    secrets = {}
    for seat, kinds in kongs.items():
        size = HAND_SIZE + (seat == view.turn) - 3 * len(view.players[seat].melds)
        secrets[seat] = _Secrets(deque(next(pile) for _ in range(size)), kinds)
    table = _table_after(view, _uncovered(view, secrets))
    return Redealt(table, _wall(table, list(pile), seed), _choices(view, table))


def _hidden_kongs(view: View, unseen: bytes, seed: str) -> dict[Seat, list[Kind]]:
    """For each other seat, choose its concealed kongs from the kinds of which none is seen."""
    kinds = iter(shuffled([k for k in range(KINDS) if unseen[k] == COPIES], seed, "kongs"))
    return {
        seat: [next(kinds) for meld in view.players[seat].melds if meld.concealed]
        for seat in seats_after(view.seat)
    }


def _uncovered(view: View, secrets: dict[Seat, _Secrets]) -> list[Event]:
    """Fill in the hidden parts of a view's events, by undoing them from the last to the deal."""
    events: list[Event] = []
    for event in reversed(view.events):
        if isinstance(event, Dealt):
            dealt = enumerate(event.players)
            players = (_holding(player, secrets.get(seat)) for seat, player in dealt)
            event = replace(event, players=tuple(players))
        elif isinstance(event, Drew) and event.seat in secrets:
            event = Drew(event.seat, secrets[event.seat].tiles.popleft(), event.wall)
        elif isinstance(event, FromHand) and event.seat in secrets:
            if isinstance(event, ConcealedKong):
                event = ConcealedKong(event.seat, secrets[event.seat].kongs.pop())
            secrets[event.seat].tiles.extend(tiles_from_hand(event))
        events.append(event)
    return events[::-1]


def _holding(player: Player, secrets: _Secrets | None) -> Player:
    if secrets is None:
        return player
    kongs = iter(secrets.kongs)  # a written position may begin with some
    melds = (Meld((next(kongs),) * COPIES, True) if m.concealed else m for m in player.melds)
    return replace(player, tiles=tuple(sorted(secrets.tiles)), melds=tuple(melds))


def _table_after(view: View, events: list[Event]) -> Table:
    """Follow the events, adding what the other seats would have been told of falling short."""
    table, referee = Table.after((), view.results), Referee()
    for event in events:
        table.follow(event)
        if isinstance(event, Discarded | AddingKong):
            for short in referee.falling_short(table, seats_after(event.seat)):
                if short.seat != view.seat:
                    table.follow(short)
    return table


def _wall(table: Table, tiles: list[Tile], seed: str) -> Wall:
    if table.own_walls:
        pile = iter(tiles)
        return OwnWalls(list(islice(pile, size)) for size in table.own_walls)
    # Only as many flowers as it takes to fill the wall: a record's table may have none.
    set_aside = {flower for state in table.seats for flower in state.flowers}
    flowers = [flower for flower in FLOWERS if flower not in set_aside]
    return CommonWall(shuffled([*tiles, *flowers][: table.wall], seed, "wall"))


def _choices(view: View, table: Table) -> dict[Seat, tuple[Move, ...]]:
    """The seat keeps to the moves in its view, as it may have answered or be barred from a win."""
    seats = seats_after(table.offer.seat) if table.offer else SEATS
    choices = Referee().choices(table, seats)
    if not set(view.legal) <= set(choices.get(view.seat, ())):
        raise ValueError("the view has a move that is not legal")
    if view.legal:
        choices[view.seat] = view.legal
    elif table.offer:
        choices.pop(view.seat, None)
    # The true game waits for some other seat's answer. So must this one, to look the same.
    return choices or {next(seat for seat in seats if seat != view.seat): (Pass(),)}
