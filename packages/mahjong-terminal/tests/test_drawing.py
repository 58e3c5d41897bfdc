import doctest
import itertools
import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pyte
import pytest

import mahjong_terminal
import shanten
import steer
from mahjong_rules import (
    FANS,
    TILE_NAMES,
    AddingKong,
    Chow,
    Claimed,
    ConcealedKong,
    Discard,
    Discarded,
    Drew,
    DrewFlower,
    HandEnded,
    HandResult,
    Meld,
    Offer,
    Pass,
    Player,
    ScoreLine,
    Victory,
    View,
    score,
)
from mahjong_terminal import (
    draw_fans,
    draw_hand_end,
    draw_help,
    draw_standings,
    draw_table,
    face,
    narrate,
    rack_order,
    throw_line,
    tile_art,
    tile_chips,
    tile_row,
)
from mahjong_terminal._drawing.places import Slot
from mahjong_terminal._screen.frames import draw_frame
from mahjong_terminal._screen.looking import stops
from mahjong_terminal._screen.state import Phase, State
from mahjong_terminal._table.compact import draw_felt
from mahjong_terminal._table.wide import draw_four_sides

NAMES = "You", "Ada", "Bram", "Cho"
FACE = r"\dm|R |[FS]\d|9s"  # of those that a test below lays out
HIDDEN = Meld((), concealed=True)


def kinds(text):
    return tuple(TILE_NAMES.index(name) for name in text.split())


def player(hand="", pool="", flowers="", total=0, hidden=0):
    tiles, melds = shanten.read(hand)
    melds = (*[HIDDEN] * hidden, *(Meld(*meld) for meld in melds))
    return Player(tiles, melds, kinds(flowers), kinds(pool), total)


def view_of(players, wall=50, throws="", **fields):
    """Seat 0 is West in the third hand."""
    events = tuple(map(Discarded, range(4), kinds(throws)))
    blank = View(0, 2, 15, wall, tuple(players), None, None, (), events, ())
    return replace(blank, **fields)


def frame(view, ascii=False, size=(80, 24), **state):
    sitting = SimpleNamespace(view=view, names=NAMES, automatic=False, seed_note="", coaching=False)
    return draw_frame(sitting, State(**state), size, glyphs=False).lines(ascii=ascii)


def picture(name):
    return (Path(__file__).parent / f"screens/{name}.txt").read_text("utf-8").splitlines()


