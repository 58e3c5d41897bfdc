import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

import shanten
from mahjong_rules import Bot, Chow, Discard, Game, Kong, Pass, Pung, Win, _core, score
from written import EAST, SOUTH, game_at, kind

LEVELS = [1, 2, 3]
ODDS_BYTES, NETWORK_BYTES, CLUE_BYTES = 4 * (5 * 34 + 18), 4 * (65 * 32 + 33 * 5), 4 * 34 * 64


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
    """The others throw what they draw, so their hands can be swapped with the wall's far end."""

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
    # Throwing 8s waits on 5m or 8m for under 8. 123m 456p 789s would be a Mixed Straight.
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
        ("147m258p3sESWN55s", "2m", {"5s", "2m"}),  # honors and knitted tiles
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
    for gone, thrown in [("666p", "6p"), ("444s", "4s")]:
        game = game_at("4s 5p", "[123m][456m][789m]333p6p", pools=["", gone, "", ""])
        assert Bot(3).choose(game.view(EAST)) == Discard(kind(thrown))


def test_the_search_keeps_just_the_throws_that_brute_force_can_win_with():
    """With two melds and no fan for concealment, two draws can be tried against `score` itself."""
    rng, compared = random.Random(1), Counter()
    for _ in range(15):
        held = Counter(rng.sample([tile for tile in range(9, 24) for _ in range(2)], 8))
        low = rng.randrange(6)
        melds = ((low, low + 1, low + 2), False), ((24, 25, 26), False)
        brackets = f"[{low + 1}{low + 2}{low + 3}m][789s]"
        unseen = bytes(4 - held[k] - sum(k in tiles for tiles, _ in melds) for k in range(34))
        weights = _core.weigh((bytes(held[k] for k in range(34)), melds, 27, 27, 0, unseen), 2)
        for thrown in held:
            found = can_win(brackets, held - Counter([thrown]), thrown)
            # The search takes an edge, closed or pair wait on trust, so it may be a point hopeful.
            assert found[8] <= (weights[thrown] > 0) <= (found[7] or found["chicken"])
            compared[weights[thrown] > 0] += 1
    assert min(compared[True], compared[False]) > 5


def counts(tiles):
    row = bytearray(34)
    for tile, copies in tiles.items():
        row[tile] = copies
    return row


def can_win(brackets, held, gone):
    """Whether a draw, a throw and a second draw can make so many points, without `gone`."""
    found = {7: False, 8: False, "chicken": False}
    for first, second in combinations_with_replacement(set(range(34)) - {gone}, 2):
        for thrown in held:
            tiles = counts(held)
            tiles[thrown] -= 1
            tiles[first] += 1
            tiles[second] += 1
            if shanten.shanten(tiles) >= 0:
                continue
            for win in {first, second}:
                text = brackets + shanten.text([tiles[k] - (k == win) for k in range(34)])
                results = [score(text, win, self_drawn=drawn) for drawn in (False, True)]
                best = max(result.total for result in results)
                found[7] |= best >= 7
                # The search counts no concealed pung that has yet to be drawn.
                unforeseen = {"Chicken Hand", "Two Concealed Pungs"} & (
                    results[0].fans | results[1].fans
                ).keys()
                found[8] |= best >= 8 and not unforeseen
                found["chicken"] |= results[0].total <= 1
    return found


def test_stronger_levels_win_more_and_level_2_tables_seldom_draw():
    tables = [play(Game(f"twos {n}"), [Bot(2, seat) for seat in range(4)]) for n in range(8)]
    victories = [result.victory for game in tables for result in game.results]
    assert victories.count(None) < len(victories) / 10
    wins = Counter()
    for number in range(4):
        levels = [1, 3, 1, 3] if number % 2 else [3, 1, 3, 1]
        game = play(Game(f"mixed {number // 2}", hands=12), list(map(Bot, levels)))
        wins.update(levels[result.victory.winner] for result in game.results if result.victory)
    assert wins[3] > wins[1] > 0


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="level must be a whole number from 1 to 3"):
        Bot(4)
    with pytest.raises(TypeError, match="seed"):
        Bot(1, None)
    with pytest.raises(TypeError, match="needs a View"):
        Bot().choose(Game("whole"))
    with pytest.raises(ValueError, match="seat 1 has no choice"):
        Bot().choose(Game("idle").view(1))


def test_the_c_functions_refuse_what_they_cannot_take():
    rng, outcomes, books = random.Random(2), Counter(), [-1, 2, *[0, 1] * 9]
    for _ in range(3000):
        melds = [((rng.randint(-1, 34),) * rng.randint(2, 4), rng.random() < 0.5) for _ in range(4)]
        melds = tuple(melds[: rng.randint(0, 4)])
        held = Counter(
            rng.choices(range(rng.choice([4, 34])), k=rng.randint(13, 14) - 3 * len(melds))
        )
        counts, tiles = bytes(held[k] for k in range(34)), tuple(held.elements())
        shared = melds, rng.randint(27, 31), 27, rng.choice(books)
        unseen = bytes(rng.choices(range(rng.choice([1, 5])), k=34))
        flags = [rng.random() < 0.2 for _ in range(4)]
        for call, arguments in [
            (_core.weigh, ((counts, *shared, unseen), rng.randint(0, 4))),
            (_core.plan, ((counts, *shared, unseen), rng.randint(0, 3), rng.randbytes(ODDS_BYTES))),
            (_core.clues, ((counts, *shared, unseen), melds, 28, *[unseen + bytes(tiles)] * 3)),
            (_core.rates, (rng.randbytes(rng.choice([7, NETWORK_BYTES])), bytes(CLUE_BYTES))),
            (_core.ways, ((counts, *shared, unseen), rng.randint(0, 4))),
            (_core.score, (tiles, *shared, rng.randint(-1, 34), rng.randint(0, 9), *flags)),
        ]:
            try:
                call(*arguments)
                outcomes["answered"] += 1
            except (TypeError, ValueError):
                outcomes["refused"] += 1
    assert min(outcomes["answered"], outcomes["refused"]) > 500
