"""`score` with any text and keywords, the scorer's C functions, and scores made by hand."""

import contextlib
import copy
import pickle

from _dice import Dice

import shanten
from core_calls import ODD_VALUES, SCORING, answer, random_call, some_lines, spoilt
from mahjong_rules import BOOKS, FANS, TILE_NAMES, Score, score
from winning_hands import hand_text, peer_score, random_win

SEEDS = [
    *(b"\0" + "+".join(fan.example).encode() for fan in FANS),
    *(bytes([check, number]) for check in range(1, 5) for number in range(8)),
]
SPELLINGS = ["e", " South ", "1z", "0m", "\U0001f000", "GREEN", "[123m]", "\ud800", 27, 30]


def check_result(result, hand, win):
    """The reading is the hand's tiles, and the score is a plain value."""
    tiles, melds = shanten.read(hand)
    winning = shanten.read(win)[0] if isinstance(win, str) else (int(win),)
    given = [*tiles, *winning, *(kind for kinds, _ in melds for kind in kinds)]
    assert sorted(kind for group in result.reading for kind in group) == sorted(given)
    assert result.total == sum(line.points for line in result.lines) > 0
    assert result.fans == {line.name: line.times for line in result.lines}
    assert result == pickle.loads(pickle.dumps(result)) == Score(result.lines, result.reading)


def check_text(data):
    hand, _, win = data.decode("utf-8", "replace").partition("+")
    try:
        result = score(hand, win)
    except ValueError as error:
        assert "\x1b" not in str(error)  # noqa: PT017
    else:
        check_result(result, hand, win)


def check_against_the_peer(data):
    melds, held, win, situation = case = random_win(Dice(data))
    result = score(hand := hand_text(melds, held), TILE_NAMES[win], **situation)
    check_result(result, hand, win)
    assert (result.total, result.fans) == peer_score(*case), case


def check_keywords(data):
    dice = Dice(data)
    melds, held, win, situation = random_win(dice)
    given = {"hand": hand_text(melds, held), "win": win, "book": dice.choice(BOOKS), **situation}
    for name in dice.choices(list(given), k=dice.randint(1, 3)):
        given[name] = dice.choice(ODD_VALUES + SPELLINGS)
    try:
        result = score(**given)
    except (TypeError, ValueError):
        return
    check_result(result, given["hand"], given["win"])


def check_the_c(data):
    answer(*random_call(Dice(data), SCORING))
    assert score("[123m]456m789m11pEE", "E").total == 21  # nothing has been left broken


def check_a_score_made_by_hand(data):
    dice = Dice(data)
    made = Score(spoilt(dice, *some_lines(dice)), dice.choice(ODD_VALUES))
    for name in "fans", "total", "without_flowers", "is_legal":
        with contextlib.suppress(TypeError, ValueError):
            getattr(made, name)
    assert copy.copy(made).lines is made.lines


CHECKS = check_text, check_against_the_peer, check_keywords, check_the_c, check_a_score_made_by_hand


def check(data):
    if data:
        CHECKS[data[0] % len(CHECKS)](data[1:])
