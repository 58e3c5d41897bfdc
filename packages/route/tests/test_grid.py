import copy
import itertools
import math
import pickle

import pytest

from route import Grid, to


def cells(grid):
    width, height = grid.size
    return [[grid[x, y] for x in range(width)] for y in range(height)]


@pytest.mark.parametrize(
    "text",
    [
        [" .#", "#é "],
        (" .#\n", "#é \n"),
        iter([" .#\r\n", "#é \r\n", "\r\n"]),
        " .#\n#é ",
        "\n .#\n#é \n\n",
        "\ufeff .#\r\n#é \r\n",
        " .#\r#é \r",
        ["", " .#", "#é ", ""],
        " \n .#\n#é \n    ",
    ],
)
def test_text_however_it_was_saved(text):
    assert cells(Grid(text)) == [[1, 1, 0], [0, 1, 1]]


def test_a_row_of_spaces_is_a_row():
    assert cells(Grid("  \n #\n  ")) == [[1, 1], [1, 0], [1, 1]]


def test_any_characters_can_be_the_walls():
    assert cells(Grid(["#T█🌲"], walls="T🌲")) == [[1, 0, 1, 0]]


def test_values():
    assert cells(Grid([[False, None, 0, math.inf, True, 0.1]])) == [[0, 0, 0, 0, 1, 0.1]]


def test_the_rows_are_copied():
    rows = [[1, 1]]
    grid = Grid(rows)
    rows[0][1] = 0
    assert grid[1, 0] == 1


def test_a_door_closes_and_opens():
    grid = Grid(["..."])
    grid[1, 0] = False
    assert to(grid, (0, 0), (2, 0)) is None
    grid[1, 0] = True
    assert to(grid, (0, 0), (2, 0)) == [(1.5, 0.5), (2, 0)]


def test_a_memoryview():
    assert cells(Grid(memoryview(bytes([1, 0, 2, 3])).cast("B", (2, 2)))) == [[1, 0], [2, 3]]


@pytest.mark.parametrize(
    "dtype", ["?", "i1", "u1", ">i2", "u2", "i4", ">u4", "i8", "u8", "f2", "f4", ">f8", "g", "O"]
)
def test_arrays_of_any_number_type_and_strides(dtype):
    np = pytest.importorskip("numpy")
    array = (np.arange(30).reshape(5, 6) % 4).astype(dtype)
    for view in array, array.T, array[::-1, ::2], np.broadcast_to(array[1], (3, 6)):
        assert cells(Grid(view)) == view.tolist()


def test_any_byte_but_0_in_an_array_of_bools_is_true():
    assert cells(Grid(memoryview(bytes([255, 0, 2])).cast("?", (1, 3)))) == [[1, 0, 1]]


def test_rows_from_iterators_that_share_one_source():
    values = [(0, 1), (0, 2), (1, 3), (1, 4)]
    groups = itertools.groupby(values, key=lambda pair: pair[0])
    assert cells(Grid((cost for _, cost in group) for _, group in groups)) == [[1, 2], [3, 4]]


def test_an_array_of_strings_is_text():
    np = pytest.importorskip("numpy")
    assert cells(Grid(np.array([".#", "#."]))) == [[1, 0], [0, 1]]


def test_bad_arrays():
    np = pytest.importorskip("numpy")
    with pytest.raises(TypeError, match=r"tile \(1, 1\) must be one number"):
        to(lambda tile: np.ones(3), (0, 0), (1, 1), size=(2, 2))
    with pytest.raises(ValueError, match="2-D, not 3-D"):
        Grid(np.ones((2, 2, 3)))
    with pytest.raises(ValueError, match="empty"):
        Grid(np.ones((0, 3)))
    with pytest.raises(ValueError, match=r"tile \(1, 0\) must cost 0 or more"):
        Grid(np.array([[1, -1]], "i1"))
    with pytest.raises(TypeError, match="must be real numbers"):
        Grid(np.ones((1, 1), "complex64"))


@pytest.mark.parametrize("rows", [[[1, 0], [1, 1]], [[0.1, 0], [1, 7]]])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda grid: pickle.loads(pickle.dumps(grid))]
)
def test_a_copy_is_equal_and_apart(clone, rows):
    grid = Grid(rows)
    other = clone(grid)
    assert cells(other) == rows
    other[0, 0] = 0
    assert cells(grid) == rows


def test_a_copy_keeps_a_subclasss_attributes():
    class Level(Grid):
        pass

    level = Level([".#"])
    level.name = "cellar"
    other = copy.copy(level)
    assert (type(other), other.name, cells(other)) == (Level, "cellar", [[1, 0]])


@pytest.mark.parametrize("state", [None, {}, {"_size": (9, 9), "_cells": [[1], [1, 1]]}])
def test_a_damaged_pickle_is_refused_and_changes_nothing(state):
    grid = Grid([[1, 2]])
    with pytest.raises(ValueError, match="cells"):
        grid.__setstate__(state)
    assert cells(grid) == [[1, 2]]


def test_stored_pickles_open():
    stored = (
        b"\x80\x04\x8c\x05route\x8c\x04Grid\x93)\x81}(\x8c\x05_sizeK\x02K\x02\x86"
        b"\x8c\x06_cells](C\x02\x01\x00](G@\x04\x00\x00\x00\x00\x00\x00K\x01eeub."
    )
    assert cells(pickle.loads(stored)) == [[1, 0], [2.5, 1]]
