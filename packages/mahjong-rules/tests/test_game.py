"""Whole games: the deal, the order of hands, and what must hold after every move."""

import copy
import dataclasses
import doctest
import hashlib
import pickle
import pkgutil
import random
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import mahjong_rules
from mahjong_rules import (
    Bot,
    Dealt,
    Discard,
    Drew,
    Game,
    HandEnded,
    Kong,
    Observer,
    Position,
    Win,
)
from written import kind, names, position

IDLE = position("").hands
EVERY_TILE = [tile for tile in range(34) for _ in range(4)] + list(range(34, 42))


def dealt_tiles(game):
    return [player.tiles for player in game.events[0].players], game.events[1]


def test_the_deal_goes_four_at_a_time_from_the_dealer():
    game = Game(first_hand=1, wall=EVERY_TILE)
    assert names(game.view(1).tiles) == "1m 1m 1m 1m 5m 5m 5m 5m 9m 9m 9m 9m 4p 5p"
    assert names(game.view(0).tiles) == "4m 4m 4m 4m 8m 8m 8m 8m 3p 3p 3p 3p 4p"
    assert (game.waiting_on, game.view(1).drawn, game.view(1).wall) == ((1,), kind("5p"), 91)


def test_dealt_flowers_are_replaced_from_the_back_dealer_first():
    wall = [34, *EVERY_TILE[:3], 35, *EVERY_TILE[3:52], 38, 39, 40, 41, 37]
    wall += [*EVERY_TILE[52:130], 32, 33, 33, 32, 33, 33, 36]
    players = Game(wall=wall).events[0].players
    assert [names(player.flowers) for player in players] == ["F1 F3", "F2", "", ""]
    game = Game(wall=wall)
    assert (game.view(0).drawn, game.view(1).tiles[-1], game.view(0).wall) == (33, 33, 88)


def test_the_dealer_may_win_on_the_first_fourteen_tiles():
    orphans = [kind(name) for name in "1m 9m 1p 9p 1s 9s E S W N R G B B".split()]  # noqa: SIM905
    wall = list((Counter(EVERY_TILE) - Counter(orphans)).elements())
    for place, tile in zip(
        [0, 1, 2, 3, 16, 17, 18, 19, 32, 33, 34, 35, 48, 52], orphans, strict=True
    ):
        wall.insert(place, tile)
    game = Game(hands=1, wall=wall)
    game.apply(0, Win())
    assert game.results[0].victory.score.fans == {"Thirteen Orphans": 1, "Self-Drawn": 1}


def test_the_wall_is_as_the_readme_states_and_never_changes():
    stream = hashlib.shake_256("3:夜".encode()).digest(8 * 144)
    wall = [tile for _, tile in sorted((stream[8 * i :][:8], t) for i, t in enumerate(EVERY_TILE))]
    assert dealt_tiles(Game("夜", first_hand=3)) == dealt_tiles(Game(first_hand=3, wall=wall))
    assert names(Game("evening").view(0).tiles) == "1m 2m 3m 8m 5p 6p 7p 1s 4s 5s 9s E N B"


def test_seeds_as_people_type_them():
    assert Game("\ufeff cafe\u0301\r\n").events == Game("café").events
    assert Game(7).events == Game("7").events != Game("8").events
    fresh = Game()
    assert Game(fresh.seed).events == fresh.events != Game().events


def test_the_deal_moves_on_after_every_hand_and_the_round_after_four():
    game, bot, starts = Game("winds"), Bot(level=2), []
    while not game.finished:
        view = game.view(game.waiting_on[0])
        if view.hand_number == len(starts):
            starts.append((view.seat, names([view.round_wind, *map(view.wind_of, range(4))])))
            assert view.tiles == Game("winds", first_hand=view.hand_number).view(view.seat).tiles
        game.apply(view.seat, bot.choose(view))
    seatings = list(enumerate(["E S W N", "N E S W", "W N E S", "S W N E"]))
    assert starts == [(dealer, f"{wind} {seats}") for wind in "ESWN" for dealer, seats in seatings]
    assert game.totals == tuple(map(sum, zip(*(r.payments for r in game.results), strict=True)))
    assert game.view(2).finished


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"hands": 0}, ValueError, "hands must be a whole number from 1 to 16"),
        ({"hands": 2, "first_hand": 15}, ValueError, "from 1 to 1"),
        ({"hands": "4"}, TypeError, "hands"),
        ({"first_hand": 16}, ValueError, "first_hand"),
        ({"seed": 1.5}, TypeError, "seed"),
        ({"wall": EVERY_TILE[1:]}, ValueError, "144 tiles, not 143"),
        ({"wall": [1, *EVERY_TILE[1:]]}, ValueError, "more of 2m"),
        ({"wall": [99]}, ValueError, "0 to 41"),
        ({"wall": [], "position": Position(IDLE, "")}, ValueError, "not both"),
        ({"position": "1m"}, TypeError, "must be a Position"),
        ({"position": Position(IDLE, ["5m"])}, TypeError, "must be text"),
        ({"position": Position(IDLE[:3], "")}, ValueError, "four texts"),
        ({"position": Position(["1m", *IDLE[1:]], "")}, ValueError, "1 tiles, not 13"),
        ({"position": Position(IDLE, "SSSS")}, ValueError, "more of S"),
        ({"position": Position(IDLE, "F1 f1")}, ValueError, "more of F1"),
        ({"position": Position(IDLE, "[555m]")}, ValueError, "has a meld"),
        ({"position": Position(IDLE, "", flowers=["5m"] * 4)}, ValueError, "flowers are"),
        ({"position": Position(IDLE, "", turn=4)}, ValueError, "turn"),
    ],
)
def test_bad_arguments_are_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Game(**arguments)