def on_screen(lines, columns=100):
    screen = pyte.Screen(columns, len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    return screen


def test_your_turn_cell_for_cell():
    players = [
        player("[123m]678m56p289sEEN", "G G E B N 9p 7s 8m 9p 2p 8p 8m 1s", "F2", 21),
        player("[RRR][678p]", "B B R 1m 9p 9s 7m 3s 9p 1s W 4m 9s 3p", "S1 S4", -25),
        player("", "S G W 2m 1m G S W E 6p 3p 2m N 8p", "", 27, hidden=1),
        player("[456s][999m][234s]", "S 9m 9s 8s 3m B 8p 1m 3m S 6p W 5m", "F1 F3", -23),
    ]
    view = view_of(players, 31, "1s 3p 8p 5m", drawn=7, legal=(Discard(7),))
    view = replace(view, events=(*view.events, Drew(0, 7, 31)))
    assert frame(view, phase=Phase.CHOOSING, cursor=9) == picture("turn")


def test_the_four_sided_table_cell_for_cell():
    players = [
        player("345m3599p34789sWR", "G E B R 8p 7m 7m R 1m 1m 7s 4m 1s", "F2 S3", 21),
        player("[GGG][678p]", "S N S 8m 8s 9p 3s E 7s 8p N 2s W 2p", "S1", -25),
        player("", "E S N S 2m 2s 9s 3m E B 2p 7p 7p 2m 8m", "", 27, hidden=1),
        player("[456s][999m]", "1s B 9s 8s 8m 8m 1m 9m 9s 7p 6s R W 7m", "F1 F3", -23),
    ]
    view = view_of(players, 29, "1s 2p 8m 7m", drawn=31, legal=(Discard(31),))
    view = replace(view, events=(*view.events, Drew(0, 31, 29)))
    assert frame(view, size=(120, 40), phase=Phase.CHOOSING, cursor=12) == picture("four_sides")


def test_a_crowded_claim_in_ascii_cell_for_cell():
    pools = [
        "R S N 7s 8p 9p 7p 3p 4p 8m 6p 5s 5p 7s 2m 6s 7p",
        "W B S 2s 7m W N W 7s 5p B 9s 2s 8p 3p 5m 3s 3p",
        "W 9m 9s N 9s B 7m 3s 4p 1m S 7m 5s 3m 8p 6m 3p 3m 3s 4p 7p 5p 6p 6m 1p",
        "G B 9s 2p S 4m 1m 9p 4s 8m 1m 6s 4s 2s 5m",
    ]
    players = [
        player("[234s][456p]3467m99pN", pools[0], "F2", 21),
        player("[RRR][678p][1111s][567s]", pools[1], "S1 S4", -25),
        player("[GGG][222p][8888s]", pools[2], "F4", 27, hidden=1),
        player("[456s][999m][123m][EEEE]", pools[3], "F1 F3 S2 S3", -23),
    ]
    legal = Chow(2), Chow(3), Chow(4), Pass()
    view = view_of(players, 5, "7p 3p 1p 5m", offer=Offer(3, 4), legal=legal)
    assert frame(view, ascii=True, phase=Phase.CHOOSING, typed="chow 1") == picture("claim")


def won_hand():
    players = (
        player("345m3599p345789s", total=60),
        player("[GGG][678p]67m55p678s", total=-33),
        player("(1111p)223346m567p7s", total=19),
        player("[456s][999m]456m33p23s", total=-46),
    )
    worth = score("345m3599p345789s", "4p", seat_wind="W", flowers=2)
    return HandResult(2, Victory(0, 12, 3, False, worth), (39, -8, -8, -23), players, 20)


def test_a_hands_end_cell_for_cell():
    view = view_of(won_hand().players, results=(won_hand(),))
    assert frame(view, phase=Phase.HAND_END) == picture("hand_end")


def test_every_fan_of_a_long_list_is_shown():
    result = won_hand()
    lines = tuple(ScoreLine(fan.name, 1, fan.points) for fan in FANS[19:34])
    result = replace(
        result, victory=replace(result.victory, score=replace(result.victory.score, lines=lines))
    )
    text = str(draw_hand_end(view_of(result.players, results=(result,)), NAMES))
    assert [line.name for line in lines if f"{line.points} {line.name}" not in text] == []


def test_a_drawn_hand_shows_all_four():
    result = replace(won_hand(), victory=None, payments=(0,) * 4)
    rows = draw_hand_end(view_of(result.players, results=(result,)), NAMES).lines()
    assert rows[1] == " Nobody wins: the wall is empty"
    assert [row[:11] for row in rows[18:22]] == [
        " You   [3m]",
        " Ada   [6m]",
        " Bram  [2m]",
        " Cho   [4m]",
    ]


@pytest.mark.parametrize("discards", [30, 40])
@pytest.mark.parametrize("glyphs", [False, True])
@pytest.mark.parametrize(
    "name", ["Al", "Wolfeschlegelsteinhausenbergerdorff", "麻雀" * 20, "e\u0301🐉" * 9]
)
def test_the_fullest_table_fits_and_hides_nothing(name, glyphs, discards):
    flowers = "F1 F2 F3 F4 S1 S2 S3 S4"
    full = player("[1111m][2222m][3333m][4444m]", "R " * discards, flowers, -1234)
    you = replace(full, tiles=kinds("E N"))
    view = view_of([you, full, full, full], 0, "9s 9s 9s 9s", drawn=30, legal=(Discard(30),))
    screen = on_screen(draw_table(view, [name] * 4, cursor=0, glyphs=glyphs).lines())
    cells = [[screen.buffer[y][x].data for x in range(100)] for y in range(screen.lines)]
    assert (len(cells), {cell for row in cells for cell in row[80:]}) == (24, {" "})
    text = "\n".join("".join(row) for row in cells[1:20])
    expected = {"R": 4 * discards, **dict.fromkeys(flowers.split(), 4), "1m": 7, "4m": 7}
    assert {tile: text.count(face(tile, glyphs=glyphs)) for tile in expected} == expected
    assert (text.count("-1234"), text.count("x4")) == (4, 12)
    assert [cells[1][x] + cells[10][28] for x in (1, 28, 55)] == ["SW", "EW", "NW"]


@pytest.mark.parametrize("layout", [draw_felt, draw_four_sides])
@pytest.mark.parametrize(("discards", "melds"), [(1, 0), (7, 1), (14, 2), (30, 4), (40, 4)])
def test_the_arrows_reach_every_tile_on_the_table(layout, discards, melds):
    sets = "".join(["[123m]", "(4444m)", "[5555m]", "[666m]"][:melds])
    flowers = "F1 F2 F3 F4 S1 S2 S3 S4"[: 6 * melds]
    other = player(sets, "R " * discards, flowers, -1234)
    you = replace(other, tiles=(27,) * (14 - 3 * melds))
    view = view_of([you, other, other, other], offer=Offer(3, 26), legal=(Pass(),))
    drawn = layout(view, NAMES, None, None, glyphs=False)
    boxes = list(stops(drawn, Slot(0)).values())
    faces = [(f.start(), y) for y, row in enumerate(drawn.lines()) for f in re.finditer(FACE, row)]
    assert len(faces) > 4 * (discards + 2 * melds)
    for x, y in faces:
        assert any(0 <= x - box.x < box.width and 0 <= 2 * y - box.y < box.height for box in boxes)
    assert steer.unreachable(boxes, 0, skip=lambda at: at == 0) == []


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


@pytest.mark.parametrize(
    ("hand", "tile", "said"),
    [
        ("123m456p789sEEESN", "N", "throw N and you are waiting, 1 kind would help"),
        (
            "123m456p789sEEESN",
            "E",
            "throw E and you are 1 away, 3 kinds would help, a step backwards",
        ),
        ("[1111m][4444m][789s]23m55pN", "N", "throw N and you are 1 away, 3 kinds would help"),
    ],
)
def test_the_throw_line(hand, tile, said):
    assert str(throw_line(view_of([player(hand)] * 4), tile)) == said


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (Discarded(1, 4), "Ada throws 5m"),
        (Discarded(0, 4), "You throw 5m"),
        (Drew(0, 4, 9), "You draw 5m"),
        (Drew(1, 4, 9), None),
        (DrewFlower(2, 38, 9), "Bram sets aside S1"),
        (Claimed(1, Meld((3, 4, 5)), 4, 0), "Ada chows 4m 5m 6m"),
        (Claimed(0, Meld((4,) * 3), 4, 1), "You pung 5m"),
        (Claimed(3, Meld((4,) * 4), 4, 1), "Cho kongs 5m"),
        (ConcealedKong(3, 4), "Cho kongs face down"),
        (ConcealedKong(0, 4), "You kong 5m face down"),
        (AddingKong(3, 4), "Cho adds 5m to a pung"),
        (HandEnded(won_hand()), "You win on Cho's 4p"),
        (
            HandEnded(replace(won_hand(), victory=Victory(1, 4, 0, True, None))),
            "Ada wins by robbing your kong of 5m",
        ),
        (
            HandEnded(replace(won_hand(), victory=Victory(2, 4, None, False, None))),
            "Bram wins on a self-drawn 5m",
        ),
    ],
)
def test_narration(event, told):
    assert narrate(event, 0, NAMES) == told


