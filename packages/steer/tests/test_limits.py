"""No call goes on for ever."""

import itertools

import pytest

from steer import Cursor, axis, clamp, nearest, rest, ring, unreachable

MILLION = 1_000_000


@pytest.mark.parametrize("move", [ring, clamp])
def test_a_move_looks_at_a_million_indexes_and_no_more(move):
    assert move(10**30, 0, 1, skip=MILLION.__gt__) == MILLION
    with pytest.raises(ValueError, match="too many skipped indexes: .* 1,000,000"):
        move(10**30, 0, 1, skip=MILLION.__ge__)


@pytest.mark.parametrize(
    "take",
    [
        lambda points: nearest(points, 0, 1, 0),
        lambda points: axis(points, 0, 1, 0),
        lambda points: unreachable(points, 0),
        Cursor,
    ],
)
def test_endless_points_and_an_endless_point(take):
    with pytest.raises(ValueError, match="too many points"):
        take(itertools.repeat((0, 0)))
    with pytest.raises(ValueError, match=r"points\[0\] must be \(x, y\) or"):
        take([itertools.count()])


def test_rest_reads_only_as_far_as_it_must():
    assert rest(itertools.count(), lambda item, index: item == 7) == 7
    with pytest.raises(ValueError, match="too many items"):
        rest(itertools.repeat({"skip": True}))


def test_an_error_quotes_little_of_a_long_value():
    with pytest.raises(ValueError, match=r"not \[0, 0, 0, 0, 0, 0, \.\.\.\]$"):
        nearest([[0] * MILLION], 0, 1, 0)
