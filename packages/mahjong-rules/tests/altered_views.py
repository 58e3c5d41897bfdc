"""Views from play, and ways to alter them as a user might."""

import functools
from dataclasses import replace

from core_calls import spoilt
from mahjong_rules import (
    BOOKS,
    Bot,
    Chow,
    Discard,
    Game,
    Kong,
    Meld,
    Observer,
    Offer,
    Pass,
    Pung,
    Win,
)


@functools.cache
def real_views():
    """Every choice of a few hands, and one seat's view after each of their events."""
    views = []
    for number in range(4):
        game = Game(f"views {number}", hands=1, first_hand=5 * number, book=BOOKS[number % 2])
        while not game.finished:
            views.append(view := game.view(game.waiting_on[0]))
            game.apply(view.seat, Bot(1 + number % 2).choose(view))
        observer = Observer(number)
        for event in game.events:
            observer.see(event)
            views += [observer.view()] * (not observer.view().legal)
    return views


def any_kind(rng):
    return rng.randint(-1, 34)


def any_move(rng):
    kind = any_kind(rng)
    return rng.choice([Discard(kind), Chow(kind), Kong(kind), Pung(), Pass(), Win()])


def any_meld(rng):
    kind = any_kind(rng)
    tiles = rng.choice([(), (kind,) * 2, (kind,) * 3, (kind,) * 4, Chow(kind).tiles, (kind, 5, 9)])
    return Meld(tiles, rng.random() < 0.3)


def edited(rng, items, new):
    """Drop some of the items, or add the new one, or put it in place of one."""
    place = rng.randint(0, len(items))
    before, after = items[:place], items[place:]
    return rng.choice(
        [before, after, before + after[1:], (*before, new, *after), (*before, new, *after[1:])]
    )


def altered_players(rng, view):
    players, seat = list(view.players), rng.choice([view.seat, rng.randrange(4)])
    field = rng.choice(["tiles", "pool", "flowers", "melds"])
    new = any_meld(rng) if field == "melds" else any_kind(rng)
    items = edited(rng, getattr(players[seat], field), new)
    players[seat] = replace(players[seat], **{field: items})
    return tuple(players)


def altered(rng, view):
    """Return the view with up to three fields changed. It may or may not still be possible."""
    other = rng.choice(real_views())
    makers = {
        "seat": lambda: rng.randint(-1, 4),
        "hand_number": lambda: rng.randint(-1, 16),
        "wall": lambda: rng.choice([-4, -1, 0, 1, 4, 144, 10**400]),
        "book": lambda: rng.choice([*BOOKS, "red"]),
        "drawn": lambda: rng.choice([None, any_kind(rng)]),
        "offer": lambda: Offer(rng.randint(-1, 4), any_kind(rng), rng.random() < 0.3),
        "legal": lambda: edited(rng, view.legal, any_move(rng)),
        "events": lambda: edited(rng, view.events, rng.choice(other.events)),
        "results": lambda: real_views()[-1].results,
        "players": lambda: altered_players(rng, view),
    }
    changes = {}
    for field in rng.choices([*makers, *["legal", "players"] * 3], k=rng.choice([1, 1, 2, 3])):
        roll = rng.random()
        if roll < 0.1:
            changes[field] = spoilt(rng, getattr(view, field))
        else:
            changes[field] = getattr(other, field) if roll < 0.2 else makers[field]()
    return replace(view, **changes)
