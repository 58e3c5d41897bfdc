"""The view from no seat, and the view of a hand that has ended."""

from dataclasses import fields

import pytest

from ledger import Ledger
from mahjong_rules import Bot, Dealt, Drew, FellShort, Game, HandEnded, Observer, SpectatorView

SHARED = [field.name for field in fields(SpectatorView) if field.name not in ("players", "events")]


def moves_of(game):
    """Play the game, and yield the events of its start and of each move."""
    yield game.events
    while not game.finished:
        seat = game.waiting_on[0]
        yield game.apply(seat, Bot(1).choose(game.view(seat)))


def test_a_spectator_sees_just_what_every_seat_sees_of_the_others():
    game = Game("watched", hands=2)
    for _ in moves_of(game):
        watched, views = game.spectator_view(), [game.view(seat) for seat in range(4)]
        assert watched.players == (views[1].players[0], *views[0].players[1:])
        assert [getattr(watched, n) for n in SHARED] == [getattr(views[0], n) for n in SHARED]
        assert watched.turn == (None if watched.offer or game.finished else game.waiting_on[0])
        assert not any(player.tiles for player in watched.events[0].players)
        assert {event.kind for event in watched.events if type(event) is Drew} == {None}
        assert FellShort not in map(type, watched.events)
        assert len(watched.events) == sum(type(e) is not FellShort for e in views[0].events)
    assert FellShort in map(type, game.events)
    assert watched.finished


def test_the_finished_table_is_face_up_and_stays_until_the_next_hand_ends():
    game, observer, ledger, last = Game("between", hands=3), Observer(2), Ledger(), None
    with pytest.raises(ValueError, match="no hand has ended yet"):
        game.finished_view(2)
    for events in moves_of(game):
        for event in events:
            observer.see(event)
            ledger.follow([event])
            if isinstance(event, HandEnded):
                last, hands = observer.view(), [tuple(sorted(hand)) for hand in ledger.hands]
        if last:
            own, watched = game.finished_view(2), game.finished_view()
            assert [player.tiles for player in own.players] == hands
            assert (own.events, own.results, own.legal) == (last.events, last.results, ())
            assert (watched.players, watched.hand_number) == (own.players, last.hand_number)
            assert (type(watched.events[0]), type(watched.events[-1])) == (Dealt, HandEnded)
            assert own.finished == watched.finished == game.finished
