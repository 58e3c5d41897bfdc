"""What a search needs: copies of a game, and games that fit a view."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from checked_play import lumpy_record, random_move, start_record
from ledger import EVERY_TILE, Ledger
from mahjong_rules import (
    TABLES,
    Bot,
    Dealt,
    Discard,
    Game,
    Observer,
    Pass,
    Position,
    Record,
    Win,
)

FORMAT_2 = (Path(__file__).parent / "format-2.jsonl").read_bytes()
ROBBABLE = Position(
    ["[555p]28m28sESWNRB", "123m234s678s46pGG", "(7777p)37m37sESWNRB", "19m19p19sESWNRB2p"],
    wall="5p 1m 2m 3m 4m 6m",
)


def step(game, chance):
    seat = chance.choice(game.waiting_on)
    move = random_move(chance, game.legal(seat), game.view(seat).tiles)
    game.apply(seat, move)
    return seat, move


def play_out(game, seed):
    chance = random.Random(seed)
    while not game.finished:
        step(game, chance)
    return game


def everything(game):
    views = [game.view(seat) for seat in range(4)]
    return game.events, game.totals, game.waiting_on, views, game.decisions(0)


@pytest.mark.parametrize("table", TABLES)
def test_a_copy_plays_on_as_the_game_would_and_leaves_it_alone(table):
    game, chance, made = Game("copies", hands=2, table=table), random.Random(0), []
    while not game.finished:
        made.append(step(game, chance))
        if len(made) % 17 == 0 or game.finished:
            again = Game("copies", hands=2, table=table)
            for seat, move in made:
                again.apply(seat, move)
            assert everything(game) == everything(again)  # after all the earlier copies' play
            assert everything(play_out(game.copy(), 1)) == everything(play_out(again, 1))


def test_a_copy_keeps_the_answers_that_are_in():
    game, chance = Game("answers"), random.Random(0)
    while len(game.waiting_on) < 2:
        step(game, chance)
    first, second = game.waiting_on[:2]
    game.apply(first, game.legal(first)[0])
    twin = game.copy()
    assert twin.apply(second, Pass()) == game.apply(second, Pass()) != ()


@pytest.mark.parametrize("lines", [3, 20, 40, 60, 80, 100, 120])
def test_a_copy_of_a_records_game_keeps_its_penalties_and_seats_but_writes_nothing(lines):
    data = b"".join(FORMAT_2.splitlines(keepends=True)[:lines])
    record = Record(data)
    game = record.replay()
    before = bytes(record), record.history
    twin = play_out(game.copy(), 1)
    assert (bytes(record), record.history) == before
    assert everything(twin) == everything(play_out(game, 1))


@cache
def moments():
    """Every seat's view after every move of some hands that are rich in claims and kongs."""
    views = []
    for seed in range(6):
        chance = random.Random(seed)
        game = lumpy_record(chance, seed).replay() if seed % 3 else Game(seed, 2, table="botzone")
        while not game.finished:
            views += map(game.view, range(4))
            step(game, chance)
    return views


def test_a_sample_looks_the_same_from_the_seat_at_every_moment():
    met = Counter()
    for number, view in enumerate(moments()):
        if view.legal or number % 5 == 0:
            assert Game.sample(view, number).view(view.seat) == view
            met[bool(view.legal), view.turn is None] += 1
            met["hidden kong"] += any(not meld.tiles for p in view.players for meld in p.melds)
    assert len(+met) == 5


def test_a_sample_is_a_whole_game_with_every_tile_accounted_for():
    for number, view in enumerate(moments()[::37]):
        game = Game.sample(view, number)
        observers = [Observer(seat) for seat in range(4)]
        for seat, observer in enumerate(observers):
            for event in game.events:
                observer.see(event)
            assert observer.view().tiles == game.view(seat).tiles
            if seat != view.seat and game.legal(seat) != (Pass(),):
                assert replace(observer.view(), results=view.results) == game.view(seat)
        play_out(game, number)
        assert len(game.results) == view.last_hand + 1
        if view.table == "standard":
            Ledger().follow(game.events)


def test_the_hidden_tiles_are_dealt_evenly_and_by_the_seed():
    view, held = Game("even").view(0), Counter()
    for seed in range(300):
        held.update(Game.sample(view, seed).view(2).tiles)
    expected = [300 * 13 * copies / sum(view.unseen) for copies in view.unseen]
    chi_squared = sum((held[kind] - n) ** 2 / n for kind, n in enumerate(expected) if n)
    assert chi_squared < 60  # with 33 degrees of freedom, 1 in 400 is higher
    assert Game.sample(view, "a").events == Game.sample(view, " a ").events
    assert Game.sample(view).events != Game.sample(view).events


def test_a_kong_can_be_robbed_in_a_sample():
    game = Game(hands=1, position=ROBBABLE)
    game.apply(0, game.legal(0)[0])
    view = game.view(1)
    assert view.offer.adding
    sampled = Game.sample(view, 0)
    assert sampled.view(1) == view
    assert len(sampled.view(2).melds[0].tiles) == 4
    for each in game, sampled:
        for seat in each.waiting_on:
            each.apply(seat, Win() if seat == 1 else Pass())
    assert sampled.results[0].victory == game.results[0].victory


def test_a_table_without_flowers_gets_none():
    header = bytes(start_record("plain", 1)).replace(b"{", b'{"rules": {"flowers": false}, ', 1)
    view = Record(header).replay().view(0)
    for seed in range(3):
        Ledger(EVERY_TILE[:136]).follow(play_out(Game.sample(view, seed), seed).events)


def test_level_3_can_play_every_seat_of_a_sample():
    game = Game.sample(moments()[-40], 0)
    while not game.finished:
        seat = game.waiting_on[0]
        game.apply(seat, Bot(3).choose(game.view(seat)))
    assert sum(game.totals) == 0


VIEW = Game("refused").view(0)
ABSENT = next(kind for kind in range(34) if kind not in VIEW.tiles)


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (None, "needs a View"),
        (replace(VIEW, events=()), "from the deal on"),
        (replace(VIEW, events=VIEW.events[:1]), "nobody has a choice"),
        (play_out(Game("over", 1), 0).view(0), "nobody has a choice"),
        (replace(VIEW, wall=3), "another table"),
        (replace(VIEW, legal=(Discard(ABSENT),)), "impossible"),
        (replace(VIEW, events=(Dealt(0, 0, (), 5), *VIEW.events[1:])), "cannot have happened"),
    ],
)
def test_a_view_that_no_game_could_give_is_refused(view, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Game.sample(view, 0)
