"""Whole games, checked as they are played and then replayed: for the tests, soak and fuzzers."""

import json
from datetime import UTC, datetime

import shanten
from ledger import EVERY_TILE, Ledger, check_payments
from mahjong_rules import Discard, Kong, Observer, Record, Win
from written import names

EVENING = datetime(2026, 1, 31, 19, 30, tzinfo=UTC)


def start_record(seed, hands, **more):
    options = {"level": 2, "seat": 0, "names": list("ABCD"), "started": EVENING} | more
    return Record.start(seed, hands, **options)


def lumpy_record(chance, seed, hands=1, **more):
    """Start a record whose first wall has like tiles near each other, for kongs and wins."""
    blur = chance.choice([2, 4, 8, 30])
    homes = {tile: chance.uniform(0, 144) if tile > 33 else 4 * tile for tile in range(42)}
    wall = sorted(EVERY_TILE, key=lambda tile: chance.gauss(homes[tile], blur))
    line = json.dumps({"hand": 0, "wall": names(wall)})
    return Record(bytes(start_record(seed, hands, **more)) + line.encode())


def random_move(chance, legal, tiles):
    """Return any legal move, but mostly one that leads on to claims, kongs and wins."""
    first = legal[0]
    if chance.random() < 0.1:
        return chance.choice(legal)
    if type(first) is Win:
        return first
    if type(legal[-1]) is not Discard:  # a pung in place of a kong leaves a tile to add and rob
        return chance.choice(legal[:2])
    if type(first) is Kong and chance.random() < 0.3:
        return first
    counts = bytearray(34)
    for kind in tiles:
        counts[kind] += 1
    options = shanten.discards(counts)
    nearest = min([distance for _, distance, _ in options])
    return Discard(chance.choice([kind for kind, distance, _ in options if distance == nearest]))


def play_checked(record, chance, bots=None, *, watched=False):
    """Play a record's game out, at random or by bots, then replay it. Return what happened.

    If it is `watched`, every seat's view is checked after every move.
    """
    game, ledger = record.replay(), Ledger()
    observers, events = [Observer(seat) for seat in range(4)], game.events
    while True:
        ledger.follow(events)
        if watched:
            _check_views(game, ledger, observers, events)
        if game.finished:
            break
        seat = chance.choice(game.waiting_on)
        if bots:
            ledger.check_view(view := game.view(seat))
            move = bots[seat].choose(view)
        else:
            move = random_move(chance, game.legal(seat), ledger.hands[seat])
        events = game.apply(seat, move)
    assert len(game.results) == record.hands
    assert list(game.totals) == list(record.totals) == ledger.totals
    for result in game.results:
        check_payments(result)
    assert Record(bytes(record)).replay().events == game.events
    return ledger.happened


def _check_views(game, ledger, observers, events):
    # Each observer is told only what its seat saw, so a view equal to its own holds no more.
    for seat, observer in enumerate(observers):
        view = game.view(seat)
        ledger.check_view(view)
        assert view.legal == game.legal(seat)
        assert bool(view.legal) == (seat in game.waiting_on)
        for seen in filter(None, (event.seen_by(seat) for event in events)):
            observer.see(seen)
        if events:  # else one seat has answered, which an observer is not told
            assert observer.view() == view
