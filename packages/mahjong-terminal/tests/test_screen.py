"""The full screen's layouts, mouse, motion and looking around, read from the frames as drawn."""

import math
import random
import re
from itertools import pairwise

import pytest
import wcwidth

from mahjong_rules import Bot, Claimed, Discard, Discarded, Game, Position
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._screen.controls import Controls
from mahjong_terminal._screen.driving import MousePress, press_mouse
from mahjong_terminal._screen.state import Phase, State
from mahjong_terminal._words.ranking import ranking
from sittings import DOWN, LOOSE, UP, Thrower, click, early, resize, thrown, with_keys

HAND = "23467m77p337sEGG"
WALL = "5p 6p 4s 5s 6s 4p 5p 6p 4s"
WIDE, COMPACT = (120, 40), (80, 24)


class Screen:
    """Seat 0's full screen, driven as a terminal would drive it."""

    def __init__(self, size, hand=HAND, wall=WALL, *, turn=0, pace=0, auto=False):
        self.game = Game("written", 2, position=Position([hand, *[LOOSE] * 3], wall, turn=turn))
        bots = dict.fromkeys(range(not auto, 4), Thrower())
        sitting = Sitting(self.game, 0, ["You", "Ada", "Bram", "Cho"], bots, Bot(3))
        sitting.coaching = True
        self.size, self.controls = size, Controls(sitting, State(picking=True), pace=pace)
        if not auto:
            self.controls.skip_to_question()

    @property
    def text(self):
        return str(self.controls.draw(self.size))

    def find(self, words):
        return [
            (found.start(), y)
            for y, row in enumerate(self.text.splitlines())
            for found in re.finditer(re.escape(words), row)
        ]

    def press(self, *keys):
        for key in keys:
            self.controls.press(key)
            self.controls.skip_to_question()

    def click(self, words, button=1):
        press = MousePress(button, *self.find(words)[-1])
        press_mouse(self.controls, self.controls.draw(self.size), press)
        self.controls.skip_to_question()

    def made(self, kind):
        return [event for event in self.game.events if isinstance(event, kind) and not event.seat]


# Layouts


def test_a_smaller_screen_gives_way_in_order():
    screen = Screen(WIDE)
    screen.press("enter")
    parts = ["Not yet seen", "\n\n\n", "Ada throws", "toward ", "Hand 1/2", "You draw", "14"]
    kept = []
    for screen.size in [WIDE, (120, 39), *((80, rows) for rows in range(24, 6, -1))]:
        text = screen.text.rstrip()
        if "table needs" not in text or not kept[-1].startswith("."):
            kept.append("".join("x" if part in text else "." for part in parts[:5]))
        assert ("You draw" in text and "14" in text) == (screen.size[1] >= 8)
    assert list(dict.fromkeys(kept)) == ["xxxxx", ".xxxx", "..xxx", "...xx", "....x"]
    assert text == "table needs 80x24"


def test_the_chip_rack_keeps_the_coach_while_there_is_room():
    assert re.search(r"(?s)\^14.*throw 5p and.*toward .*Return", Screen((50, 14)).text)
    assert "throw 5p" not in Screen((30, 8)).text


def test_a_narrow_screen_wraps_a_page_and_lists_the_fans_of_a_win():
    screen = Screen((44, 300), "12346789m333sGG", "5m 6p")
    screen.press("g")
    words = screen.text.split()
    screen.size = 80, 300
    assert words == screen.text.split()
    screen.size = 44, 16
    screen.press("esc", "w")
    assert re.search(r"(?s)You win.*16 Pure Straight.*1 You +\+", screen.text)


def test_the_panels_first_way_is_the_coachs_and_outlasts_the_throw():
    screen = Screen(WIDE, pace=1)
    fan = re.search(r"toward ([\w ]+) \(", screen.text)[1]
    assert screen.find(fan)[0] == (92, 3)
    screen.controls.press("enter")
    assert screen.find(fan) == [(92, 3)]


def test_no_arrow_and_no_frame_of_motion_searches_again():
    screen = Screen(WIDE, pace=1)
    searches = ranking.cache_info().misses
    for key in "left", "right", "up", "enter":
        screen.controls.press(key)
        assert screen.text
    while screen.controls.state.flight or screen.controls.state.skippable:
        screen.controls.tick()
        assert screen.text
    assert ranking.cache_info().misses == searches


# The mouse


@pytest.mark.parametrize("size", [WIDE, COMPACT, (40, 10)])
def test_a_claim_is_answered_by_a_click(size):
    screen = Screen(size, "3455567m77p33sGG", "5m 6p 4s", turn=3)
    screen.click("chow 3")
    assert [claim.meld.tiles for claim in screen.made(Claimed)] == [(4, 5, 6)]


