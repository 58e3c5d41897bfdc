"""What `rank` says, against `score`, brute force and the games themselves."""

import functools
import random
from array import array
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

import pytest

import shanten
from mahjong_rules import Bot, Discard, Game, Pass, Pung, Win, _core, rank, score
from written import EAST, SOUTH, game_at, kind


@functools.cache
def played(hands=12):
    """Each decision of some hands of self-play: the view, its ranking, and the hand's victory."""
    decisions = []
    for number in range(hands):
        game = Game(
            f"ranked {number}", hands=1, first_hand=number, book=["chinese", "green"][number % 2]
        )
        seen = []
        while not game.finished:
            view = game.view(game.waiting_on[0])
            seen.append((view, ranking := rank(view, ways=2)))
            game.apply(view.seat, ranking[0].move)
        decisions += [(*each, game.results[0].victory) for each in seen]
    return decisions


def written(tiles):
    counts = Counter(tiles)
    return shanten.text([counts[each] for each in range(34)])


def brackets(melds):
    return "".join(("({})" if hidden else "[{}]").format(written(tiles)) for tiles, hidden in melds)


def test_every_legal_move_is_ranked_and_level_3_plays_the_first():
    for view, ranking, _ in played()[::3]:
        assert Counter(prospect.move for prospect in ranking) == Counter(view.legal)
        assert Bot(3, "any").choose(view) == ranking[0].move
        points = [prospect.points for prospect in ranking]
        assert points == sorted(points, reverse=True)
        for prospect in ranking:
            throws = isinstance(prospect.then or prospect.move, Discard)
            assert (prospect.deal_in_chance is not None) == throws
            assert 0 <= prospect.win_chance + (prospect.deal_in_chance or 0) <= 1


