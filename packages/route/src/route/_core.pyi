from collections.abc import Callable
from typing import NewType

_Cells = NewType("_Cells", object)

MOST_CELLS: int

def blank(width: int, height: int, /) -> _Cells: ...
def get(cells: _Cells, x: int, y: int, /) -> float: ...
def put(cells: _Cells, x: int, y: int, value: object, /) -> None: ...
def get_row(cells: _Cells, y: int, /) -> bytes | list[float]: ...
def put_row(cells: _Cells, y: int, row: bytes | tuple[object, ...], /) -> None: ...
def to(
    passable: object,
    width: int,
    height: int,
    breathe: Callable[[], None],
    start_x: float,
    start_y: float,
    aim_x: float,
    aim_y: float,
    diagonal: bool,
    limit: float,
    closest: bool,
    smooth: bool,
    /,
) -> list[tuple[float, float]] | None: ...
def reach(
    passable: object,
    width: int,
    height: int,
    breathe: Callable[[], None],
    start_x: float,
    start_y: float,
    diagonal: bool,
    limit: float,
    /,
) -> dict[tuple[int, int], float]: ...
