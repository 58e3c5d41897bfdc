"""The tables in C, held to `Game` move for move: for the tests and the soak.

The contest's actions and planes are spelt out here in its own words, with no help from the package.
"""

import random
from collections import Counter

from botzone_judge import TILES
from checked_play import random_move
from mahjong_rules import Chow, Discard, Kong, Pass, Pung, Win
from mahjong_rules.learning import Tables, encode, legal_actions

SLOTS = sorted(TILES, key=lambda tile: ("WTBFJ".index(tile[0]), tile))
RUNS = [(suit, middle) for suit in "WTB" for middle in range(2, 9)]
ACTIONS = ["Pass", "Hu", *(f"Play {tile}" for tile in SLOTS)]
ACTIONS += [f"Chi {suit}{mid} {suit}{mid + by}" for suit, mid in RUNS for by in (-1, 0, 1)]
ACTIONS += [f"{verb} {tile}" for verb in ("Peng", "Gang", "AnGang", "BuGang") for tile in SLOTS]
NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
SLOT_OF = [SLOTS.index(tile) for tile in TILES]


def number_of(view, move):
    offered = view.offer and TILES[view.offer.kind]
    match move:
        case Discard(kind):
            return NUMBERS[f"Play {TILES[kind]}"]
        case Chow(lowest):
            return NUMBERS[f"Chi {TILES[lowest + 1]} {offered}"]
        case Kong(kind) if not offered:
            return NUMBERS[f"{'AnGang' if view.tiles.count(kind) == 4 else 'BuGang'} {TILES[kind]}"]
    words = {Pass: "Pass", Win: "Hu", Pung: f"Peng {offered}", Kong: f"Gang {offered}"}
    return NUMBERS[words[type(move)]]


def plain_planes(view):
    planes = bytearray(6 * 36)
    planes[SLOT_OF[view.seat_wind]] = planes[36 + SLOT_OF[view.round_wind]] = 1
    for place, kind in enumerate(view.tiles):
        planes[36 * (2 + view.tiles[:place].count(kind)) + SLOT_OF[kind]] = 1
    return planes


def rows(buffer):
    whole, size = bytes(buffer), buffer.nbytes // len(buffer)
    return [whole[at : at + size] for at in range(0, len(whole), size)]


def how_won(victory):
    if victory.source is None:
        return "won self-drawn"
    return "won by robbing" if victory.robbed else "won on a discard"


def play_beside(seed, hands, count, *, encoded=0.1, **options):
    """Play so many hands or more, and return what happened. That share of views is `encoded` too.

    Only each hand's wall is taken from the tables.
    """
    tables, chance, happened = Tables(count, seed, **options), random.Random(seed), Counter()
    games, features = list(map(tables.game, range(count))), options.get("features", "plain")
    while happened["HandEnded"] < hands:
        actions = []
        shown = zip(games, tables.seats, rows(tables.observations), rows(tables.masks), strict=True)
        for game, seat, observation, mask in shown:
            assert seat == game.waiting_on[0]
            view = game.view(seat)
            moves = {number_of(view, move): move for move in view.legal}
            assert sum(mask) == len(moves)
            assert all(mask[number] for number in moves)
            assert features == "rich" or observation == plain_planes(view)
            if chance.random() < encoded:
                assert tuple(map(bytes, encode(view, features))) == (observation, mask)
                assert legal_actions(view) == moves
            move = random_move(chance, view.legal, view.tiles)
            happened.update(type(event).__name__ for event in game.apply(seat, move))
            actions.append(number_of(view, move))
        tables.step(actions)
        for number, (game, paid) in enumerate(zip(games, tables.rewards.tolist(), strict=True)):
            assert (tables.done[number], paid) == (game.finished, list(game.totals))
            if game.finished:
                won = game.results[0].victory
                happened.update([how_won(won), *won.score.fans] if won else ["drawn"])
                games[number] = tables.game(number)
                assert games[number].decisions(0) == ()
    return happened