@pytest.mark.parametrize("size", [WIDE, COMPACT])
def test_the_bottom_line_can_be_clicked(size):
    screen = Screen(size)
    for words, shown in ("←", "┃G ┃"), ("→", "┃5p┃"), ("fans", "Fans"), ("back", "┃5p┃"):
        screen.click(words)
        assert shown in screen.text
    screen.click("throw")
    assert [throw.kind for throw in screen.made(Discarded)] == [13]


def test_one_click_never_throws_nor_do_two_with_a_key_between():
    last = click(68, 17)
    assert thrown(with_keys(HAND, last + "h" + last + click(2, 17) + last)[0]) == []
    assert thrown(with_keys(HAND, last * 2)[0]) == ["5p"]
    assert thrown(with_keys(HAND, "t" + last * 2)[0]) == ["5p"]
    assert thrown(with_keys(HAND, last * 2, mouse=False)[0]) == []


def test_the_fan_browser_takes_clicks_and_the_wheel():
    screen = Screen(COMPACT)
    screen.press("f")
    screen.click("all 81")
    ((x, y),) = screen.find("Nine Gates")
    screen.click("Nine Gates")
    assert screen.find("> 88 Nine Gates") == [(x - 5, y)]
    screen.click("Fans", button=5)
    assert screen.find("> 88")[0][1] == y + 1


def test_the_wheel_scrolls_a_page_and_the_moves():
    screen = Screen(COMPACT, wall=early(HAND, "5p"))
    screen.press("g")
    top = screen.text.splitlines()[3]
    screen.click("Your first hand", button=5)
    assert screen.text.splitlines()[0] == top
    screen.size = WIDE
    screen.press(*["enter"] * 9)
    assert "You throw 5p" not in screen.text
    for _ in range(40):
        screen.click("Moves", button=4)
    assert screen.find("You throw 5p")[0] == (92, 24)


@pytest.mark.parametrize("size", [WIDE, COMPACT, (50, 14)])
def test_a_throw_is_tried_again_with_the_mouse_in_the_review(size):
    screen = Screen(size, "12346789m333sGG", "5p 6p")
    screen.press("1", "enter", "r", "right")
    for frame in "│┃":
        screen.click("9m" + ("]" if size[0] < 80 else frame))
    assert screen.controls.state.review.study.tries[0].played.move == Discard(8)


# Looking around


@pytest.mark.parametrize("size", [WIDE, COMPACT])
@pytest.mark.parametrize("back", ["esc", "down"])
def test_looking_around_throws_nothing_and_comes_back_to_the_tile(size, back):
    screen = Screen(size)
    screen.press("enter", "5", "up")
    assert (len(screen.find(">5p<")), "┃" in screen.text) == (1, False)
    assert "Five of dots: you threw it on turn 1, 3 throws ago; 3 unseen" in screen.text
    screen.press("enter", back)
    assert (len(screen.made(Discarded)), len(screen.find("┃7m┃"))) == (1, 1)


def test_a_click_looks_at_a_tile_and_a_resize_keeps_it():
    screen = Screen(COMPACT, "3455567m77p33sGG", "5m 6p 4s 1p 2p", turn=3)
    screen.press(*"chow 3", "enter", "enter")
    screen.click("[4s]")
    screen.size = WIDE
    assert "Four of bamboo: Bram threw it on turn 1, 1 throw ago; 3 unseen" in screen.text
    assert screen.find(">4s<") == [(33, 7)]
    screen.click("│7m│")
    assert "Seven of characters: in your chow; Cho threw 5m on turn 1; 3 unseen" in screen.text
    screen.press(*["down"] * 2)
    assert "Return throw" in screen.text


@pytest.mark.parametrize(
    ("tile", "said"),
    [
        ("[F2]", "Orchid, a flower: you set it aside, for a point on a win"),
        ("│░░│", "Four of dots: in your concealed kong; none unseen"),
        ("[R ]", "Red dragon: Ada threw it on turn 1, 2 throws ago; 3 unseen"),
    ],
)
def test_each_kind_of_tile_is_told_of(tile, said):
    screen = Screen(COMPACT, "(4444p)23467m77pEGG", "F2 R 6p 5s 6s 5p 5p")
    screen.press("enter")
    screen.click(tile)
    assert said in screen.text


def test_scripted_keys_look_around_and_resize():
    terminal, _ = with_keys(HAND, "\r" + resize(*WIDE) + "1" + UP + "\r" + DOWN + "\r")
    assert thrown(terminal) == ["5p", "2m"]


# Motion


def track(screen, chip):
    """Return each place where a chip is drawn until the next question, and the time taken."""
    seen, seconds = [], 0
    while screen.controls.pause is not None:
        seen += [at for at in screen.find(chip) if at not in seen[-1:]]
        seconds += screen.controls.pause
        screen.controls.tick()
    return seen, seconds


