import copy
import dataclasses
import gc
import inspect
import json
import pickle
import random
import sys
from collections import Counter
from pathlib import Path

import pytest

import shanten
from mahjong_rules import FANS, TILE_NAMES, Score, ScoreLine, score
from winning_hands import HONOURS, KNITS, TERMINALS, hand_text, peer_score, random_win

CASES = Path(__file__).parent / "../../../../shared/mcr/scoring-cases.jsonl"


def test_there_are_81_fans_highest_first():
    assert [fan.number for fan in FANS] == list(range(1, 82))
    assert Counter(fan.points for fan in FANS) == {
        **{88: 7, 64: 6, 48: 2, 32: 3, 24: 9, 16: 6},
        **{12: 5, 8: 9, 6: 7, 4: 4, 2: 10, 1: 13},
    }
    # The scorer removes a fan only for one that stands higher in the table.
    numbers = {fan.name: fan.number for fan in FANS}
    upwards = [
        (fan.name, name) for fan in FANS for name in fan.excludes if numbers[name] < fan.number
    ]
    assert upwards == [("Pure Shifted Pungs", "Pure Triple Chow")]  # never in one reading


@pytest.mark.parametrize("fan", FANS, ids=lambda fan: fan.name)
def test_each_fan_is_scored_in_its_example(fan):
    words = (word.partition("=") for word in fan.example_situation)
    situation = {name: int(value) if value else True for name, _, value in words}
    result = score(*fan.example, seat_wind="S", **situation)
    assert fan.name in result.fans
    assert not result.fans.keys() & set(fan.excludes)
    assert result.is_legal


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
def test_disputed_readings(hand, win, self_drawn, total):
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


@pytest.mark.parametrize(
    ("hand", "win", "reading"),
    [
        ("[789p](EEEE)11m23456s", "7s", "789p EEEE 234s 567s 11m"),
        ("147m258p369s23sEE", "4s", "234s 147m 258p 369s EE"),
        ("1111m5577p22sEEN", "N", "11m 11m 55p 77p 22s EE NN"),
        ("19m19p19sESWNRGB", "E", "19m19p19sEESWNRGB"),
        ("147m258p36sESWNR", "G", "147m258p36sESWNRG"),
        ("[EEE]147m258p369sN", "N", "EEE 147m 258p 369s NN"),
        # The same tiles, read as pungs when concealed and as chows when one of those is claimed.
        ("111222333m456pE", "E", "111m 222m 333m 456p EE"),
        ("[123m]112233m456pE", "E", "123m 123m 123m 456p EE"),
        ("1122335778899m", "5m", "123m 123m 789m 789m 55m"),
    ],
)
def test_the_reading_shows_the_groups(hand, win, reading):
    assert list(score(hand, win).reading) == [shanten.read(group)[0] for group in reading.split()]


def shape_of(reading):
    """Name the shape that the groups make, by the rulebook's definitions."""
    if len(reading) == 1:
        return "orphans" if set(reading[0]) == {*TERMINALS, *HONOURS} else "singles"
    if len(reading) == 7:
        assert all(group == (group[0],) * 2 for group in reading)
        return "pairs"
    *sets, pair = reading
    assert (len(sets), pair) == (4, (pair[0],) * 2)
    knitted = [kind for group in sets[1:] for kind in group] in KNITS
    for low, *rest in sets[:1] if knitted else sets:
        is_chow = low < 27 and low % 9 < 7 and rest == [low + 1, low + 2]
        assert is_chow or rest in ([low] * 2, [low] * 3)
    return "knitted" if knitted else "sets"


def test_a_reading_holds_just_the_hands_tiles_in_the_shape_that_was_scored():
    rng, shapes = random.Random(4), set()
    for _ in range(3000):
        melds, held, win, situation = random_win(rng)
        result = score(hand_text(melds, held), win, **situation)
        assert result.reading[: len(melds)] == tuple(tuple(tiles) for tiles, _ in melds)
        concealed = [kind for group in result.reading[len(melds) :] for kind in group]
        assert sorted(concealed) == sorted([*held, win])
        names = " ".join(result.fans)
        signs = {
            "orphans": "Thirteen Orphans" in names,
            "singles": "Knitted Tiles" in names,
            "pairs": "Seven" in names,
            "knitted": "Knitted Straight" in names,
            "sets": True,
        }
        shapes.add(shape := shape_of(result.reading))
        assert shape == next(filter(signs.get, signs))
    assert len(shapes) == 5


def test_a_result_is_a_plain_immutable_value():
    result = score("[123m]456p678s23m99p", "4m", flowers=2)
    made = Score(
        (ScoreLine("All Chows", 1, 2), ScoreLine("Flower Tiles", 2, 2)),
        ((0, 1, 2), (1, 2, 3), (12, 13, 14), (23, 24, 25), (17, 17)),
    )
    assert {result, pickle.loads(pickle.dumps(result)), copy.deepcopy(result)} == {made}
    assert eval(repr(result)) == result
    assert (made.total, made.without_flowers, made.fans) == (4, 2, result.fans)
    result.fans.clear()
    assert result.fans == {"All Chows": 1, "Flower Tiles": 2}
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.lines = ()


