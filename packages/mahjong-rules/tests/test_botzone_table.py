"""`Game(table="botzone")`, against a judge that shares no code with it."""

import random
from collections import Counter

import pytest

from botzone_judge import TILES, Judge
from botzone_play import Restless, clumped_wall, draws_to_come, openings
from mahjong_rules import (
    Bot,
    Chow,
    Claimed,
    Discard,
    Game,
    Kong,
    Observer,
    Pass,
    Position,
    Pung,
    rank,
)


def spelt(view, move):
    return list(openings(view))[view.legal.index(move)]


def answers_to(game, requests, bots):
    """Check each seat's moves against the judge's, make them, and return them in its words."""
    views = [game.view(seat) for seat in range(4)]
    allowed = [{a[:-3] if a[:3] in ("CHI", "PEN") else a for a in legal} for _, legal in requests]
    if allowed == [{"PASS"}] * 4:  # the game does not stop where nobody has a choice
        return ["PASS"] * 4
    assert [set(openings(view)) for view in views] == allowed
    moves = {view.seat: bots[view.seat].choose(view) for view in views if view.legal}
    answers = [spelt(views[seat], moves[seat]) if seat in moves else "PASS" for seat in range(4)]
    events = [event for seat, move in moves.items() for event in game.apply(seat, move)]
    for seat, move in moves.items():
        if isinstance(move, Chow | Pung):
            thrown = views[seat].tiles[0]  # any will do for a claim that lost
            if isinstance(events[0], Claimed) and events[0].seat == seat:
                game.apply(seat, discard := bots[seat].choose(game.view(seat)))
                thrown = discard.kind
            answers[seat] += f" {TILES[thrown]}"
    return answers


def test_the_game_offers_just_the_judges_moves_and_ends_when_it_does():
    met = Counter()
    for seed in range(20):
        wall = clumped_wall(seed)
        judge, bots = Judge(wall, wind=seed % 4), [Restless(seed) for _ in range(4)]
        game = Game(hands=1, first_hand=seed % 4 * 4, wall=map(TILES.index, wall), table="botzone")
        hand, answers = judge.play(), None
        try:
            while requests := hand.send(answers):
                view = game.view(0)
                if any(len(legal) > 1 for _, legal in requests):
                    mover = view.offer.seat if view.offer else view.turn
                    assert view.wall == draws_to_come(judge, mover)
                    met["last tile"] += not view.wall and any("HU" in a for _, a in requests)
                answers = answers_to(game, requests, bots)
        except StopIteration:
            assert game.finished
        won = game.results[0].victory
        assert bool(won) == ("HU" in answers)
        met["won" if won else "drawn"] += 1
    assert set(+met) == {"won", "drawn", "last tile"}


def near_the_end():
    """Return a game where seat 0 has an empty wall and three of the tile that seat 1 has thrown."""
    others = [kind for kind in range(1, 34) for _ in range(4)]
    random.Random(0).shuffle(others)
    wall = [0, 0, 0, *others[:64], 0, *others[64:]]  # the last tile of seat 1's wall
    game = Game(hands=1, wall=wall, table="botzone")
    while not ((view := game.view(game.waiting_on[0])).offer and view.offer.kind == 0):
        game.apply(view.seat, Pass() if view.offer else Discard(view.drawn))
    return game


def test_a_kong_of_a_discard_with_no_replacement_is_legal_and_draws_the_hand():
    game = near_the_end()
    prospects = {prospect.move: prospect for prospect in rank(game.view(0))}
    assert (prospects[Kong(0)].points, prospects[Kong(0)].win_chance) == (0, 0)
    for seat in game.waiting_on:
        game.apply(seat, Pass() if seat else Kong(0))
    assert game.finished
    assert game.results[0].victory is None
    assert game.results[0].players[0].melds[0].tiles == (0, 0, 0, 0)


def test_an_observer_keeps_up_through_a_game_whoever_deals():
    game, observer = Game("four walls", hands=3, first_hand=2, table=" Botzone "), Observer(1)
    events = game.events
    while not game.finished:
        for event in events:
            observer.see(event)
        if events:
            assert observer.view() == game.view(1)
        seat = game.waiting_on[0]
        events = game.apply(seat, Bot(1).choose(game.view(seat)))
    deals = [event for event in game.events if hasattr(event, "table")]
    assert [(deal.table, deal.wall) for deal in deals] == [("botzone", 84)] * 3
    assert not any(player.flowers for result in game.results for player in result.players)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"table": "riichi"}, "table must be 'standard' or 'botzone', not 'riichi'"),
        ({"table": "botzone", "wall": range(34, 42)}, "more of F1 than there are"),
        ({"table": "botzone", "wall": range(34)}, "a wall has 136 tiles, not 34"),
        ({"table": "botzone", "position": Position([], "")}, "a position has one wall"),
    ],
)
def test_a_game_that_the_table_cannot_hold_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**options)
