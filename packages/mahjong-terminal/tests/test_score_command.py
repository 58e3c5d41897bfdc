"""`mahjong score`, read as it is drawn."""

import re
import shlex

import pytest

from mahjong_rules import BOOKS, FANS, TILE_NAMES, score
from sittings import chips

STRAIGHT = "[123m]456m789m11pEE"


def drawn_fans(text):
    """Return {name: (times, points)} from the left column, and the total under it."""
    rows = re.findall(r"^ +(\d+) ([A-Z]\S*(?: [^\sx]\S*)*)(?: x(\d))?", text, re.M)
    total = re.search(r"^ +(\d+) points?", text, re.M)[1]
    return {name: (int(times or 1), int(points)) for points, name, times in rows}, int(total)


def drawn_gains(text):
    rows = re.findall(r"(Winner|Discarder|Robbed|Other) .*?([+-]\d+)$", text, re.M)
    return [(who, int(gain)) for who, gain in rows]


@pytest.mark.parametrize(
    "spelling",
    [
        f"score '{STRAIGHT} + E' --seat-wind S",
        f"score {STRAIGHT}+E --seat-wind=south",
        f"score --seat-wind s {STRAIGHT} +E",
        f"--seat-wind SOUTH score {STRAIGHT} ＋ e",
        "score [1m 2m 3m] 456M --seat-wind S 7m, 8m, 9m, 11P ee + 1z",
        "score --seat-wind S -- 406m789m11p11z + 1z [123m]",
        "score [🀇🀈🀉]🀊🀋🀌🀍🀎🀏🀙🀙🀀🀀+🀀 --seat-wind S",
        "score 11pEE456789mE[123m] --seat-wind S",
    ],
)
def test_every_spelling_is_the_same_hand(spelling, ask):
    answer = ask(["--json", *shlex.split(spelling)])
    assert (answer["hand"], answer["win"], answer["total"]) == ("[123m]456789m11pEE", "E", 19)


def test_with_no_plus_the_last_tile_wins_and_it_says_so(ask):
    text = ask("score 35m345p345s789s99p4m")
    assert "4m, written last, is taken as the winning tile" in text
    assert re.findall("║(..)║", text) == ["4m"]
    assert "Closed Wait" in text
    assert "written last" not in ask("score 35m345p345s789s99p+4m")


@pytest.mark.parametrize(
    ("flags", "gains"),
    [
        ("", [("Winner", 36), ("Discarder", -20), ("Other", -8), ("Other", -8)]),
        ("--kong", [("Winner", 44), ("Robbed", -28), ("Other", -8), ("Other", -8)]),
        ("--self-drawn", [("Winner", 63), *[("Other", -21)] * 3]),
    ],
)
def test_who_pays_for_ten_points_and_two_flowers(flags, gains, ask):
    command = f"score [345m]345p34s789s99p + 5s --flowers 2 {flags}"
    assert drawn_gains(ask(command)) == gains
    assert ask(f"{command} --json")["payments"] == {
        "winner": gains[0][1],
        "discarder": None if "self" in flags else gains[1][1],
        "others": gains[3][1],
    }


def test_flowers_do_not_make_a_short_hand_a_win(ask):
    command = "score [123m]456p678s23m99p + 4m --flowers 8"
    text, answer = ask(command), ask(f"{command} --json")
    assert drawn_fans(text) == ({"All Chows": (1, 2), "Flower Tiles": (8, 8)}, 10)
    assert "Not a win: 2 points without flowers" in text
    assert (drawn_gains(text), answer["payments"], answer["is_legal"]) == ([], None, False)


@pytest.mark.parametrize(("book", "total"), [("chinese", 10), ("green", 12)])
def test_two_concealed_kongs_by_each_book(book, total, ask):
    hand = "(2222m)(5555p)99p34567s"
    text = ask(f"score {hand} + 8s --book {book}")
    assert (drawn_fans(text)[1], "Green Book" in text) == (total, book == "green")
    assert ask(f"hand {hand} --book {book} --json")["waits"]["8s"]["on_discard"]["total"] == total


@pytest.mark.parametrize("book", BOOKS)
def test_each_fans_example_command_draws_that_fan_and_the_scorers_result(book, ask):
    commands = re.findall(r"mahjong (score .*)", ask(f"fans --book {book}").replace("\\\n", ""))
    listed = ask(f"fans --book {book} --json")
    assert sorted(fan["name"] for fan in listed) == sorted(fan.name for fan in FANS)
    for fan, command in zip(listed, commands, strict=True):
        expected, text = score(**fan["example"]), ask(command)
        fans, total = drawn_fans(text)
        assert fans == {line.name: (line.times, line.points) for line in expected.lines}
        assert total == expected.total
        assert fans[fan["name"]][1] == fan["points"] * fans[fan["name"]][0]
        assert chips(text) == [TILE_NAMES[tile] for group in expected.reading for tile in group]
