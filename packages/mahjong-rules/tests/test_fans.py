"""The table of fans."""

from collections import Counter

import pytest

from mahjong_rules import FANS, score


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
