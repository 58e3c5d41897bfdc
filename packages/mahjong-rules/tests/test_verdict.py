import pytest

from mahjong_rules import Bot, Discard, Game, Kong, Pass, Win, judge, rank
from written import EAST, game_at, kind

LOOSE = "1m 9m 2p 8p 1s 9s 2s 8s E S W N R"
LONG_WALL = "456p 3456s 7p 7s 3p 3s " * 2 + "456p 456s 234678m 234678m 77p 77s 19p 19p 19p BB"


def view_of(hand, draw):
    return game_at(f"{draw} {LONG_WALL}", hand, LOOSE, LOOSE, LOOSE).view(EAST)


def discard(name):
    return Discard(kind(name))


def test_breaking_a_hand_that_waits_on_a_pure_straight_is_a_mistake():
    view = view_of("123456789m45pGG", "B")
    verdict = judge(view, discard("5m"))
    assert (verdict.is_mistake, verdict.best.move) == (True, discard("B"))
    assert verdict.played.distance > verdict.best.distance == 0
    assert (judge(view, discard("B")).cost, judge(view, discard("B")).is_mistake) == (0, False)


def test_discarding_a_win_away_is_a_mistake():
    view = view_of("123456789m45pGG", "3p")
    assert judge(view, discard("3p")).is_mistake
    assert not judge(view, Win()).is_mistake


def test_equal_moves_are_both_right():
    view = view_of("123456789m45pGS", "W")
    assert not any(judge(view, discard(wind)).is_mistake for wind in "SW")


def test_a_throw_that_puts_every_target_out_of_sight_does_not_lose_them_all():
    """The hand can draw the tile again, or find another plan, with most of the wall to come."""
    verdict = judge(view_of("12356789m25pGSE", "B"), discard("3m"))
    assert verdict.is_mistake
    assert 0.2 < verdict.played.win_chance / verdict.best.win_chance < 0.7


def test_a_kong_is_a_chance_to_win_for_a_wait_that_makes_too_few_points():
    """After the replacement tile the wall is empty, so only that tile can win."""
    view = game_at("R 6p", "[234m][RRR][678m]45p88s").view(EAST)
    best, second, *_ = rank(view)
    assert best.move == Kong(kind("R"))
    # It waits on 8 of the 121 tiles that it has not seen, and would score 3 + 8 from each seat.
    assert best.points == pytest.approx(8 / 121 * 3 * (8 + 11), rel=0.5)
    assert second.points < 0.5


def test_level_3_makes_no_mistake():
    game = Game("evening", 1)
    while not game.finished:
        seat = game.waiting_on[0]
        game.apply(seat, Bot(3).choose(game.view(seat)))
    assert {judge(made.view, made.move).cost for made in game.decisions(0)} == {0}


def test_only_a_legal_move_is_judged():
    with pytest.raises(ValueError, match="not one of this view's legal moves"):
        judge(view_of("123456789m45pGG", "B"), Pass())
