import math

import pytest

from route import advance, arrived, goal, heading

ROUTE = [(3.0, 4.0), (3.0, 6.0)]


@pytest.mark.parametrize(
    ("step", "point", "points_left"),
    [
        (-1, (0, 0), 2),
        (0, (0, 0), 2),
        (2.5, (1.5, 2), 2),
        (5 - 1e-10, (3, 4), 1),
        (5, (3, 4), 1),
        (6, (3, 5), 1),
        (7, (3, 6), 0),
        (99, (3, 6), 0),
        (math.inf, (3, 6), 0),
    ],
)
def test_advance(step, point, points_left):
    at, rest = advance(ROUTE, (0, 0), step)
    assert (at, rest) == (point, ROUTE[2 - points_left :])
    assert rest is not ROUTE


def test_an_empty_route_moves_nothing():
    assert advance([], (1, 2), 5) == ((1, 2), [])


def test_one_step_passes_any_number_of_points_and_repeated_ones():
    points = [(x // 2, 0) for x in range(20_000)]
    assert advance(points, (0, 0), 9998.5) == ((9998.5, 0), [(9999, 0), (9999, 0)])


def test_an_endless_step_crosses_a_distance_too_long_for_a_float():
    assert advance([(1e308, 0), (0, 0)], (-1e308, 0), math.inf) == ((0, 0), [])


def test_arrived_and_goal():
    assert (arrived([]), goal([])) == (True, None)
    assert (arrived(ROUTE), goal(ROUTE)) == (False, (3, 6))


@pytest.mark.parametrize(
    ("point", "degrees"),
    [((1, 0), 0), ((0, 1), 90), ((-1, 0), 180), ((-1, -0.0), 180), ((0, -1), -90), ((0, 0), 0)],
)
def test_heading(point, degrees):
    assert math.degrees(heading([point, (9, 9)], (0, 0))) == degrees


def test_an_empty_route_has_no_heading():
    assert heading([], (0, 0)) is None
