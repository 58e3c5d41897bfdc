"""Bots, `rank` and `judge` on views that no game gave."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from altered_views import altered, real_views
from mahjong_rules import (
    Bot,
    Chow,
    Discard,
    Discarded,
    Kong,
    Meld,
    Offer,
    Pass,
    Player,
    Pung,
    Win,
    judge,
    rank,
)
from written import EAST, SOUTH, game_at, kind

THINKERS = [Bot(1).choose, Bot(2).choose, Bot(3).choose, rank, lambda view: judge(view, Pass())]


def on_turn():
    return game_at("5m 5p 5s", "12346789m234sGG").view(EAST)


def offered():
    game = game_at("5m 5p 5s", south="[333p][777s]3455m66pN")
    game.apply(EAST, Discard(kind("5m")))
    return game.view(SOUTH)


def with_east(view, **changes):
    return replace(view, players=(replace(view.players[EAST], **changes), *view.players[1:]))


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("view", [on_turn(), offered()], ids=["on turn", "offered"])
def test_a_bot_keeps_to_the_moves_that_are_left_to_it(level, view):
    for move in view.legal:
        assert Bot(level).choose(replace(view, legal=(move,))) == move


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (replace(on_turn(), seat=-1), "its seat is -1, not an int from 0 to 3"),
        (replace(on_turn(), hand_number=16), "its hand_number is 16"),
        (replace(on_turn(), wall=145), "its wall is 145, not an int from 0 to 144"),
        (replace(on_turn(), book="red"), "its book is 'red'"),
        (replace(on_turn(), players=(Player(),)), "it has 1 players"),
        (replace(on_turn(), legal=(Discard(kind("E")),)), "its tiles do not allow Discard"),
        (replace(on_turn(), legal=(Kong(kind("G")),)), "its tiles do not allow Kong"),
        (replace(on_turn(), legal=(Pung(),)), "its tiles do not allow Pung"),
        (with_east(on_turn(), tiles=(0, 1)), "its seat has 2 tiles, not 14"),
        (with_east(on_turn(), pool=(34,)), "seat 0 has a tile that is not a kind"),
        (with_east(on_turn(), pool=(0,) * 4), "it shows more than 4 of a kind"),
        (with_east(offered(), melds=(Meld((7, 8, 9)),)), "seat 0 cannot have the melds"),
        (with_east(offered(), pool=()), "the tile on offer is not in seat 0's pool"),
        (replace(offered(), legal=(Chow(kind("5m")),)), "its tiles do not allow Chow"),
        (replace(offered(), offer=Offer(4, 0)), "no seat can make Offer"),
    ],
)
def test_an_impossible_view_is_refused_with_the_cause(view, cause):
    for think in THINKERS:
        with pytest.raises(ValueError, match=f"this view is impossible: {cause}"):
            think(view)


@pytest.mark.parametrize("field", ["players", "events", "results"])
def test_a_field_of_the_wrong_type_is_a_type_error(field):
    for think in THINKERS:
        with pytest.raises(TypeError, match="this view holds something of the wrong type"):
            think(replace(on_turn(), **{field: None}))


@pytest.mark.parametrize("first", [1, 99])
def test_without_the_deal_a_win_is_taken_to_be_worth_the_minimum(first):
    best = rank(replace(on_turn(), events=on_turn().events[first:]))[0]
    assert (best.move, best.points) == (Win(), 3 * (8 + 8))


def test_events_that_cannot_have_led_to_a_win_are_refused():
    view = on_turn()
    with pytest.raises(ValueError, match="its events cannot have happened"):
        rank(replace(view, events=(*view.events, Discarded(EAST, kind("E")))))


def test_a_hand_has_at_most_136_discards():
    view = offered()
    assert rank(replace(view, events=(view.events[0], *[Discarded(EAST, 0)] * 136)))
    with pytest.raises(ValueError, match="at most 136"):
        rank(replace(view, events=(view.events[0], *[Discarded(EAST, 0)] * 137)))


def test_any_altered_view_gets_a_legal_move_or_a_refusal_that_names_the_view():
    rng, outcomes = random.Random(1), Counter()
    for _ in range(1500):
        view = altered(rng, rng.choice(real_views()))
        try:
            outcomes["legal" if Bot(rng.randint(1, 3)).choose(view) in view.legal else view] += 1
        except (TypeError, ValueError) as error:
            outcomes["refused" if "view" in str(error) else error] += 1
    assert outcomes.keys() == {"legal", "refused"}
    assert min(outcomes.values()) > 150
