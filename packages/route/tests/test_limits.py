"""What is too large is refused before it is copied."""

import itertools

import pytest

from route import Grid, _core, to

TOO_MANY = "at most 268,435,456 cells: use a callable"


@pytest.mark.parametrize(
    "make",
    [
        lambda: ["." * 2**14] * (2**14 + 1),
        lambda: [[1] * 10**5] * 10**5,
        lambda: itertools.repeat([1] * 10**4),
        lambda: itertools.repeat("." * 10**4),
        lambda: map(range, itertools.count(1)),
        lambda: [range(10**30)],
        lambda: range(10**9),
    ],
)
def test_too_many_cells(make):
    with pytest.raises(ValueError, match=TOO_MANY):
        Grid(make())


@pytest.mark.parametrize("shape", [(2**14 + 1, 2**14), (1, 2**31), (2**40, 1)])
@pytest.mark.parametrize("value", [True, 1.5, None])
def test_too_large_an_array(shape, value):
    np = pytest.importorskip("numpy")
    with pytest.raises(ValueError, match=TOO_MANY):
        Grid(np.broadcast_to(value, shape))


def test_the_largest_grid_can_be_made_and_none_larger():
    side = 2**14
    cells = _core.blank(side, side)  # Grid would take seconds to fill it
    _core.put(cells, side - 1, side - 1, True)
    assert _core.get(cells, side - 1, side - 1) == 1
    with pytest.raises(ValueError, match="cannot be 16384 x 16385"):
        _core.blank(side, side + 1)


def test_endless_rows():
    with pytest.raises(ValueError, match="cells goes on past 1,048,576 items"):
        Grid(itertools.repeat(".."))


def test_a_row_may_be_an_iterator_up_to_a_length_and_a_list_beyond_it():
    assert Grid([itertools.repeat(1, 2**20)]).size == (2**20, 1)
    assert Grid([[1] * (2**20 + 1)]).size == (2**20 + 1, 1)
    with pytest.raises(ValueError, match="row 0 goes on past 1,048,576 items"):
        Grid([itertools.repeat(1)])


def test_rows_that_wrap_round_end_at_their_length():
    class Wrapping:
        def __init__(self, *items):
            self.items = items

        def __len__(self):
            return len(self.items)

        def __getitem__(self, index):
            return self.items[index % len(self)]

    grid = Grid(Wrapping(Wrapping(1, 1, 0), Wrapping(0, 1, 1)))
    assert grid.size == (3, 2)
    assert to(grid, (0, 0), (2, 1)) == [(1.5, 0.5), (1.5, 1.5), (2, 1)]