@pytest.mark.parametrize("lines", [None, [], (None,), ((),), (("All Chows", 1),)])
@pytest.mark.parametrize("name", ["fans", "total"])
def test_a_score_made_of_the_wrong_things_says_so(lines, name):
    with pytest.raises(TypeError, match="tuple of ScoreLines"):
        getattr(Score(lines, ()), name)


def test_scoring_leaks_nothing():
    rng = random.Random(5)
    cases = [(hand_text(*case[:2]), case[2]) for case in (random_win(rng) for _ in range(200))]

    def in_use():
        for hand, win in cases * 5:
            for tile in (win, 33 - win, None):
                try:
                    result = score(hand, tile, flowers=1)
                except (TypeError, ValueError):
                    continue
                assert result.fans
                assert result.total
        gc.collect()
        return sys.getallocatedblocks(), sum(map(sys.getrefcount, shared))

    some = score("123m456m789m11pEE", "E", flowers=1)
    shared = [Score, *some.lines, *some.reading, *some.fans]
    in_use()
    assert all(after - before < 100 for before, after in zip(in_use(), in_use(), strict=True))


def test_the_signature_names_every_keyword():
    assert " ".join(inspect.signature(score).parameters) == (
        "hand win self_drawn seat_wind round_wind flowers last_of_kind kong last_of_wall book"
    )


@pytest.mark.parametrize("name", ["win", "flowers"])
@pytest.mark.parametrize("value", [True, 1.0, None, [1]])
def test_only_a_whole_number_is_taken_for_one(name, value):
    with pytest.raises(TypeError, match=f"{name} must be a whole number"):
        score(**{"hand": "13m456m789m11pEEE", "win": "2m", name: value})


def test_numpy_numbers_and_flags_are_taken():
    numpy = pytest.importorskip("numpy")
    hand, one = "13m456m789m11pEEE", numpy.int8(1)
    result = score(hand, one, flowers=one, seat_wind=one + 27, self_drawn=one > 0)
    assert result == score(hand, "2m", flowers=1, seat_wind="S", self_drawn=True)


def test_hands_and_winds_as_people_type_them():
    clean = score("[123m]456m789m11pEE", "E", seat_wind="S")
    assert score("\ufeff[1M 2M 3M] 406m, 789m 11P 11z\r\n", " e", seat_wind=" south ") == clean
    assert score("[123m]456m789m11pEE", 27, seat_wind=28) == clean


@pytest.mark.parametrize(
    ("hand", "win", "situation", "cause"),
    [
        ("123m456m789m11pEE", "N", {}, "not a complete hand: it waits on 1p E"),
        ("123m456m789m15pEN", "N", {}, "not a complete hand: .* 2 away"),
        ("123m456m789m11pEEE", "E", {}, "14 tiles"),
        ("[123m]" * 4 + "[EEE]N", "N", {}, "16 tiles"),
        ("[111m]1m234p567p999s", "1m", {}, "fifth 1m"),
        ("123m456m789m11pEE", "EE", {}, "one tile"),
        ("123m456m789m11pEE", 34, {}, "0 to 33"),
        ("123m456m789m11pEE", "E", {"flowers": 9}, "0 to 8"),
        ("123m456m789m11pEE", "E", {"flowers": 2**70}, "0 to 8"),
        ("(1111m)23m234p567p99s", "1m", {}, "fifth 1m"),
        ("123m456m789m11pEE", "E", {"flowers": -1}, "0 to 8"),
        ("123m456m789m11pEE", "E", {"seat_wind": "R"}, "seat_wind must be E, S, W or N"),
        ("123m456m789m11pEE", "E", {"seat_wind": [1]}, "seat_wind must be E, S, W or N"),
        ("123m456m789m11pEE", "E", {"round_wind": 0}, "round_wind must be E, S, W or N"),
        ("123m456m789m11pEE", "E", {"last_of_kind": True}, "conceals another"),
        ("123m456m789m11pEE", "E", {"kong": True, "self_drawn": True}, "needs a kong"),
        ("123m456m789m11pEE", "E", {"kong": True}, "another E"),
        ("[123m]23m789m11pEEE", "1m", {"kong": True}, "another 1m"),
        ("23m456m789m11pEEE", "1m", {"kong": True, "last_of_wall": True}, "wall is empty"),
    ],
)
def test_impossible_hands_are_refused_with_the_cause(hand, win, situation, cause):
    with pytest.raises(ValueError, match=cause):
        score(hand, win, **situation)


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
    for case in map(json.loads, CASES.read_text().splitlines()):
        total, fans = case.pop("total"), case.pop("fans")
        result = score(**case)
        assert (result.total, result.fans, result.is_legal) == (total, fans, True), case
        points = [line.points // line.times for line in result.lines]
        assert points == sorted(points, reverse=True)
