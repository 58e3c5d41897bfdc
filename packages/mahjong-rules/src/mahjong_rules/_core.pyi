from typing import TypeAlias

from mahjong_rules._holding import Holding
from mahjong_rules._score import Score, ScoreLine

# Each meld is (its kinds ascending, concealed). A `book` is a place in BOOKS.
_Melds: TypeAlias = tuple[tuple[tuple[int, ...], bool], ...]

def set_fan_table(book: int, points: bytes, excludes: bytes, /) -> None:
    """Give each row's points, and a square of 0 and 1 that says which rows it removes."""

def set_results(score_type: type[Score], lines: tuple[ScoreLine, ...], /) -> None:
    """Give the class of results, and a line for each book, each row, and 1 to 8 times."""

def score(
    tiles: tuple[int, ...],
    melds: _Melds,
    seat_wind: int,
    round_wind: int,
    book: int,
    win: object,
    flowers: int,
    self_drawn: bool,
    last_of_kind: bool,
    kong: bool,
    last_of_wall: bool,
    /,
) -> Score | str | None:
    """Score 13 tiles and a winning one. None if they are not complete.

    For an impossible win, return the cause, with `{win}` in place of that tile's name.
    Numbers must be plain ints in range.
    """

def fans(lines: tuple[ScoreLine, ...], /) -> dict[str, int]:
    """Return each line's times by its name."""

def total(lines: tuple[ScoreLine, ...], /) -> int:
    """Add up the lines' points."""

def weigh(hand: Holding, bound: int, /) -> tuple[float, ...]:
    """Add up the targets that lack at most `bound` tiles.

    For 13 tiles that is one weight; for 14, the weight left after throwing each kind.
    """

def ways(hand: Holding, bound: int, /) -> list[tuple[float, bytes, bytes, int, int, int]]:
    """For 13 tiles: the nearest target for each leading fan, and of those the heaviest.

    Each is (weight, counts before the winning tile, missing, self_drawn, concealed, last_of_kind).
    """

def plan(hand: Holding, steps: int, odds: bytes, /) -> tuple[float, ...]:
    """Find a hand's worth, looking `steps` useful tiles ahead. `odds` is as in `csrc/odds.h`.

    For 13 tiles: just after a throw, and just before a draw. For 14: after throwing each kind.
    """

def clues(
    hand: Holding,
    exposed: _Melds,
    seat_wind: int,
    throws: bytes,
    let_go: bytes,
    let_go_lately: bytes,
    /,
) -> bytes:
    """Describe an opponent to the network: a row of floats for each kind."""

def rates(network: bytes, clues: bytes, /) -> bytes:
    """Run the network on each row of clues."""
