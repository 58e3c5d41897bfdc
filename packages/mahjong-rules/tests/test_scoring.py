"""What hands are worth: by the rules, by PyMahjongGB, and by cases from outside."""

import json
import random
from pathlib import Path

import pytest

import shanten
from mahjong_rules import FANS, TILE_NAMES, score
from winning_hands import hand_text, peer_score, random_win

CASES = Path(__file__).parent / "../../../../shared/mcr/scoring-cases.jsonl"


@pytest.mark.parametrize(
    ("hand", "win", "self_drawn", "total"),
    [
        ("1133m5577p22sEEN", "N", True, 25),
        ("(2222m)(5555p)99p34567s", "8s", False, 10),
        ("[2222m](5555p)[RRR]67s99p", "8s", False, 7),
        ("(2222m)(5555p)[7777s][3333s]N", "N", False, 90),
        ("1111m5577p22sEEN", "N", False, 26),
        ("EESSWWNNRRGGB", "B", False, 88),
        ("[234s][666s]23488sGG", "G", False, 91),
        ("1112345678999m", "5m", False, 91),
        ("[111m][999m][111p]99p11s", "9p", False, 64),
        ("12369m258p13347s", "3m", False, 17),
        ("[RRR][GGG]4444666s", "5s", False, 14),
    ],
)
def test_where_rulebooks_disagree_the_default_follows_pymahjonggb(hand, win, self_drawn, total):
    assert score(hand, win, self_drawn=self_drawn).total == total


def test_flowers_do_not_count_towards_the_minimum():
    result = score("[123m]456p678s23m99p", "4m", flowers=8)
    assert result.fans == {"All Chows": 1, "Flower Tiles": 8}
    assert (result.total, result.without_flowers, result.is_legal) == (10, 2, False)


def test_between_two_triple_chows_the_higher_is_read():
    assert "Closed Wait" in score("[123m][234m]1122344m", "3m").fans
    assert "Edge Wait" in score("[678m][789m]6678899m", "7m").fans


def test_each_chow_links_once():
    fans = score("[123m][789m][123p]78pEE", "9p").fans
    assert (fans["Mixed Double Chow"], fans["Two Terminal Chows"]) == (2, 1)


def test_generated_hands_score_as_in_pymahjonggb():
    pytest.importorskip("MahjongGB")
    rng, seen = random.Random(1), set()
    for _ in range(50_000):
        melds, held, win, situation = case = random_win(rng)
        result = score(hand_text(melds, held), win, **situation)
        assert (result.total, result.fans) == peer_score(*case), (hand_text(melds, held), case)
        seen |= result.fans.keys()
    assert seen == {fan.name for fan in FANS} | {"Concealed Kong and Melded Kong"}


def test_score_and_shanten_agree_on_what_is_complete():
    rng = random.Random(2)
    for _ in range(300):
        melds, held, _, _ = random_win(rng)
        hand, complete = hand_text(melds, held), []
        for kind, name in enumerate(TILE_NAMES[:34]):
            try:
                score(hand, name)
            except ValueError:
                continue
            complete.append(kind)
        assert tuple(complete) == shanten.ukeire(hand), hand


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are absent")
def test_outside_cases():
    for case in map(json.loads, CASES.read_text("utf-8").splitlines()):
        total, fans = case.pop("total"), case.pop("fans")
        result = score(**case)
        assert (result.total, result.fans, result.is_legal) == (total, fans, True), case
        points = [line.points // line.times for line in result.lines]
        assert points == sorted(points, reverse=True)
