import math
import random
from statistics import NormalDist

import pytest

import shanten
from mahjong_rules import Bot, Chow, Discard, Game, Kong, Pass, Pung, Win
from written import EAST, SOUTH, game_at, kind

LEVELS = [1, 2, 3]


def play(game, bots):
    while not game.finished:
        seat = game.waiting_on[0]
        game.apply(seat, bots[seat].choose(game.view(seat)))
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_repeats_from_its_seeds(level):
    def events(bot_seed):
        return play(Game("again", hands=3), [Bot(level, bot_seed)] * 4).events

    assert events("a") == events("a")
    assert (events("a") == events("b")) == (level == 3)  # which leaves no choice to chance


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_tiles_never_change_a_move(level):
    hand = "3567m2245p137sEE"
    one = game_at("6p 5m 5s", hand, "119m19p19sESWNRG")
    other = game_at("6p 8s 4m", hand, "2222m666p4444sRR")
    assert Bot(level).choose(one.view(EAST)) == Bot(level).choose(other.view(EAST))


@pytest.mark.parametrize("level", LEVELS)
def test_nor_do_they_late_in_a_hand(level):
    """The others discard what they draw, so their hands can be swapped with the wall's far end."""

    def moves(wall):
        game, made = Game(hands=1, wall=wall), []
        while not game.finished and (view := game.view(game.waiting_on[0])).wall > 50:
            if view.seat == EAST:
                made.append(move := Bot(level).choose(view))
            else:
                move = Pass() if view.offer else Discard(view.drawn)
            game.apply(view.seat, move)
        return made

    rng = random.Random(level)
    wall = [tile for tile in range(34) for _ in range(4)]
    rng.shuffle(wall)
    wall[100:100] = range(34, 42)  # no flower is reached
    hidden = [place for place in range(48) if place // 4 % 4] + [49, 50, 51, *range(108, 140)]
    other = list(wall)
    for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        other[place] = wall[source]
    assert moves(wall) == moves(other)
    assert len(moves(wall)) > 8


@pytest.mark.parametrize("level", LEVELS)
def test_a_legal_win_is_always_taken(level):
    assert Bot(level).choose(game_at("5m 5p", "12346789m234sGG").view(EAST)) == Win()


def test_level_1_waits_on_a_hand_that_cannot_win_and_the_others_step_back():
    # Discarding 8s waits on 5m or 8m for under 8. 123m 456p 789s would be a Mixed Straight.
    view = game_at("8s 5p", "[123m][456p]67m33p777s").view(EAST)
    distances = [
        shanten.after_discard(view.counts, Bot(level).choose(view).kind) for level in LEVELS
    ]
    assert distances == [0, 1, 1]


@pytest.mark.parametrize(("level", "answer"), [(1, Chow(kind("3m"))), (2, Pass()), (3, Pass())])
def test_only_level_1_spoils_a_concealed_hand_by_claiming(level, answer):
    # Concealed, this is All Chows and All Simples: 8 points when self-drawn. Open, it is 4.
    game = game_at("5m 5p 5s", south="34m23455p678s67sN")
    game.apply(EAST, Discard(kind("5m")))
    assert Bot(level).choose(game.view(SOUTH)) == answer


@pytest.mark.parametrize("level", [2, 3])
def test_a_claim_that_brings_8_points_nearer_is_made(level):
    game = game_at("5m 5p 5s", south="[333p][777s]55m66p44sN")
    game.apply(EAST, Discard(kind("5m")))
    assert Bot(level).choose(game.view(SOUTH)) == Pung()


@pytest.mark.parametrize(
    ("hand", "declared"), [("555m333p777s66p44s", True), ("555m33p77s66p44sRG", False)]
)
def test_a_kong_is_declared_unless_it_spoils_the_hand(hand, declared):
    move = Bot(3).choose(game_at("5m 5p 5s", hand).view(EAST))
    assert (move == Kong(kind("5m"))) == declared


@pytest.mark.parametrize(
    ("hand", "drawn", "useless"),
    [
        ("19m19p19sESWNRG5p", "6p", {"5p", "6p"}),  # Thirteen Orphans
        ("147m258p3sESWN55s", "2m", {"5s", "2m"}),  # honours and knitted tiles
        ("147m258p36s456sRG", "R", {"G"}),  # Knitted Straight
        ("2277m3366p44sRG7s", "R", {"G", "7s"}),  # Seven Pairs
    ],
)
@pytest.mark.parametrize("rest", ["1p", "1p 1p 5m 5m 9p 9p 1s 1s BB NN WW SS"])
def test_level_3_knows_every_shape(hand, drawn, useless, rest):
    others = ["234m234p234s6688m", "345m345p345s7788p", "678m678p678s2299s"]
    move = Bot(3).choose(game_at(f"{drawn} {rest}", hand, *others).view(EAST))
    assert move in {Discard(kind(name)) for name in useless}


def test_a_wait_with_no_copy_left_is_given_up():
    for gone, discarded in [("666p", "6p"), ("444s", "4s")]:
        game = game_at("4s 5p", "[123m][456m][789m]333p6p", pools=["", gone, "", ""])
        assert Bot(3).choose(game.view(EAST)) == Discard(kind(discarded))


@pytest.mark.parametrize(("level", "hands"), [(2, 160), (3, 64)])
def test_one_stronger_bot_wins_far_more_than_its_share_among_level_1s(level, hands):
    """Level 3's lead over level 2 takes the arena a thousand walls to show."""
    won = []
    for number in range(hands):
        wall, own = divmod(number, 4)
        bots = [Bot(level if seat == own else 1) for seat in range(4)]
        if victory := play(Game(f"levels {wall}", hands=1), bots).results[0].victory:
            won.append(victory.winner == own)
    by_chance = NormalDist(len(won) / 4, math.sqrt(len(won) * 1 / 4 * 3 / 4))
    assert by_chance.zscore(sum(won)) > 2.5


def test_level_2_tables_seldom_draw():
    tables = [play(Game(f"twos {n}"), [Bot(2, seat) for seat in range(4)]) for n in range(8)]
    victories = [result.victory for game in tables for result in game.results]
    assert victories.count(None) < len(victories) / 10


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="level must be a whole number from 1 to 3"):
        Bot(4)
    with pytest.raises(TypeError, match="seed"):
        Bot(1, None)
    with pytest.raises(TypeError, match="needs a View"):
        Bot().choose(Game("whole"))
    with pytest.raises(ValueError, match="seat 1 has no choice"):
        Bot().choose(Game("idle").view(1))
