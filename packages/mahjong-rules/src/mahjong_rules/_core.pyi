from typing import TypeAlias

# Concealed counts, melds as (kinds, concealed), seat wind, round wind, place in BOOKS.
_Hand: TypeAlias = tuple[bytes, tuple[tuple[tuple[int, ...], bool], ...], int, int, int]

def set_fan_table(book: int, points: bytes, excludes: bytes, /) -> None:
    """Give each row's points, and a square of 0 and 1 that says which rows it removes."""

def score(
    hand: _Hand, win: int, self_drawn: bool, last_of_kind: bool, kong: bool, last_of_wall: bool, /
) -> tuple[bytes, bytes] | None:
    """Return the fans' rows and the reading's groups with 255 between, or None if incomplete."""

def weigh(hand: _Hand, unseen: bytes, bound: int, /) -> tuple[float, ...]:
    """Add up the targets that lack at most `bound` tiles.

    For 13 tiles that is one weight; for 14, the weight left after throwing each kind.
    """
