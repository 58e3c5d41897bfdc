"""Each rule, from a written position."""

import pytest

from mahjong_rules import (
    AddedKong,
    Chow,
    Discard,
    Drew,
    FellShort,
    IllegalMove,
    Kong,
    Meld,
    Pass,
    Pung,
    Win,
)
from written import EAST, NORTH, SOUTH, WEST, game_at, kind, names

STRAIGHT_ON_5M = "12346789m234sGG"  # Pure Straight, waiting on 5m alone
SHORT_ON_5M = "[234p]46m567s678sGG"  # a Closed Wait and nothing else


def discard(game, name):
    return game.apply(game.waiting_on[0], Discard(kind(name)))


def fans(game):
    return game.results[0].victory.score.fans


def drawn(game, seat):
    return names([game.view(seat).drawn])


def refused(game, seat, move, why):
    """Whether the move is refused for that reason, and changes nothing."""
    before = [game.view(other) for other in range(4)], game.events
    with pytest.raises(IllegalMove, match=why):
        game.apply(seat, move)
    return before == ([game.view(other) for other in range(4)], game.events)


# Turns and flowers


def test_turns_pass_east_south_west_north_drawing_from_the_front():
    game = game_at("5m 5p 5s 4p 4s")
    for seat, name in zip(
        [EAST, SOUTH, WEST, NORTH, EAST], ["5m", "5p", "5s", "4p", "4s"], strict=True
    ):
        assert (game.waiting_on, drawn(game, seat)) == ((seat,), name)
        discard(game, name)


def test_only_a_held_tile_can_be_discarded_and_only_in_turn():
    game = game_at("5m 5p")
    assert refused(game, EAST, Discard(kind("5p")), "East cannot discard 5p: there is no 5p")
    assert refused(game, SOUTH, Discard(kind("1m")), "it is East's turn")
    assert refused(game, EAST, Pass(), "nothing is on offer")
    assert refused(game, EAST, Win(), "not complete")
    odd_kinds = Discard(99), Discard(-1), Discard("5m"), Chow(None), Kong(10**5000)
    for nonsense in ["5m", None, Win, *odd_kinds]:
        assert refused(game, EAST, nonsense, "not a move")


def test_a_flower_is_replaced_from_the_back_as_often_as_needed():
    game = game_at("F1 5p 5s 4m S2")
    assert names(game.view(SOUTH).players[EAST].flowers) == "F1 S2"
    assert (drawn(game, EAST), game.view(EAST).wall) == ("4m", 2)


# Chow and pung


def test_only_the_next_seat_may_chow():
    game = game_at("5m 5p", south="3467m19p19sESWNR", west="46m119p19sESWGRB")
    discard(game, "5m")
    assert game.waiting_on == (SOUTH,)
    assert game.legal(SOUTH) == (Chow(kind("3m")), Chow(kind("4m")), Chow(kind("5m")), Pass())
    assert refused(game, WEST, Chow(kind("4m")), "only South, who plays next, can")
    assert refused(game, SOUTH, Chow(kind("1m")), "no such chow")
    assert refused(game, SOUTH, Pung(), "needs two 5m")


@pytest.mark.parametrize(
    ("discarded", "south"), [("1p", "89m5559p555sRRGG"), ("E", "5559p555sRRGGSW")]
)
def test_a_chow_stays_within_one_suit(discarded, south):
    game = game_at(f"{discarded} 4s", south=south, west="234567m234678pB")
    discard(game, discarded)
    assert (game.waiting_on, drawn(game, SOUTH)) == ((SOUTH,), "4s")


def test_a_claimed_tile_leaves_the_pool_and_play_goes_on_from_the_claimer():
    game = game_at("5m 5p 5s", west="555m19p19sESWGRB")
    discard(game, "5m")
    game.apply(WEST, Pung())
    view = game.view(NORTH)
    assert view.players[EAST].pool == ()
    assert view.players[WEST].melds == (Meld((kind("5m"),) * 3),)
    discard(game, "5m")  # even the kind just claimed
    assert (game.waiting_on, drawn(game, NORTH)) == ((NORTH,), "5p")


def test_after_a_pung_the_claimer_can_only_discard():
    game = game_at("5m 5p", west="55m333345p777sGG")
    discard(game, "5m")
    game.apply(WEST, Pung())
    assert {type(move) for move in game.legal(WEST)} == {Discard}
    assert refused(game, WEST, Kong(kind("3p")), "after a chow or pung")
    assert refused(game, WEST, Win(), "after a chow or pung")


# Priority


@pytest.mark.parametrize("order", [(SOUTH, WEST, NORTH), (NORTH, WEST, SOUTH)])
@pytest.mark.parametrize(
    ("west", "north", "taker"),
    [(Pung(), Win(), NORTH), (Pung(), Pass(), WEST), (Pass(), Pass(), SOUTH)],
)
def test_win_beats_pung_beats_chow_whoever_answers_first(order, west, north, taker):
    game = game_at("5m 5p", south="46m119p19sESWNRB", west="55m19p119sESWNRB", north=STRAIGHT_ON_5M)
    discard(game, "5m")
    answers = {SOUTH: Chow(kind("4m")), WEST: west, NORTH: north}
    for seat in order:
        game.apply(seat, answers[seat])
    assert (game.results[0].victory.winner if game.finished else game.waiting_on[0]) == taker


