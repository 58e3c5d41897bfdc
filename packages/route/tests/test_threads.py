"""Searches beside other threads and signals, and what they leave behind."""

import _thread
import contextlib
import functools
import random
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from plain_search import cost_of_steps, random_rows, random_tile
from route import Grid, reach, to


def test_threads_get_the_answers_that_one_gets():
    rng = random.Random(1)
    rows = random_rows(rng, 200, 200, [1, 2, 3])
    search = functools.partial(to, Grid(rows), closest=True)
    ends = [[random_tile(rng, rows) for _ in range(40)] for _ in "ab"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, *ends)) == list(map(search, *ends))


def test_a_search_sees_the_cells_of_one_moment_while_a_thread_changes_them():
    side = 300
    rows = [[1 + (x * y) % 3 for x in range(side)] for y in range(side)]
    rows[side // 2] = [1] + [0] * (side - 2) + [1]
    grid, done = Grid(rows), threading.Event()

    def swap_doors():  # one is always open
        while not done.is_set():
            for opened, closed in (0, side - 1), (side - 1, 0):
                grid[opened, side // 2] = 1
                grid[closed, side // 2] = 0

    with ThreadPoolExecutor(1) as pool:
        pool.submit(swap_doors)
        try:
            ways = [to(grid, (150, 0), (150, side - 1)) for _ in range(5)]
        finally:
            done.set()
    assert all(cost_of_steps(rows, (150, 0), way) > side for way in ways)


@pytest.mark.parametrize(
    "search",
    [
        lambda: to(bool, (0, 0), (10**6, 0), size=(10**9, 10**9), limit=3000),
        lambda: to(bool, (0, 0), (-1, 10**6), size=(10**9, 10**9), limit=3000, closest=True),
        lambda: reach(bool, (0, 0), 2000, size=(10**9, 10**9)),
    ],
)
def test_ctrl_c_stops_a_long_search(search):
    """`bool` runs no Python code, so only the search itself can notice the signal."""
    returned = []
    threading.Timer(0.02, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        returned.extend(map(lambda call: call(), [search]))  # noqa: C417
    assert not returned


def test_calls_leak_no_objects_even_when_they_fail():
    cost = 1.25 + random.random()

    def calls():
        grid = Grid([[1, cost, 1], [1, 0, 1]])
        to(grid, (0, 1), (2, 1), smooth=True)
        reach(lambda tile: cost, (0, 0), 5, size=(3, 3))
        with contextlib.suppress(ValueError):
            to(lambda tile: -cost, (0, 0), (2, 2), size=(3, 3))

    references = sys.getrefcount(cost)
    tracemalloc.start()
    for _ in range(2000):
        calls()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 20_000
    assert sys.getrefcount(cost) == references
