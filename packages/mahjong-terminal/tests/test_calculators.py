"""`mahjong score`, `hand` and `fans`, read as they are drawn."""

import io
import json
import os
import random
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyte
import pytest
import wcwidth

import shanten
from mahjong_rules import BOOKS, FANS, TILE_NAMES, score
from mahjong_terminal import run

COMMAND = [sys.executable, "-m", "mahjong_terminal"]
STRAIGHT = "[123m]456m789m11pEE"
PAGES = [
    "score '(1111m)[2222p](3333s)[EEEE]R + R' --self-drawn --kong --flowers 3 --book green",
    "score 19m19p19sESWNRGB + B",
    "hand 3567m2245p1378sEE",
    "hand 19m28p37sESW1m4p9sN",
    "hand 19m19p19sESWNRGB",
    "hand [123m]456p678s23m99p + 3m",
    "hand 1112345678999m5m",
    "fans three",
]


@pytest.fixture
def ask(capsys):
    def answer(command):
        status = run(shlex.split(command) if isinstance(command, str) else command)
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in command else out

    return answer


def chips(text):
    return re.findall(r"\[(\w\w?) ?\]", text)


def drawn_fans(text):
    """Return {name: (times, points)} from the left column, and the total under it."""
    rows = re.findall(r"^ +(\d+) ([A-Z]\S*(?: [^\sx]\S*)*)(?: x(\d))?", text, re.M)
    total = re.search(r"^ +(\d+) points?", text, re.M)[1]
    return {name: (int(times or 1), int(points)) for points, name, times in rows}, int(total)


def drawn_gains(text):
    rows = re.findall(r"(Winner|Discarder|Robbed|Other) .*?([+-]\d+)$", text, re.M)
    return [(who, int(gain)) for who, gain in rows]


def test_the_readmes_examples_are_what_the_command_prints(capsys):
    readme = (Path(__file__).parents[1] / "README.md").read_text("utf-8")
    examples = re.findall(r"^\$ mahjong (.*)\n((?:(?!\$|```).*\n)*)", readme, re.M)
    assert len(examples) == 8
    for command, shown in examples:
        run(shlex.split(command))
        printed = "".join(capsys.readouterr())
        assert re.sub(r'"ways": \[.*\]', '"ways": [...]', printed) == shown


# score


@pytest.mark.parametrize(
    "spelling",
    [
        f"score '{STRAIGHT} + E' --seat-wind S",
        f"score {STRAIGHT}+E --seat-wind=south",
        f"score --seat-wind s {STRAIGHT} +E",
        f"--seat-wind SOUTH score {STRAIGHT} ＋ e",
        "score [1m 2m 3m] 456M --seat-wind S 7m, 8m, 9m, 11P ee + 1z",
        "score --seat-wind S -- 406m789m11p11z + 1z [123m]",
        "score [🀇🀈🀉]🀊🀋🀌🀍🀎🀏🀙🀙🀀🀀+🀀 --seat-wind S",
        "score 11pEE456789mE[123m] --seat-wind S",
    ],
)
def test_every_spelling_is_the_same_hand(spelling, ask):
    answer = ask(["--json", *shlex.split(spelling)])
    assert (answer["hand"], answer["win"], answer["total"]) == ("[123m]456789m11pEE", "E", 19)


def test_with_no_plus_the_last_tile_wins_and_it_says_so(ask):
    text = ask("score 35m345p345s789s99p4m")
    assert "4m, written last, is taken as the winning tile" in text
    assert re.findall("║(..)║", text) == ["4m"]
    assert "Closed Wait" in text
    assert "written last" not in ask("score 35m345p345s789s99p+4m")


@pytest.mark.parametrize(
    ("flags", "gains"),
    [
        ("", [("Winner", 36), ("Discarder", -20), ("Other", -8), ("Other", -8)]),
        ("--kong", [("Winner", 44), ("Robbed", -28), ("Other", -8), ("Other", -8)]),
        ("--self-drawn", [("Winner", 63), *[("Other", -21)] * 3]),
    ],
)
def test_who_pays_for_ten_points_and_two_flowers(flags, gains, ask):
    command = f"score [345m]345p34s789s99p + 5s --flowers 2 {flags}"
    assert drawn_gains(ask(command)) == gains
    assert ask(f"{command} --json")["payments"] == {
        "winner": gains[0][1],
        "discarder": None if "self" in flags else gains[1][1],
        "others": gains[3][1],
    }