@pytest.mark.parametrize(
    ("size", "thrower", "pool"), [(WIDE, (33, 2), (33, 7)), (COMPACT, (28, 1), (28, 5))]
)
def test_a_throw_travels_from_its_thrower_to_the_pool(size, thrower, pool):
    screen = Screen(size, pace=1)
    screen.controls.press("enter")
    seen, seconds = track(screen, "[4s]")
    assert (seen[-1], len(seen) >= 4) == (pool, True)
    assert math.dist(seen[0], thrower) < 12
    assert all(a[1] <= b[1] for a, b in pairwise(seen))
    assert 0.8 < seconds * 3 / 4 < 1.2  # of four throws, three are the bots'


def test_a_claimed_tile_travels_to_its_meld_round_the_centre():
    screen = Screen(WIDE, "3455567m77p33sGG", "5m 6p 4s", turn=3, pace=0.5)
    (pool,) = screen.find("[5m]")[:1]
    screen.press(*"pung")
    screen.controls.press("enter")
    seen, _ = track(screen, "[5m]")
    assert (seen[0], math.dist(seen[-1], screen.find("│5m│")[-3]) < 4) == (pool, True)
    assert [(x, y) for x, y in seen if 31 < x < 56 and 12 <= y <= 18] == []


def test_at_pace_0_nothing_travels():
    screen = Screen(WIDE)
    screen.controls.press("enter")
    assert track(screen, "[4s]")[0] == [(33, 7)]


@pytest.mark.parametrize("key", ["enter", "left", "3", "w"])
def test_any_key_skips_ahead_and_is_no_move(key):
    screen = Screen(COMPACT, pace=1)
    for pressed in "enter", key, key:
        screen.controls.press(pressed)
    assert "You draw 6s" in screen.text
    screen.controls.skip_to_question()
    assert (len(screen.made(Discarded)), len(screen.find("┃6s┃"))) == (1, 1)


def test_a_watched_game_pauses_steps_and_stops():
    screen = Screen(COMPACT, pace=1, auto=True)
    screen.controls.press(" ")
    assert "║5p║" in screen.text
    screen.press("right")
    assert (screen.controls.pause, "Ada throws" in screen.text) == (None, False)
    screen.press("right")
    assert ("Ada throws 6p" in screen.text, "Bram throws" in screen.text) == (True, False)
    screen.controls.press(" ")
    assert screen.controls.pause > 0
    screen.press("q")
    assert screen.controls.is_over


# All at once

KEYS = [*"0123456789hkwcfgrso?/ x中", "left", "right", "down", "tab", "page down", *["up"] * 3]
KEYS += ["esc"] * 6 + ["enter"] * 16
WORDS = ["pung", "chow 1", "kong", "win", "pass", "pass", "fans", "coach 2", "help", "麻" * 50, "3"]


def random_sitting(rng, seat):
    """Seat 0 types its moves, and seat 3 watches."""
    bots = {at: Bot(2) for at in range(4) if at != seat or seat == 3}
    names = ["麻雀" * 9, "A", "B" * 50, "C\x1b[2J"]
    sitting = Sitting(Game(rng.randrange(99)), seat, names, bots, Bot(3))
    sitting.coaching = True
    return Controls(sitting, State(picking=seat > 0), pace=4, glyphs=seat % 2 == 1)


@pytest.mark.parametrize("seat", range(4))
def test_thousands_of_random_keys_clicks_and_sizes_break_nothing(seat):
    rng, size, walls = random.Random(seat), WIDE, set()
    controls = random_sitting(rng, seat)
    for _ in range(500):
        controls = random_sitting(rng, seat) if controls.is_over else controls
        state = controls.state
        if rng.random() < 0.2:
            size = rng.choice([WIDE, COMPACT, (rng.randint(1, 130), rng.randint(1, 44))])
        frame = controls.draw(size)
        rows = frame.lines()
        assert (len(rows), frame.width) == (size[1], size[0])
        assert all(row.isascii() or 0 <= wcwidth.wcswidth(row) <= size[0] for row in rows)
        assert max(map(len, rows)) <= size[0]
        walls.add(controls.sitting.view.wall)
        x, y = rng.randrange(size[0]), rng.choice([rng.randrange(size[1]), size[1] - 1])
        if controls.pause is not None and rng.random() < 0.6:
            controls.tick()
        elif rng.random() < 0.3:
            for _ in range(rng.choice([1, 2])):
                press_mouse(controls, frame, MousePress(rng.choice([1, 1, 1, 3, 4, 5]), x, y))
        else:
            typing = state.phase is Phase.CHOOSING and state.cursor is None and rng.random() < 0.7
            for key in (
                ["esc", "esc", *rng.choice(WORDS), "enter"] if typing else [rng.choice(KEYS)]
            ):
                controls.press(key)
    assert len(walls) > 5  # the game did go on