@pytest.mark.parametrize("seat", [-1, 4])
def test_there_are_four_seats(seat):
    game = Game("seats")
    for call in (game.view, game.legal, Observer, lambda seat: game.apply(seat, Win())):
        with pytest.raises(ValueError, match="seat must be a whole number from 0 to 3"):
            call(seat)


def test_a_copy_of_a_game_goes_its_own_way():
    game = Game("copy")
    before = game.view(0)
    for other in copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
        other.apply(0, other.legal(0)[-1])
        assert other.view(0) != game.view(0) == before
    assert hash(before) == hash(pickle.loads(pickle.dumps(before)))
    with pytest.raises(dataclasses.FrozenInstanceError):
        before.wall = 0


# Random play


def lumpy_wall(rng):
    """A wall with like tiles near each other, so that kongs and wins are common."""
    blur = rng.choice([8, 20, 40])
    return sorted(
        EVERY_TILE, key=lambda t: rng.uniform(0, 144) if t > 33 else 4 * t + rng.gauss(0, blur)
    )


def random_move(rng, legal):
    eager = [move for move in legal if isinstance(move, Kong | Win)]
    return rng.choice(eager if eager and rng.random() < 0.7 else legal)


def tiles_of(players):
    parts = [(p.tiles, p.pool, p.flowers, *(meld.tiles for meld in p.melds)) for p in players]
    return Counter(tile for part in parts for tiles in part for tile in tiles)


def check_tiles(game, views):
    found = tiles_of(view.players[view.seat] for view in views)
    offer = views[0].offer
    if offer and offer.adding:
        found[offer.kind] += 1
    if not game.finished:
        assert found + Counter(game._wall) == Counter(EVERY_TILE)
        assert views[0].wall == len(game._wall)
    for view in views:
        on_turn = any(isinstance(move, Discard) for move in view.legal)
        assert len(view.tiles) + 3 * len(view.melds) == 13 + on_turn


def check_nothing_hidden(view):
    others = [seat for seat in range(4) if seat != view.seat]
    for players in view.players, view.events[0].players:
        for seat in others:
            assert players[seat].tiles == ()
            assert all(meld.tiles == () for meld in players[seat].melds if meld.concealed)
    for event in view.events:
        if type(event).__name__ in ("Drew", "ConcealedKong", "FellShort") and event.seat in others:
            assert event.kind is None


def test_random_play_loses_no_tile_or_point_and_hides_what_it_should():
    rng, happened = random.Random(1), Counter()
    for number in range(60):
        game = Game(
            number, hands=1 + (number % 8 == 0), first_hand=number % 15, wall=lumpy_wall(rng)
        )
        # Each observer is told only what its seat saw, so a view equal to its own holds no more.
        observers, events = [Observer(seat) for seat in range(4)], game.events
        while True:
            views = [game.view(seat) for seat in range(4)]
            check_tiles(game, views)
            assert sum(game.totals) == 0
            for view, observer in zip(views, observers, strict=True):
                check_nothing_hidden(view)
                for seen in filter(None, (event.seen_by(view.seat) for event in events)):
                    observer.see(seen)
                assert view.legal == game.legal(view.seat)
                assert bool(view.legal) == (view.seat in game.waiting_on)
                assert observer.view() == view or not events
            if game.finished:
                break
            seat = rng.choice(game.waiting_on)
            events = game.apply(seat, random_move(rng, game.legal(seat)))
        happened.update(type(event) for event in game.events)
        for result in game.results:
            won = Counter([result.victory.tile] if result.victory else [])
            left = Counter(EVERY_TILE) - tiles_of(result.players) - won
            assert left.total() == result.wall
            happened["won"] += len(won)
    assert set(happened) == {*mahjong_rules.Event.__args__, "won"}
    assert happened["won"] > 2
    assert happened[Dealt] == happened[HandEnded] < happened[Drew]


def test_examples_in_docstrings_and_readme():
    readme = Path(__file__).parents[1] / "README.md"
    found = pkgutil.walk_packages(mahjong_rules.__path__, "mahjong_rules.")
    results = [doctest.testmod(import_module(module.name)) for module in found]
    results.append(doctest.testfile(str(readme), module_relative=False, encoding="utf-8"))
    assert results[-1].attempted
    assert not any(result.failed for result in results)
