"""The search of `mahjong fans`."""

import re

import pytest

from mahjong_rules import FANS


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("STRAIGHT", ["Pure Straight", "Knitted Straight", "Mixed Straight", "Short Straight"]),
        ("straight mix", ["Mixed Straight"]),
        ("'all pungs'", ["All Pungs", "All Even Pungs"]),
        ("no honours", ["No Honors"]),
        ("self drawn", ["Self-Drawn"]),
        ("selfdrawn", ["Self-Drawn"]),
        ("七对", ["Seven Pairs", "Seven Shifted Pairs"]),
        ("清龍", ["Pure Straight"]),
        ("48", ["Quadruple Chow", "Four Pure Shifted Pungs"]),
        ("48 points chow", ["Quadruple Chow"]),
        ("season", ["Flower Tiles"]),
        ("Concealed Kong and Melded Kong", ["Two Melded Kongs"]),
        ("8 concealed --book green", ["Two Concealed Kongs"]),
    ],
)
def test_finding_fans(words, names, ask):
    assert re.findall(r"^ [ \d]\d (.*?)  ", ask(f"fans {words}"), re.M) == names


def test_each_fan_is_found_first_by_either_name(ask):
    for fan in FANS:
        for name in fan.name, fan.chinese:
            assert ask(["fans", name, "--json"])[0]["name"] == fan.name