def test_flowers_do_not_make_a_short_hand_a_win(ask):
    command = "score [123m]456p678s23m99p + 4m --flowers 8"
    text, answer = ask(command), ask(f"{command} --json")
    assert drawn_fans(text) == ({"All Chows": (1, 2), "Flower Tiles": (8, 8)}, 10)
    assert "Not a win: 2 points without flowers" in text
    assert (drawn_gains(text), answer["payments"], answer["is_legal"]) == ([], None, False)


@pytest.mark.parametrize(("book", "total"), [("chinese", 10), ("green", 12)])
def test_two_concealed_kongs_by_each_book(book, total, ask):
    hand = "(2222m)(5555p)99p34567s"
    text = ask(f"score {hand} + 8s --book {book}")
    assert (drawn_fans(text)[1], "Green Book" in text) == (total, book == "green")
    assert ask(f"hand {hand} --book {book} --json")["waits"]["8s"]["on_discard"]["total"] == total


@pytest.mark.parametrize("book", BOOKS)
def test_each_fans_example_command_draws_that_fan_and_the_scorers_result(book, ask):
    commands = re.findall(r"mahjong (score .*)", ask(f"fans --book {book}").replace("\\\n", ""))
    listed = ask(f"fans --book {book} --json")
    assert sorted(fan["name"] for fan in listed) == sorted(fan.name for fan in FANS)
    for fan, command in zip(listed, commands, strict=True):
        expected, text = score(**fan["example"]), ask(command)
        fans, total = drawn_fans(text)
        assert fans == {line.name: (line.times, line.points) for line in expected.lines}
        assert total == expected.total
        assert fans[fan["name"]][1] == fan["points"] * fans[fan["name"]][0]
        assert chips(text) == [TILE_NAMES[tile] for group in expected.reading for tile in group]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score", "give the hand's tiles"),
        ("score 11111m23456789p + 1p", "fifth 1m"),
        ("score 1111m234567899p + 1m", "fifth 1m"),
        ("hand [111m]1m234567899p + 1m", "fifth 1m"),
        ("score 123m456p789sEES + S", "12 tiles before the +, not 13"),
        ("score 123m456p789sEEESS + S", "14 tiles before the +, not 13"),
        ("score 123m456p789sEESS", "no winning one: add + and one of its waits, E S"),
        ("hand 23m55p", "4 tiles, not 13 or 14"),
        ("hand 1111m456p789sEEESS", "15 tiles, not 13 or 14: write a kong as"),
        ("hand [1111m]456p789sEES", "12 tiles, not 13 or 14 (a kong counts as three)"),
        ("score 123m456p789sEESS + N", "not a complete hand: it waits on E S"),
        ("score 123m456p789sEESS +", "one tile after the +"),
        ("score 123m456p789sEES + SS", "one tile after the +"),
        ("score 123m456p789sEES + S + S", "more than one +"),
        ("score 123m456p789 s EESS + S", "could mean the bamboo 789s"),
        ("score 123m456p789sEESS + E --kong", "cannot be robbed"),
        ("score 123m456p789sEESS + E --kong --self-drawn", "needs a kong"),
        ("score 123m456p789sEESS + E --last-of-kind", "not the last of its kind"),
        ("score 123m456p789sEESS + E --flowers 9", "flowers must be a whole number from 0 to 8"),
        ("hand 3567m2245p1378sE --round-wind R", "round-wind must be E, S, W or N, not 'R'"),
        ("hand " + "🀇" * 900, "has a fifth 1m"),
        ("hand '123m\x1b[2J\x9b\n\udcff'", "which is no tile"),
        ("fans 'xyz\x1b]0;x\x07'", "no fan matches"),
        ("fans 7 --json", "no fan matches '7'"),
        ("fans ?", "no fan matches"),
        ("fans --book '\x1b[2J'", "book must be chinese or green"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_refusal_is_one_line_with_its_cause(command, cause, capsys):
    assert run(shlex.split(command)) == 2
    out, err = capsys.readouterr()
    assert (out, err[:9], err[-1], err[:-1].isprintable()) == ("", "mahjong: ", "\n", True)
    assert cause in err


# hand


def drawn_throws(text):
    """Return (tile, distance, kinds, unseen, the useful kinds) for each row of the table."""
    rows = re.findall(r"^ \[(..)\] +(waiting|\d away) +(\d+) +(\d+)(.*(?:\n {9}.*)*)", text, re.M)
    return [
        (
            TILE_NAMES.index(tile.strip()),
            int(state[0].replace("w", "0")),
            int(kinds),
            int(unseen),
            tuple(sorted(shanten.read(" ".join(chips(rest)) or rest)[0])),
        )
        for tile, state, kinds, unseen, rest in rows
    ]


@pytest.mark.parametrize("seed", range(40))
def test_the_throws_drawn_and_in_json_are_shantens_nearest_first(seed, ask):
    rng = random.Random(seed)
    meld = rng.choice(["", "", "[234m]", "(5555m)"])
    melded = shanten.parse(meld)
    wall = [kind for kind in range(rng.choice([9, 18, 34])) for _ in range(4 - melded[kind])]
    held = Counter(rng.sample(wall, 11 if meld else 14))
    hand = meld + " ".join(TILE_NAMES[kind] for kind in held.elements())
    expected = [
        (kind, distance, len(useful), sum(4 - held[k] - melded[k] for k in useful), useful)
        for kind, distance, useful in shanten.discards(hand)
    ]
    rows = drawn_throws(ask(["hand", hand]))
    assert sorted(rows) == expected
    order = [(distance, -unseen if distance else 0) for _, distance, _, unseen, _ in rows]
    assert order == sorted(order)
    listed = ask(["hand", hand, "--json"])["discards"]
    assert [(t["tile"], t["distance"], sum(t["useful"].values())) for t in listed] == [
        (TILE_NAMES[kind], distance, unseen) for kind, distance, _, unseen, _ in rows
    ]


def test_a_wait_that_wins_comes_before_a_wider_one_that_is_short(ask):
    # Only 2s makes Mixed Straight.
    first, second, *_ = drawn_throws(ask("hand [456m][789p]55p134s678m"))
    assert [(TILE_NAMES[row[0]], row[3]) for row in (first, second)] == [("4s", 4), ("1s", 8)]


def test_thirteen_tiles_show_each_useful_tile_over_its_copies(ask):
    *_, tiles, copies = ask("hand [123m]456p23m99p78sE").split("\n\n")[1].splitlines()
    assert dict(zip(chips(tiles), copies.split(), strict=True)) == {
        "1m": "3",
        "4m": "4",
        "6s": "4",
        "9s": "4",
    }


def test_waits_that_are_short_are_marked(ask):
    text = ask("hand 123m345m234p67s99p --flowers 2")
    assert "[5s][8s] 8 unseen" in text
    assert re.findall(r"(on a discard|self-drawn) +(\d+) points( \(short\))?", text) == [
        ("on a discard", "6", " (short)"),
        ("self-drawn", "8", " (short)"),
    ]
    assert "No tile gives it the 8 points" in text
    text = ask("hand 234m345m678p46s22p")
    assert re.findall(r"(\d+) points( \(short\))?", text) == [("7", " (short)"), ("9", "")]


def test_a_complete_hand_says_so_and_what_it_is_worth(ask):
    text = ask(f"hand {STRAIGHT} + E --seat-wind S")
    assert text.startswith(" Complete ")
    assert re.search(r"With E as the winning tile:\n +on a discard +19 points", text)


# fans


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("STRAIGHT", ["Pure Straight", "Knitted Straight", "Mixed Straight", "Short Straight"]),
        ("straight mix", ["Mixed Straight"]),
        ("'all pungs'", ["All Pungs", "All Even Pungs"]),
        ("no honours", ["No Honors"]),
        ("self drawn", ["Self-Drawn"]),
        ("selfdrawn", ["Self-Drawn"]),
        ("七对", ["Seven Pairs", "Seven Shifted Pairs"]),
        ("清龍", ["Pure Straight"]),
        ("48", ["Quadruple Chow", "Four Pure Shifted Pungs"]),
        ("48 points chow", ["Quadruple Chow"]),
        ("season", ["Flower Tiles"]),
        ("Concealed Kong and Melded Kong", ["Two Melded Kongs"]),
        ("8 concealed --book green", ["Two Concealed Kongs"]),
    ],
)
def test_finding_fans(words, names, ask):
    assert re.findall(r"^ [ \d]\d (.*?)  ", ask(f"fans {words}"), re.M) == names


