import random
from types import SimpleNamespace

import pytest

from steer import clamp, rest, ring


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


def test_no_jump_lands_on_a_skipped_index():
    rng = random.Random(3)
    for _ in range(1000):
        count = rng.randint(1, 9)
        at, delta = rng.randrange(count), rng.randint(-20, 20)
        stops = {at, *rng.sample(range(count), rng.randrange(count))}
        skip = skipping(*set(range(count)) - stops)
        assert ring(count, at, delta, skip) in stops
        assert clamp(count, at, delta, skip) in stops


def test_rest_is_the_first_accepted_stop_or_else_the_first_stop():
    assert rest([{"skip": True}, "a", "b"]) == 1
    assert rest([SimpleNamespace(skip=True), SimpleNamespace(skip=print)]) == 1
    assert rest([{"skip": 1}, "a", "b"], lambda item, index: index != 1) == 2
    assert rest([{"skip": 1}, "a", "b"], lambda item, index: False) == 1
    assert rest([{"skip": True}]) == rest([]) == 0