def test_no_view_shows_an_answer_before_all_have_answered():
    game = game_at("5m 5p", south="46m119p19sESWNRB", west="55m19p119sESWNRB")
    discard(game, "5m")
    before = [game.view(seat) for seat in (EAST, SOUTH, NORTH)]
    assert game.apply(WEST, Pung()) == ()
    assert [game.view(seat) for seat in (EAST, SOUTH, NORTH)] == before
    assert refused(game, WEST, Pass(), "answered already")


def test_of_two_wins_the_first_after_the_discarder_takes_all():
    game = game_at("5m 5p", east=STRAIGHT_ON_5M, north="46m456p456s777sBB", turn=WEST)
    discard(game, "5m")
    game.apply(EAST, Win())
    game.apply(NORTH, Win())
    assert game.results[0].victory.winner == NORTH
    assert game.totals[EAST] == -8


def test_a_win_may_be_passed_and_taken_later_on_the_same_kind():
    game = game_at("5m 5m 5p", north=STRAIGHT_ON_5M)
    discard(game, "5m")
    game.apply(NORTH, Pass())
    discard(game, "5m")
    game.apply(NORTH, Win())
    assert game.results[0].victory.source == SOUTH


# Kongs


def test_a_claimed_kong_is_exposed_and_takes_a_replacement():
    game = game_at("5m 5p 5s", west="555m19p19sESWGRB")
    discard(game, "5m")
    assert game.legal(WEST) == (Kong(kind("5m")), Pung(), Pass())
    game.apply(WEST, Kong(kind("5m")))
    assert game.view(EAST).players[WEST].melds == (Meld((kind("5m"),) * 4),)
    assert drawn(game, WEST) == "5s"


def test_a_concealed_kong_is_hidden_until_the_hand_ends():
    game = game_at("5p 5s", east="5555m28p28sESWNR")
    events = game.apply(EAST, Kong(kind("5m")))
    assert [event.seen_by(SOUTH).kind for event in events] == [None, None]
    assert game.view(SOUTH).players[EAST].melds == (Meld((), concealed=True),)
    assert game.view(SOUTH).unseen[kind("5m")] == 4
    discard(game, "5s")
    assert names(game.view(SOUTH).results[0].players[EAST].melds[0].tiles) == "5m 5m 5m 5m"


def test_a_concealed_kong_cannot_be_robbed_even_for_thirteen_orphans():
    hands = ["BBBB234m234p234s", "119m19p19sESWNRG", "345m345p345s6677m", "567m567p567s2288p"]
    game = game_at("5p 5s", *hands)
    game.apply(EAST, Kong(kind("B")))
    assert (game.waiting_on, drawn(game, EAST)) == ((EAST,), "5s")


def test_any_held_tile_may_be_added_to_a_pung_but_a_discard_may_not():
    game = game_at("5p 4p 5s", east="[555m][444p]5m28sESWN")
    assert [move for move in game.legal(EAST) if isinstance(move, Kong)] == [Kong(kind("5m"))]
    game.apply(EAST, Kong(kind("5m")))
    assert names(game.view(SOUTH).players[EAST].melds[0].tiles) == "5m 5m 5m 5m"
    game = game_at("4p 5s", east="[555m][444p]5m28sESWN", turn=SOUTH)
    discard(game, "4p")
    assert game.waiting_on == (WEST,)


def test_robbing_leaves_the_pung_and_its_owner_pays():
    game = game_at(
        "5m 5s", east="[555m]28p28sESWNRB", west=STRAIGHT_ON_5M, south="46m119p19sESWNRB"
    )
    game.apply(EAST, Kong(kind("5m")))
    assert (game.waiting_on, game.legal(WEST)) == ((WEST,), (Win(), Pass()))
    assert refused(game, SOUTH, Chow(kind("4m")), "only to win")
    game.apply(WEST, Win())
    result = game.results[0]
    assert list(fans(game))[:2] == ["Pure Straight", "Robbing the Kong"]
    assert "Last Tile" not in fans(game)
    assert names(result.players[EAST].melds[0].tiles) == "5m 5m 5m"
    assert (result.victory.robbed, result.victory.score.total) == (True, 28)
    assert result.payments == (-36, -8, 52, -8)


def test_a_kong_that_nobody_robs_stands():
    game = game_at("5m 5p 5s", east="[555m]28p28sESWNRB", west=STRAIGHT_ON_5M)
    game.apply(EAST, Kong(kind("5m")))
    assert game.apply(WEST, Pass()) == (AddedKong(EAST, kind("5m")), Drew(EAST, kind("5s"), 1))