def test_each_fan_is_found_first_by_either_name(ask):
    for fan in FANS:
        for name in fan.name, fan.chinese:
            assert ask(["fans", name, "--json"])[0]["name"] == fan.name


# The look


class Screen(io.StringIO):
    def isatty(self):
        return True


def on_terminal(command, monkeypatch, columns=80, no_color=""):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr(sys, "stdout", Screen())
    assert run(shlex.split(command)) == 0
    return sys.stdout.getvalue()


@pytest.mark.parametrize("columns", [36, 50, 62, 79, 80, 120])
@pytest.mark.parametrize("page", PAGES)
def test_every_line_fits_the_terminal_and_no_number_is_lost(page, columns, monkeypatch):
    def figures(text):
        return Counter(re.findall(r"(?<!\S)[+-]?\d+(?![\w\]])", text))

    text = on_terminal(f"{page} --no-colour", monkeypatch, columns)
    rows = [row for row in text.splitlines() if '"' not in row]  # hand text cannot be broken
    assert max(map(wcwidth.wcswidth, rows)) <= min(80, columns)
    assert figures(text) == figures(on_terminal(f"{page} --no-colour", monkeypatch))


def test_a_terminal_gets_the_games_inks_unless_no_color_is_set(monkeypatch):
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(on_terminal(f"score {STRAIGHT}+E", monkeypatch).replace("\n", "\r\n"))
    faces = {name: screen.buffer[2][screen.display[2].index(name)] for name in ("4m", "1p")}
    assert [(cell.fg, cell.bg) for cell in faces.values()] == [
        ("d70000", "ffffd7"),
        ("005faf", "ffffd7"),
    ]
    assert "\x1b" not in on_terminal("fans 8", monkeypatch, no_color="1")
    assert "\x1b" not in on_terminal("fans 8 --json", monkeypatch)


