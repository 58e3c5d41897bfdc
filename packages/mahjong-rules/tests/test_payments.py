from array import array

import pytest

from mahjong_rules import Discard, Win, _core, payments
from mahjong_rules._bots.search_input import SearchInput
from written import EAST, SOUTH, game_at, kind


def test_ten_points_and_two_flowers_collect_60_or_36():
    assert payments(1, None, 12) == (-20, 60, -20, -20)
    assert payments(1, 3, 12) == (-8, 36, -8, -20)


@pytest.mark.parametrize("self_drawn", [False, True])
@pytest.mark.parametrize("flowers", ["", "F1 F2"])
@pytest.mark.parametrize("hand", ["12346789m234sGG", "[RRR][GGG][BBB]46m99p"])
def test_the_search_values_a_win_at_what_the_game_pays_for_it(hand, flowers, self_drawn):
    """The search has its own sum, in C. Give it one slim chance of a win, and divide by that."""
    wall = "9s 5m 6p" if self_drawn else "5m 6p"
    game = game_at(wall, south=hand, flowers=["", flowers, "", ""])
    view, slim = game.view(SOUTH), 1e-6
    drawn, discarded = [slim * self_drawn] * 34, [slim * (not self_drawn)] * 2 * 34
    one_turn, no_loss = [1] + [0] * (_core.MAX_TURNS - 1), 0
    forecast = [
        *drawn,
        *discarded,
        *discarded,
        *one_turn,
        sum(one_turn),
        no_loss,
        len(flowers.split()),
    ]
    value, _ = _core.expectimax(SearchInput.of(view), 1, array("f", forecast).tobytes())

    game.apply(EAST, Discard(kind(wall[:2])))
    game.apply(SOUTH, Win())
    assert (game.results[0].victory.source is None) == self_drawn
    chance = slim * view.unseen[kind("5m")]
    assert value / chance == pytest.approx(game.totals[SOUTH], abs=0.01)


@pytest.mark.parametrize(
    ("winner", "source", "cause"),
    [(4, None, "winner must be"), (0, -1, "source must be"), (2, 2, "its own source")],
)
def test_seats_that_cannot_be_are_refused(winner, source, cause):
    with pytest.raises(ValueError, match=cause):
        payments(winner, source, 8)


@pytest.mark.parametrize(
    ("points", "error"), [(-1, ValueError), (10**6, ValueError), (8.5, TypeError), ("8", TypeError)]
)
def test_points_must_be_a_whole_number_in_range(points, error):
    with pytest.raises(error, match="points must be a whole number from 0 to 999999"):
        payments(0, None, points)
