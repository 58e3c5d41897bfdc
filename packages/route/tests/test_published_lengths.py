"""The Moving AI Lab's benchmark maps, where they are at hand."""

from pathlib import Path

import pytest

import route
from plain_search import centre, cost_of_steps

MAPS = Path(__file__).parents[1] / "../../../shared/route/maps"


@pytest.mark.skipif(not MAPS.is_dir(), reason="the maps are not in the repository")
@pytest.mark.parametrize("name", ["brc202d", "Berlin_0_256", "16room_000", "random512-10-0"])
def test_every_published_length(name):
    lines = (MAPS / f"{name}.map").read_text("ascii").splitlines()[4:]
    grid, rows = route.Grid(lines, walls="@T"), [[cell == "." for cell in row] for row in lines]
    queries = (MAPS / f"{name}.map.scen").read_text("ascii").splitlines()[1:]
    assert len(queries) == 200
    for *_, x, y, u, v, length in map(str.split, queries):
        start = int(x), int(y)
        way = route.to(grid, start, centre((int(u), int(v))))
        assert cost_of_steps(rows, start, way) == pytest.approx(float(length), abs=0.006)
