"""Faces, boxes and chips."""

import itertools
import unicodedata

from mahjong_terminal import face, tile_art, tile_chips, tile_row
from written_views import on_screen


def test_three_frames_differ_without_colour_and_in_ascii():
    row = tile_row(["5m"] * 3, marks={1: "drawn", 2: "cursor"}, gaps=[2])
    assert row.lines() == ["┌──┐ ╔══╗  ┏━━┓", "│5m│ ║5m║  ┃5m┃", "└──┘ ╚══╝  ┗━━┛"]
    assert row.lines(ascii=True) == ["+--+ #==#  +==+", "|5m| #5m#  !5m!", "+--+ #==#  +==+"]
    assert tile_art(None).lines()[1] == "│░░│"
    assert tile_chips(["e", 0, None], per_row=2).lines(ascii=True) == ["[E ][1m]", "[//]"]


def test_every_face_is_two_cells_and_the_right_glyph():
    for tile, glyphs in itertools.product(range(42), [False, True]):
        assert on_screen([face(tile, glyphs=glyphs)]).cursor.x == 2
    names = [
        unicodedata.name(face(t, glyphs=True)[0])[13:]
        for t in ["2m", "3p", "4s", "N", "B", "F3", "S1"]
    ]
    assert names == [
        *["TWO OF CHARACTERS", "THREE OF CIRCLES", "FOUR OF BAMBOOS"],
        *["NORTH WIND", "WHITE DRAGON", "BAMBOO", "SPRING"],
    ]


def test_faces_are_ivory_with_the_suits_ink_and_the_cursor_is_reversed():
    row = tile_row(["1m", "1p", "1s", "R", "G", "B"], marks={1: "cursor"})
    faces = [on_screen(row.lines(colours=256)).buffer[1][1 + 5 * place] for place in range(6)]
    assert [cell.fg for cell in faces] == [
        "d70000",
        "005faf",
        "008700",
        "d70000",
        "008700",
        "6c6c6c",
    ]
    assert {cell.bg for cell in faces} == {"ffffd7"}
    assert [cell.reverse for cell in faces] == [False, True, False, False, False, False]
    basic = on_screen(row.lines(colours=16)).buffer[1]
    assert [basic[x].fg for x in (1, 6, 11)] == ["red", "blue", "green"]
    assert (basic[4].bg, basic[5].reverse) == ("default", True)