@pytest.mark.parametrize(
    ("wall", "earned"),
    [
        ("3p 4s 5s", {"Out with Replacement Tile"}),
        ("3p 5s", {"Out with Replacement Tile", "Last Tile Draw"}),
        ("3p 4s 5s F1", set()),
    ],
)
def test_winning_on_a_replacement_with_no_flower_between(wall, earned):
    game = game_at(wall, east="234567m333p46sGG")
    game.apply(EAST, Kong(kind("3p")))
    game.apply(EAST, Win())
    assert fans(game).keys() & {"Out with Replacement Tile", "Last Tile Draw"} == earned


def test_one_kong_may_follow_another():
    game = game_at("5m 3s 4s 5p", east="555m555p28sESWNR")
    game.apply(EAST, Kong(kind("5m")))
    game.apply(EAST, Kong(kind("5p")))
    assert drawn(game, EAST) == "4s"


# The end of the wall


def test_no_kong_without_a_tile_to_replace_it():
    game = game_at("5m", east="555m28p28sESWNRB")
    assert refused(game, EAST, Kong(kind("5m")), "no replacement")


def test_the_last_discard_can_be_claimed_only_to_win():
    game = game_at("5m", south="46m119p19sESWNRB", west="55m19p119sESWNRB", north=SHORT_ON_5M)
    discard(game, "5m")
    assert (game.waiting_on, game.legal(NORTH)) == ((NORTH,), (Win(), Pass()))
    assert refused(game, WEST, Pung(), "last discard")
    game.apply(NORTH, Win())
    assert fans(game) == {"Last Tile Claim": 1, "Closed Wait": 1}


def test_winning_on_the_last_tile_drawn():
    game = game_at("5m", east=SHORT_ON_5M)
    game.apply(EAST, Win())
    assert fans(game) == {"Last Tile Draw": 1, "Closed Wait": 1}


@pytest.mark.parametrize("wall", ["5m", "5m F1", "5m F1 F2"])
def test_the_hand_is_drawn_when_the_wall_ends_even_in_a_flower(wall):
    game = game_at(wall)
    discard(game, "5m")
    assert game.finished
    assert (game.results[0].victory, game.totals) == (None, (0, 0, 0, 0))
    assert refused(game, EAST, Pass(), "the game is over")


# The minimum, and paying


def test_a_short_hand_opens_no_window_and_only_its_owner_is_told():
    game = game_at("5m 5p", west=SHORT_ON_5M, flowers=["", "", "F1 F2 F3 F4 S1 S2 S3 S4", ""])
    told = [event for event in discard(game, "5m") if isinstance(event, FellShort)]
    assert game.waiting_on == (SOUTH,)
    assert [(event.seat, event.score.without_flowers) for event in told] == [(WEST, 1)]
    assert [told[0] in game.view(seat).events for seat in range(4)] == [False, False, True, False]


def test_the_same_tiles_can_be_enough_self_drawn_and_short_on_a_discard():
    hand = "34m234p567s678s55p"  # All Chows, All Simples and concealed: 6, or 8 self-drawn
    game = game_at("5m 5m 5s", south=hand)
    discard(game, "5m")
    assert refused(game, SOUTH, Win(), r"worth 6 of the 8 points needed \(Concealed Hand 2, All")
    game.apply(SOUTH, Pass())
    game.apply(SOUTH, Win())
    assert game.results[0].victory.score.total == 8


@pytest.mark.parametrize(("pools", "earned"), [("555m", True), ("55m", False)])
@pytest.mark.parametrize("turn", [EAST, NORTH])
def test_last_tile_needs_three_other_copies_on_show(pools, earned, turn):
    game = game_at("5m 5p", east=STRAIGHT_ON_5M, pools=["", pools, "", ""], turn=turn)
    if turn == NORTH:
        discard(game, "5m")
    game.apply(EAST, Win())
    assert ("Last Tile" in fans(game)) == earned


@pytest.mark.parametrize(
    ("turn", "hand", "totals"),
    [
        (EAST, "[456p][456s]46m777sGG", (60, -20, -20, -20)),
        (WEST, "[456p][456s]46m789sGG", (36, -8, -20, -8)),
    ],
)
def test_ten_points_and_two_flowers_collect_60_or_36(turn, hand, totals):
    game = game_at("5m 5p", east=hand, flowers=["F1 S1", "F2", "", ""], turn=turn)
    if turn == WEST:
        discard(game, "5m")
    game.apply(EAST, Win())
    assert game.results[0].victory.score.total == 12
    assert game.totals == totals


@pytest.mark.parametrize(
    ("hand_number", "earned"),
    [(0, {"Prevalent Wind", "Seat Wind"}), (1, {"Prevalent Wind"}), (4, {"Seat Wind"}), (5, set())],
)
def test_wind_fans_follow_the_hand_number(hand_number, earned):
    game = game_at("5m 5p", "12346789mEEEGG", first_hand=hand_number)
    game.apply(0, Win())
    assert fans(game).keys() & {"Prevalent Wind", "Seat Wind"} == earned
