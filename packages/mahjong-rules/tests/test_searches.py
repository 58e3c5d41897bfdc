"""The searches in C, against brute force."""

import random
from array import array
from collections import Counter
from itertools import combinations_with_replacement
from statistics import mean

import pytest

import shanten
from core_calls import CACHE, random_input
from mahjong_rules import BOOKS, _core, score
from winning_hands import hand_text


def counts(tiles):
    row = bytearray(34)
    for tile, copies in tiles.items():
        row[tile] = copies
    return row


def can_win(brackets, held, gone):
    """Whether a draw, a discard and a second draw can make so many points, without `gone`."""
    found = {7: False, 8: False, "chicken": False}
    for first, second in combinations_with_replacement(set(range(34)) - {gone}, 2):
        for discarded in held:
            tiles = counts(held)
            tiles[discarded] -= 1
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


def test_the_search_keeps_just_the_discards_that_brute_force_can_win_with():
    """With two melds and no fan for concealment, two draws can be tried against `score` itself."""
    rng, compared = random.Random(1), Counter()
    for _ in range(15):
        held = Counter(rng.sample([tile for tile in range(9, 24) for _ in range(2)], 8))
        low = rng.randrange(6)
        melds = ((low, low + 1, low + 2), False), ((24, 25, 26), False)
        brackets = f"[{low + 1}{low + 2}{low + 3}m][789s]"
        unseen = bytes(4 - held[k] - sum(k in tiles for tiles, _ in melds) for k in range(34))
        weights = _core.sum_weights(
            (bytes(held[k] for k in range(34)), melds, 27, 27, 0, unseen), 2
        )
        for discarded in held:
            found = can_win(brackets, held - Counter([discarded]), discarded)
            # The search takes an edge, closed or pair wait on trust, so it may be a point hopeful.
            assert found[8] <= (weights[discarded] > 0) <= (found[7] or found["chicken"])
            compared[weights[discarded] > 0] += 1
    assert min(compared[True], compared[False]) > 5


def test_expectimax_agrees_with_trying_every_draw_and_discard():
    """Two draws, in a wall so thin that chances do not overlap. Nobody discards anything useful."""
    melds, thin, loss = (((0, 1, 2), False), ((12, 13, 14), False)), 1e-4, 10
    forecast = array("f", [thin] * 34 + [0] * 4 * 34 + [1, 1] + [0] * 14 + [2, loss, 0]).tobytes()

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
                sum(gains(held + Counter([drawn]) - Counter([discarded]), left - Counter([drawn])))
                for discarded in held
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
            ratios.append(_core.expectimax(hand, 2, forecast)[0] / expected)
    assert len(ratios) > 10
    assert max(ratios) < 1.01
    assert mean(ratios) > 0.97


def value_and_chance(melds, held, left, wins):
    """Return the search's value of a hand with no better plan, and its simulated chance to win.

    In a turn the seat may draw each copy that is `left`, or another may discard it, or the hand may
    end. `wins` is given the copies shown so far, a kind, and whether that was drawn.
    """
    drawn, discarded, survival = 0.015, 0.03, 0.8
    turns = [survival] * _core.MAX_TURNS
    rates = [drawn] * 34 + [discarded] * 2 * 34 + [0] * 2 * 34
    forecast = array("f", [*rates, *turns, survival / (1 - survival), 1e4, 0]).tobytes()
    hand = shanten.parse(held), melds, 27, 27, 0, bytes(left.get(kind, 0) for kind in range(34))
    rng = random.Random(0)

    def is_won():
        copies, shown = list(Counter(left).elements()), []
        while rng.random() < survival:
            for kind in copies.copy():
                if (roll := rng.random()) < drawn + discarded:
                    if wins(shown, kind, roll < drawn):
                        return True
                    copies.remove(kind)
                    shown.append((kind, roll < drawn))
        return False

    return _core.expectimax(hand, 1, forecast)[0] / 1e4, mean(is_won() for _ in range(40_000))


@pytest.mark.parametrize("copies", [2, 3])
def test_a_wait_under_8_points_is_worth_its_chance_of_becoming_last_tile(copies):
    assert score("[234m][234p][RRR]46p88s", "5p").total == 4
    melds = ((1, 2, 3), False), ((10, 11, 12), False), ((31,) * 3, False)

    def wins(shown, kind, drawn):
        return len(shown) == copies - 1

    said, found = value_and_chance(melds, "46p88s", {13: copies}, wins)
    assert said == pytest.approx(found, rel=0.3)


def test_a_wait_that_is_a_point_short_is_worth_its_chance_of_a_kong_first():
    assert score("[234m][RRR][GGG]55p88s", "5p", self_drawn=True).total == 7
    melds = ((1, 2, 3), False), ((31,) * 3, False), ((32,) * 3, False)

    def wins(shown, kind, drawn):
        return kind == 13 and drawn and (31, True) in shown

    said, found = value_and_chance(melds, "55p88s", {13: 2, 31: 1}, wins)
    assert said == pytest.approx(found, rel=0.5)
    assert value_and_chance(melds, "55p88s", {13: 2}, wins) == (0, 0)


def test_the_outlook_sees_a_target_at_any_distance_and_the_tiles_that_help_it():
    def outlook(text):
        held = shanten.parse(text)
        return _core.outlook((held, (), 27, 27, 0, bytes(4 - each for each in held)), CACHE)

    hands = ["12346789m234sGG", "1234679m234sGGE", "123679m234sGGES", "12679m234sGGESW"]
    missing, weights, helped = zip(*map(outlook, hands), strict=True)
    assert missing == (1, 2, 3, 4)
    assert weights[0] > weights[1] > weights[2] > weights[3] > 0
    assert max(range(34), key=helped[0].__getitem__) == 4


@pytest.mark.parametrize(
    ("held", "melds"),
    [
        ("38s49p", (((1,) * 4, True), ((13,) * 4, True), ((31,) * 3, False))),
        ("1133m5577p22sESN", ()),
    ],
)
def test_the_search_values_far_targets_by_the_book_whichever_came_before(held, melds):
    counts = shanten.parse(held)
    unseen = bytes(4 - counts[k] - sum(m.count(k) for m, _ in melds) for k in range(34))
    weights = [
        _core.sum_weights((counts, melds, 27, 27, book, unseen), 3)[0] for book in (0, 1, 0, 1)
    ]
    assert 0 < weights[0] == weights[2] < weights[1] == weights[3]


def test_the_waits_are_those_of_shanten_and_score_as_written():
    rng, waiting = random.Random(6), 0
    for _ in range(500):
        given = random_input(rng, of_13=True)
        held, melds, seat_wind, round_wind, book, unseen, _ = given
        try:
            found = _core.waits(given)
        except ValueError:  # the exchanges brought a fifth copy
            continue
        hand = hand_text(melds, []) + shanten.text(held)
        expected = () if shanten.shanten(hand) else shanten.ukeire(hand)
        assert tuple(kind for kind, _, _ in found) == expected
        for kind, *scores in found:
            setting = {"seat_wind": seat_wind, "round_wind": round_wind, "book": BOOKS[book]}
            setting["last_of_kind"] = unseen[kind] == 1 and not held[kind]
            assert scores == [score(hand, kind, self_drawn=how, **setting) for how in (False, True)]
        waiting += bool(found)
    assert waiting > 100