def test_equal_totals_share_a_place():
    players = [player(total=total) for total in (-40, 20, 0, 20)]
    view = view_of(players, last_hand=2, results=(won_hand(),))
    assert [row.split() for row in draw_standings(view, NAMES).lines()] == [
        ["Final", "standings:", "first", "place", "is", "shared"],
        *[["1", "Ada", "+20"], ["1", "Cho", "+20"], ["3", "Bram", "0"], ["4", "You", "-40"]],
    ]


def test_the_pages_fit_80_columns_and_list_every_fan():
    assert max(draw_fans().width, draw_help().width) <= 80
    assert draw_help().height < 24
    words = " ".join(str(draw_fans()).split())
    assert all(f"{fan.points} {fan.name} {fan.description}" in words for fan in FANS)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: face("0x"), "not a tile"),
        (lambda: face(-1), "not a tile"),
        (lambda: tile_art(0, mark="bold"), "mark must be"),
        (lambda: tile_chips([0], per_row=0), "per_row"),
        (lambda: rack_order([1, 2], 3), "not one of the tiles"),
        (lambda: throw_line(view_of([player("1m2m")] * 4), 5), "holds no 6m"),
        (lambda: draw_table(view_of([player("1m")] * 4), "A,B,C,D"), "list of four"),
        (lambda: draw_table(view_of([player("1m")] * 4), NAMES, cursor=1), "cursor must be"),
        (lambda: draw_hand_end(view_of([player()] * 4), NAMES), "no hand has ended"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_examples_in_docstrings_and_readme():
    readme = Path(__file__).parents[1] / "README.md"
    results = [
        doctest.testmod(m)
        for m in (mahjong_terminal._drawing.rack, mahjong_terminal._drawing.tiles)
    ]
    results.append(doctest.testfile(str(readme), module_relative=False, encoding="utf-8"))
    assert all(result.attempted and not result.failed for result in results)
