import pytest

from mahjong_rules import payments


def test_ten_points_and_two_flowers_collect_60_or_36():
    assert payments(1, None, 12) == (-20, 60, -20, -20)
    assert payments(1, 3, 12) == (-8, 36, -8, -20)


@pytest.mark.parametrize(
    ("winner", "source", "cause"),
    [(4, None, "winner must be"), (0, -1, "source must be"), (2, 2, "its own source")],
)
def test_seats_that_cannot_be_are_refused(winner, source, cause):
    with pytest.raises(ValueError, match=cause):
        payments(winner, source, 8)


@pytest.mark.parametrize(
    ("points", "error"), [(-1, ValueError), (10**6, ValueError), (8.5, TypeError), ("8", TypeError)]
)
def test_points_must_be_a_whole_number_in_range(points, error):
    with pytest.raises(error, match="points must be a whole number from 0 to 999999"):
        payments(0, None, points)