@pytest.mark.parametrize("page", PAGES)
def test_ascii_and_glyphs(page, ask):
    plain = ask(f"{page} --ascii --glyphs")
    assert (plain.isascii(), "?" in plain) == (True, False)
    assert re.search("[🀀-🀡]", ask(f"{page} --glyphs"))


def test_an_output_that_is_not_utf_8_gets_ascii():
    environment = os.environ | {"PYTHONIOENCODING": "latin-1"}
    listed, refused = (
        subprocess.run([*COMMAND, *arguments], capture_output=True, env=environment)
        for arguments in (["fans", "orphans", "--json"], ["hand", "🀇"])
    )
    assert json.loads(listed.stdout.decode("ascii"))[0]["chinese"] == "十三幺"
    assert (refused.returncode, refused.stderr.isascii()) == (2, True)


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "fans"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.stderr, done.returncode) == (b"", 1)


def test_help_lists_the_calculators_and_each_has_examples_that_work(ask):
    for name in "score", "hand", "fans":
        assert f"\n  {name} " in ask("--help")
        examples = re.findall(f"^  mahjong ({name} .*)", ask(f"{name} -h"), re.M)
        assert examples
        assert all(map(ask, examples))


def test_the_calculators_and_help_never_load_urwid():
    runs = [["--help"], *map(shlex.split, PAGES)]
    program = "import sys, mahjong_terminal as m\n"
    program += f"sys.exit(any(map(m.run, {runs})) or 'urwid' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0