def test_a_ranking_owes_nothing_to_earlier_ones_or_to_other_threads():
    views, rankings, _ = zip(*played()[::-17], strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert tuple(pool.map(functools.partial(rank, ways=2), views)) == rankings


def test_each_target_is_the_hand_with_its_missing_tiles_and_scores_as_said():
    checked = 0
    for view, ranking, _ in played():
        for prospect in (each for each in ranking if isinstance(each.move, Discard)):
            held = Counter(view.tiles) - Counter([prospect.move.kind])
            for target in prospect.ways:
                groups = target.score.reading[len(view.melds) :]
                final = Counter(tile for group in groups for tile in group)
                assert final - held == Counter(target.missing)
                assert target.unseen == tuple(view.unseen[tile] for tile in target.missing)
                assert all(view.unseen[tile] >= n for tile, n in (final - held).items())
                before = (final - Counter(target.missing[-1:])).elements()
                assert target.score == score(
                    brackets(view.melds) + written(before),
                    target.missing[-1],
                    self_drawn=target.self_drawn,
                    last_of_kind=target.last_of_kind,
                    seat_wind=view.seat_wind,
                    round_wind=view.round_wind,
                    book=view.book,
                )
                assert target.score.is_legal
                assert len(target.missing) > prospect.distance
                checked += 1
    assert checked > 1000


def test_the_nearest_target_is_among_them_all():
    for view, _, _ in played()[::9]:
        for prospect in (each for each in rank(view, ways=81) if each.move != Win()):
            assert min(len(target.missing) for target in prospect.ways) == prospect.distance + 1


def legal_waits(view, held, gone=()):
    """By `score`: the kinds that are still to be had, and that win in some way."""
    counts = [held[each] for each in range(34)]
    if shanten.shanten(counts):
        return
    for win in shanten.ukeire(counts):
        if view.unseen[win] > gone.count(win):
            hand = brackets(view.melds) + shanten.text(counts)
            setting = {
                "seat_wind": view.seat_wind,
                "round_wind": view.round_wind,
                "book": view.book,
            }
            last = view.unseen[win] == 1 and not held[win]
            ways = (
                score(hand, win, self_drawn=drawn, last_of_kind=last, **setting) for drawn in (0, 1)
            )
            if any(way.is_legal for way in ways):
                yield win


def test_the_distance_to_8_points_is_that_of_brute_force_up_to_one_exchange():
    seen = Counter()
    for view, ranking, _ in played()[::2]:
        for prospect in (each for each in ranking[:2] if isinstance(each.move, Discard)):
            held = Counter(view.tiles) - Counter([prospect.move.kind])
            exchanges = (
                (held - Counter([thrown]) + Counter([drawn]), (drawn,))
                for drawn in range(34)
                if view.unseen[drawn] and shanten.shanten(written(held.elements())) < 2
                for thrown in held
            )
            if list(legal_waits(view, held)):
                expected = 0
            else:
                expected = 1 if any(list(legal_waits(view, *each)) for each in exchanges) else 2
            assert min(prospect.distance, 2) == expected
            seen[expected] += 1
    assert min(seen.values()) > 20


@pytest.mark.parametrize(
    ("hand", "fan", "distance"),
    [
        ("19m19p19sESWNR55p", "Thirteen Orphans", 2),
        ("147m258p36sESWNR", "Lesser Honors and Knitted Tiles", 0),
        ("147m258p36s456sRR", "Knitted Straight", 0),
        ("2277m3366p44sRG7s", "Seven Pairs", 1),
        ("12346789m234sGG", "Pure Straight", 0),
    ],
)
def test_the_targets_are_of_all_five_shapes(hand, fan, distance):
    (prospect,) = rank(game_at("5m 6p 6p", south=hand).view(SOUTH))
    assert (prospect.move, prospect.distance) == (Pass(), distance)
    assert prospect.ways[0].score.lines[0].name == fan


def test_a_wait_under_8_points_is_listed_but_is_not_distance_0():
    (prospect,) = rank(game_at("5m 6p", south="[123m]456p678s23m99p").view(SOUTH))
    assert [(wait.kind, wait.on_discard.is_legal) for wait in prospect.waits] == [
        (0, False),
        (3, False),
    ]
    assert prospect.distance > 0


@pytest.mark.parametrize("wall", ["5m 5p", "5m", "F1 5p 5m"])
def test_a_win_comes_first_with_what_it_pays(wall):
    game = game_at(wall, "12346789m234sGG")
    best = rank(game.view(EAST))[0]
    game.apply(EAST, Win())
    assert (best.move, best.distance, best.win_chance) == (Win(), -1, 1)
    assert best.points == game.totals[EAST]


def test_a_claim_names_the_throw_that_follows():
    game = game_at("5m 5p 5s 1p 1p 9p", south="[333p][777s]55m66p44sN")
    game.apply(EAST, Discard(kind("5m")))
    best = rank(game.view(SOUTH))[0]
    assert (best.move, best.then, best.distance) == (Pung(), Discard(kind("N")), 0)


def test_of_two_waits_as_wide_the_dearer_is_kept():
    others = ["4499m1199s2288pE"] * 2 + ["2288m2288s1199pS"]
    for drawn, held in ("WB", "BW"):  # a pair of white makes Little Three Dragons
        game = game_at(f"{drawn} 567m 456s 34567p 567m", f"[123m][456p][RRR][GGG]{held}", *others)
        assert rank(game.view(EAST))[0].move == Discard(kind("W"))


def test_the_chances_add_up_to_about_what_happened():
    firsts = [(view, ranking[0], victory) for view, ranking, victory in played()]
    won = [bool(victory and victory.winner == view.seat) for view, _, victory in firsts]
    chances = [best.win_chance for _, best, _ in firsts]
    assert mean(chances) == pytest.approx(mean(won), abs=0.04)
    winners = mean(chance for chance, wins in zip(chances, won, strict=True) if wins)
    assert winners > 1.15 * mean(chances)


def test_a_throw_that_dealt_in_was_seen_as_more_dangerous_than_most():
    last_throws = {
        id(won): (ranking[0], won) for view, ranking, won in played() if won and not view.offer
    }
    fatal = [best.deal_in_chance for best, won in last_throws.values() if won.source is not None]
    usual = [ranking[0].deal_in_chance or 0 for _, ranking, _ in played()]
    assert mean(fatal) > 2 * mean(usual)


def test_an_opponents_flush_makes_its_suit_dangerous_and_its_own_throw_safe():
    pools = ["19m19sESWN", "234678m23s", "19m19sESWN", "19m19sRGBB"]
    hands = [
        "555m555s88s2458pR",
        "[123p][345p][789p]66pGG",
        "222m333m444m777sE",
        "666m777m888m444sS",
    ]
    ranking = rank(game_at("3s 6s 6s 6s", *hands, pools=pools).view(EAST))
    danger = {each.move: each.deal_in_chance for each in ranking}
    assert danger[Discard(kind("5p"))] > 2 * danger[Discard(kind("5m"))]
    assert danger[Discard(kind("5m"))] > danger[Discard(kind("3s"))]


def test_a_plan_agrees_with_an_expectimax_over_every_draw_and_throw():
    """Two draws, in a wall so thin that chances do not crowd. Nobody throws anything useful."""
    melds, thin, loss = (((0, 1, 2), False), ((12, 13, 14), False)), 1e-4, 10
    odds = array("f", [thin] * 34 + [0] * 4 * 34 + [1, 1] + [0] * 14 + [loss, 0]).tobytes()

    def gains(held, left):
        counts = [held[each] for each in range(34)]
        for win in shanten.ukeire(counts) if shanten.shanten(counts) == 0 else ():
            if left[win]:
                last = left[win] == 1 and not held[win]
                won = score(
                    "[123m][456p]" + shanten.text(counts), win, self_drawn=True, last_of_kind=last
                )
                yield thin * left[win] * (24 + 3 * won.total + loss) * won.is_legal

    rng, ratios = random.Random(3), []
    for _ in range(40):
        held = Counter(rng.sample([*range(20, 27)] * 2 + [3, 4, 5, 15, 16, 17, 31, 31], 7))
        left = Counter(dict.fromkeys(range(34), 4)) - held - Counter([0, 1, 2, 12, 13, 14])
        if sum(gains(held, left)):
            continue
        expected = sum(
            thin
            * left[drawn]
            * max(
                sum(gains(held + Counter([drawn]) - Counter([thrown]), left - Counter([drawn])))
                for thrown in held
            )
            for drawn in left
        )
        hand = (
            bytes(held[k] for k in range(34)),
            melds,
            27,
            27,
            0,
            bytes(left[k] for k in range(34)),
        )
        if expected:
            ratios.append(_core.plan(hand, 2, odds)[0] / expected)
    assert len(ratios) > 10
    assert max(ratios) < 1.01
    assert mean(ratios) > 0.97


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="needs a View"):
        rank(Game("whole"))
    with pytest.raises(ValueError, match="ways must be a whole number from 0 to 81"):
        rank(Game("whole").view(0), ways=-1)
