"""The parts that the table and a hand's end share: the top line, racks, melds, pools."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from mahjong_rules import BOOKS, TILE_NAMES, WIND_NAMES, Meld, View
from mahjong_terminal._drawing import WIDTH, Drawing, beside, blank, fill, line, put
from mahjong_terminal._palette import GOLD, STRONG, Ground, Ink, Style, money
from mahjong_terminal._rack import rack_order
from mahjong_terminal._text import cut, width
from mahjong_terminal._tile_art import (
    Mark,
    face_span,
    in_rows,
    lit,
    tile_art,
    tile_chip,
    tile_chips,
    tile_row,
)

DEFAULT_NAMES = ("You", "Ada", "Bram", "Cho")
SEAT_WIDTH = 24
_FULL_WALL, _GAUGE = 91, 10
_POOL_ROW, _POOL_ROWS, _CROWDED_ROW = 6, 5, 8


def seats_from(seat: int) -> list[int]:
    """Return all four seats in turn order, from this one."""
    return [(seat + step) % 4 for step in range(4)]


def by_seat(names: Sequence[str], seat: int) -> tuple[str, ...]:
    """Reorder names that begin with this seat's."""
    return tuple(name for _, name in sorted(zip(seats_from(seat), names, strict=True)))


def signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"


def book_label(book: str) -> str:
    """Name a rulebook, unless it is the default."""
    return "" if book == BOOKS[0] else f"{book.title()} Book"


def top_line(view: View) -> Drawing:
    """Draw the hand's number, the winds, the book and the wall."""
    bar, lit = blank(WIDTH, 1), math.ceil(_GAUGE * view.wall / _FULL_WALL)
    fill(bar, Ground.WOOD, [0])
    winds = f"   {WIND_NAMES[view.round_wind]} round   you are {WIND_NAMES[view.seat_wind]}"
    hand = f"Hand {view.hand_number + 1}/{view.last_hand + 1}"
    put(bar, 1, 0, line((hand, STRONG), winds, f"   {book_label(view.book)}"))
    wall = line(
        f"wall {view.wall:2} ", ("■" * min(lit, _GAUGE), Style(Ink.GOLD)), "·" * (_GAUGE - lit)
    )
    put(bar, WIDTH - 1 - wall.width, 0, wall)
    return bar


def seat_line(view: View, seat: int, name: str, glyphs: bool) -> Drawing:
    """Draw a seat's wind, name, total and flowers. Short of room, brackets go, then the name."""
    player = view.players[seat]
    total = signed(player.total)
    beside_name = len(f"E  {total}") + bool(player.flowers)
    flowers = tile_chips(player.flowers, glyphs=glyphs)
    if beside_name + width(name) + flowers.width > SEAT_WIDTH:
        flowers = line(*(face_span(flower, glyphs) for flower in player.flowers))
    name = cut(name, max(1, SEAT_WIDTH - beside_name - flowers.width)) or "?"
    wind = TILE_NAMES[view.wind_of(seat)]
    label = line((wind, GOLD), f" {name} ", (total, money(player.total)))
    bar = blank(max(SEAT_WIDTH, label.width + flowers.width), 1)
    fill(bar, Ground.PANEL, [0])
    put(bar, 0, 0, label)
    put(bar, bar.width - flowers.width, 0, flowers)
    return bar


def meld_chips(meld: Meld, glyphs: bool) -> Drawing:
    if len(meld.tiles) == 3:
        return tile_chips(meld.tiles, glyphs=glyphs)
    kong = tile_chip(meld.tiles[0] if meld.tiles else None, glyphs=glyphs)
    return beside([kong, line(("x4", STRONG))])


@lru_cache
def pool_chips(pool: tuple[int, ...], glyphs: bool) -> Drawing:
    if len(pool) <= _POOL_ROW * _POOL_ROWS:
        return tile_chips(pool, per_row=_POOL_ROW, glyphs=glyphs)
    faces = [line(face_span(tile, glyphs)) for tile in pool[-_CROWDED_ROW * _POOL_ROWS :]]
    return in_rows(faces, _CROWDED_ROW, gap=1)


def rack_and_melds(
    tiles: Iterable[int],
    drawn: int | None,
    melds: Iterable[Meld],
    *,
    cursor: int | None = None,
    numbered: bool = False,
    glyphs: bool,
) -> Drawing:
    """Draw a hand in full, a cell short of each edge: the rack at the left, melds at the right."""
    rack, drawn_at = rack_order(tiles, drawn)
    gaps = [] if drawn_at is None else [drawn_at]
    marks: dict[int, Mark] = dict.fromkeys(gaps, "drawn")
    if cursor is not None:
        marks[cursor] = "cursor"
    concealed = tile_row(rack, marks=marks, gaps=gaps, numbered=numbered, glyphs=glyphs)
    exposed = beside((_meld_tiles(meld, glyphs) for meld in melds), gap=1)
    exposed = lit(exposed, None if cursor is None else rack[cursor], glyphs)
    whole = blank(WIDTH - 2, concealed.height)
    put(whole, 0, 0, concealed)
    put(whole, whole.width - exposed.width, 0, exposed)
    return whole


def _meld_tiles(meld: Meld, glyphs: bool) -> Drawing:
    # As at a table, a concealed kong lies with its end tiles face down.
    shown = [None, *meld.tiles[1:-1], None] if meld.concealed else [*meld.tiles]
    return beside(tile_art(tile, glyphs=glyphs) for tile in shown)
