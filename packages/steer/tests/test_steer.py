import doctest
import math
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from steer import axis, clamp, nearest, rest, ring, way


def skipping(*indexes):
    return lambda index: index in indexes


@pytest.mark.parametrize(
    ("move", "arguments", "expected"),
    [
        (ring, (5, 4, 1), 0),
        (ring, (5, 0, -7), 3),
        (ring, (5, 0, 2, skipping(2, 3)), 4),
        (ring, (5, 0, 2, skipping(1)), 2),
        (ring, (5, 1, -1, skipping(0, 4)), 3),
        (ring, (3, 1, 1, skipping(0, 1, 2)), 1),
        (ring, (0, 3, 1), 3),
        (ring, (3, 7, 0), 7),
        (ring, (3, 7, 1), 2),
        (ring, (10**30, 0, -1), 10**30 - 1),
        (clamp, (5, 1, 10), 4),
        (clamp, (5, 1, 10, skipping(4)), 1),
        (clamp, (5, 3, -1, skipping(2)), 1),
        (clamp, (5, 0, -1), 0),
        (clamp, (3, 7, -1), 2),
        (clamp, (3, 7, 0), 7),
        (clamp, (0, 2, 1), 2),
    ],
)
def test_moves_in_a_list(move, arguments, expected):
    assert move(*arguments) == expected


def test_single_steps_round_a_ring_visit_each_stop_in_order():
    rng = random.Random(1)
    for _ in range(300):
        count = rng.randint(1, 9)
        stops = sorted(rng.sample(range(count), rng.randint(1, count)))
        skip = skipping(*set(range(count)) - set(stops))
        after = [*stops[1:], stops[0]]
        assert [ring(count, at, 1, skip) for at in stops] == after
        assert [ring(count, at, -1, skip) for at in after] == stops
        assert [clamp(count, at, 1, skip) for at in stops] == [*stops[1:], stops[-1]]


@pytest.mark.parametrize(
    ("points", "direction", "options", "expected"),
    [
        ([(0, 0), (2, 2), (6, 0)], (1, 0), {}, 2),
        ([(0, 0), (2, 2), (7, 0)], (1, 0), {}, 1),
        ([(0, 0), (3, 1), (3, -1)], (1, 0), {}, 1),
        ([(0, 0), (1, 5)], (1, 0), {}, 1),
        ([(0, 0), (1, 5)], (1, 0), {"cone": True}, None),
        ([(0, 0), (5, 5)], (1, 0), {"cone": True}, 1),
        ([(0, 0), (6, 0), (2, 3), (4, 4)], (1, 1), {}, 2),
        ([(0, 0), (1, 0), (2, 0)], (1, 0), {"skip": skipping(1)}, 2),
        ([(0, 0), (0, 3), (0, 0)], (1, 0), {}, None),
        ([(0, 0), (1, 0)], (0, 0), {}, None),
        ([[0.5, -1], [-2.5, -1]], (-0.1, 0), {}, 1),
        ([], (1, 0), {}, None),
    ],
)
def test_nearest(points, direction, options, expected):
    assert nearest(points, 0, *direction, **options) == expected


@pytest.mark.parametrize("at", [-1, 2])
def test_a_cursor_outside_the_points_stays(at):
    assert nearest([(0, 0), (1, 0)], at, -1, 0) is None
    assert axis([(0, 0), (1, 0)], at, -1, 0) == at


def test_turning_or_shifting_the_whole_picture_changes_no_answer():
    rng = random.Random(2)
    for _ in range(300):
        points = [(rng.randint(-9, 9), rng.randint(-9, 9)) for _ in range(6)]
        dx, dy = rng.randint(-2, 2), rng.randint(-2, 2)
        turned = [(100 - y, x - 40) for x, y in points]
        assert nearest(turned, 0, -3 * dy, 3 * dx) == nearest(points, 0, dx, dy)


@pytest.mark.parametrize(("key", "order"), [("right", [2, 1, 3, 0]), ("down", [0, 2, 3, 1])])
def test_axis_walks_to_the_end_and_back(key, order):
    points = [(9, 0), (2, 5), (2, 1), (5, 3)]
    dx, dy = way(key)
    assert [axis(points, at, dx, dy) for at in order] == [*order[1:], order[-1]]
    assert [axis(points, at, -5 * dx, -5 * dy) for at in order] == [order[0], *order[:-1]]
    assert axis(points, 3, 0, 0) == 3


def test_rest():
    assert rest([{"skip": True}, "a", "b"]) == 1
    assert rest([SimpleNamespace(skip=True), SimpleNamespace(skip=print)]) == 1
    assert rest([{"skip": 1}, "a", "b"], lambda item, index: index != 1) == 2
    assert rest([{"skip": 1}, "a", "b"], lambda item, index: False) == 1
    assert rest([{"skip": True}]) == rest([]) == 0


def test_way_knows_exactly_four_keys():
    keys = ["up", "down", "left", "right"]
    assert [way(key) for key in keys] == [(0, -1), (0, 1), (-1, 0), (1, 0)]
    assert {way(key) for key in ["Up", "", None, 3, ["up"], {}, b"up"]} == {None}


def test_numpy_numbers_do_not_wrap_round():
    np = pytest.importorskip("numpy")
    assert ring(np.uint8(5), np.uint8(0), np.int8(-1)) == 4
    assert nearest(np.array([(5, 0), (1, 0)], np.uint8), np.int64(0), -1, 0) == 1


@pytest.mark.parametrize(
    ("call", "error", "names"),
    [
        (lambda: ring(2.0, 0, 1), TypeError, "count"),
        (lambda: ring(2, "0", 1), TypeError, "at"),
        (lambda: clamp(2, 0, None), TypeError, "delta"),
        (lambda: clamp(-1, 0, 1), ValueError, "count"),
        (lambda: ring(0, 0, 0, skip=[1]), TypeError, "skip"),
        (lambda: rest([], accept=3), TypeError, "accept"),
        (lambda: rest(None), TypeError, "items"),
        (lambda: nearest([(0, 0), (1, "2")], 0, 1, 0), TypeError, r"points\[1\]"),
        (lambda: nearest([(0, 0), 7], 0, 1, 0), TypeError, r"points\[1\]"),
        (lambda: nearest([(0, 0), (1, 2, 3)], 0, 1, 0), ValueError, r"points\[1\]"),
        (lambda: axis([(math.nan, 0)], 0, 1, 0), ValueError, r"points\[0\]"),
        (lambda: axis([], 0, math.inf, 0), ValueError, "dx"),
        (lambda: nearest([], 0, 1, 1j), TypeError, "dy"),
        (lambda: ring(2, 0, 1, skip=lambda index: 1 / 0), ZeroDivisionError, "zero"),
    ],
)
def test_bad_input_is_named(call, error, names):
    with pytest.raises(error, match=names):
        call()


def test_readme():
    readme = Path(__file__).parents[1] / "README.md"
    result = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
