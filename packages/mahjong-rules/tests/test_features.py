"""The rich features, against what shanten, the scorer and the view say of the same things."""

import random
from functools import cache

import pytest

import shanten
from altered_views import altered, real_views
from checked_play import lumpy_record, random_move
from mahjong_rules import Chow, Discard, Discarded, Game, Kong, Meld, Player, Pung, View, rank
from mahjong_rules.learning import encode, legal_actions
from tables_beside_games import SLOT_OF

# Places, as docs/learning.md gives them
HELD, UNSEEN, WINDS, CHOWS, PUNGS, DISCARDED, LAST_DISCARD = 1, 5, 9, 13, 17, 21, 25
USEFUL, SPARE, WAITS_ON_DISCARD, WAITS_SELF_DRAWN = 28, 50, 84, 85
OPTIONS, SCALARS = 88 * 36, 88 * 36 + 6 * 32
CLOSENESS = [255, 230, 175, 130, 95, 65, 42, 25, 12, 0]
FAMILIES = [
    *("any", "All Pungs", "Upper Four", "Lower Four", "Outside Hand", "All Chows", "All Simples"),
    *("All Fives", "Mixed Shifted Chows", "the same and All Chows", "Mixed Triple Chow"),
    *("Mixed Straight", "Pure Straight", "Pure Shifted Chows", "Knitted Straight", "Triple Pung"),
    *("All Types", "Half Flush", "Full Flush", "Seven Pairs", "Lesser Honors and Knitted Tiles"),
    "Thirteen Orphans",
]


class Seen:
    def __init__(self, view):
        self.bytes = bytes(encode(view, "rich").observation)

    def plane(self, number):
        return [self.bytes[36 * number + slot] for slot in SLOT_OF]

    def kinds(self, number):
        return {kind for kind, flag in enumerate(self.plane(number)) if flag}

    def lacking(self, family, option=0):
        return CLOSENESS.index(self.bytes[OPTIONS + 32 * option + FAMILIES.index(family)])


@cache
def views():
    found = []
    for seed in range(10):
        chance = random.Random(seed)
        game = lumpy_record(chance, seed).replay() if seed % 2 else Game(seed, 1, first_hand=seed)
        while not game.finished:
            found.append(view := game.view(game.waiting_on[0]))
            game.apply(view.seat, random_move(chance, view.legal, view.tiles))
    return found


def test_the_flags_show_the_table():
    for view in views()[::3]:
        seen = Seen(view)
        for first, counts in (HELD, view.counts), (UNSEEN, view.unseen):
            planes = [seen.plane(first + copy) for copy in range(4)]
            assert [sum(flags) / 128 for flags in zip(*planes, strict=True)] == list(counts)
        assert (seen.kinds(WINDS), seen.kinds(WINDS + 1)) == ({view.seat_wind}, {view.round_wind})
        assert not view.offer or seen.kinds(0) == {view.offer.kind}
        for after in range(4):
            seat = (view.seat + after) % 4
            melds = [meld.tiles for meld in view.players[seat].melds if meld.tiles]
            thrown = [e.kind for e in view.events if type(e) is Discarded and e.seat == seat]
            assert seen.kinds(CHOWS + after) == {m[0] for m in melds if m[0] != m[1]}
            assert seen.kinds(PUNGS + after) == {m[0] for m in melds if m[0] == m[1]}
            assert seen.kinds(DISCARDED + after) == set(thrown)
            assert not after or seen.kinds(LAST_DISCARD + after - 1) == set(thrown[-1:])
            assert sum(seen.bytes[SCALARS + 9 * after :][:4]) == 255 * len(view.players[seat].melds)


def test_the_distance_to_any_hand_and_its_tiles_are_shantens():
    shapes, compared = [0, 14, 19, 20, 21], 0
    for view in views():
        # Unlike shanten, a family may count on a fifth copy, but not on one that is out of play.
        if max(view.counts) > 2 or (0, 0) in zip(view.counts, view.unseen, strict=True):
            continue
        seen, distance = Seen(view), shanten.shanten(view.counts)
        nearest = [n for n in shapes if seen.lacking(FAMILIES[n]) == distance + 1]
        assert min(seen.lacking(FAMILIES[n]) for n in shapes) == distance + 1
        if 0 <= distance <= 3:
            compared += 1
            if view.offer:
                useful = set().union(*(seen.kinds(USEFUL + n) for n in nearest))
                assert useful == set(shanten.ukeire(view.counts))
            else:
                spare = {
                    kind for kind, after, _ in shanten.discards(view.counts) if after == distance
                }
                assert set().union(*(seen.kinds(SPARE + n) for n in nearest)) == spare
    assert compared > 200


def test_the_waits_after_each_discard_are_those_that_rank_finds():
    waiting = [v for v in views() if not v.offer and shanten.shanten(v.counts) <= 0]
    legal = 0
    for view in waiting[::3]:
        seen = Seen(view)
        for prospect in rank(view, ways=0):
            if isinstance(prospect.move, Discard):
                for plane, how in (
                    (WAITS_ON_DISCARD, "on_discard"),
                    (WAITS_SELF_DRAWN, "self_drawn"),
                ):
                    live = sum(w.unseen for w in prospect.waits if getattr(w, how).is_legal)
                    assert seen.plane(plane)[prospect.move.kind] == min(255, 30 * live)
                    legal += bool(live)
    assert legal > 20


def holding(hand):
    tiles, melds = shanten.read(hand)
    player = Player(tuple(sorted(tiles)), tuple(Meld(*meld) for meld in melds))
    return View(0, 0, 0, 50, (player, *[Player()] * 3), None, None, (), (), ())


@pytest.mark.parametrize(
    ("family", "hand", "needs"),
    [
        ("All Pungs", "[222m]444p666s77p88s", "78"),
        ("Upper Four", "678m678p777s88s78p", "69"),
        ("Lower Four", "234m234p333s44s23p", "14"),
        ("Outside Hand", "123m789p123s78sEE", "9"),
        ("All Chows", "234m567m345p78s22s", "69"),
        ("All Simples", "234m567m333p78s22s", "6"),
        ("All Fives", "345m456p567s46m55p", "5"),
        ("Mixed Shifted Chows", "234m345p56s888p22m", "4"),
        ("the same and All Chows", "234m345p56s678p22m", "4"),
        ("Mixed Triple Chow", "345m345p45s888p22m", "3"),
        ("Mixed Straight", "123m456p78s888p55m", "9"),
        ("Pure Straight", "[123m]456m78m888p55s", "9"),
        ("Pure Shifted Chows", "234m345m56m888p22s", "4"),
        ("Knitted Straight", "147m258p36s888p22m", "9"),
        ("Triple Pung", "222m222p22s678p55m", "2"),
        ("All Types", "234m345p56sEEEGG", "47"),
        ("Half Flush", "234m567m78mEEEGG", "69"),
        ("Full Flush", "[234m][567m][888m]23m55m", "14"),
        ("Seven Pairs", "2288m3377p2255s8s", "8"),
        ("Lesser Honors and Knitted Tiles", "147m258p369sESWN", "567"),
        ("Thirteen Orphans", "19m19p19sESWNRGG", "7"),
    ],
)
def test_each_family_sees_a_hand_that_lacks_one_tile_of_it(family, hand, needs):
    seen = Seen(holding(hand))
    useful = sorted(seen.kinds(USEFUL + FAMILIES.index(family)))
    assert (seen.lacking(family), "".join(str(kind % 9 + 1) for kind in useful)) == (1, needs)


def test_a_melds_option_is_the_hand_as_it_would_then_be():
    met = set()
    for view in views():
        for move in view.legal:
            if not isinstance(move, Chow | Pung | Kong) or not view.offer:
                continue
            game = Game.sample(view, 0)
            for seat in game.waiting_on:
                game.apply(seat, move if seat == view.seat else game.legal(seat)[-1])
            if isinstance(move, Kong):  # it has drawn since
                assert Seen(view).bytes[OPTIONS + 5 * 32 + 31] == 255
                met.add(5)
                continue
            met.add(option := 1 + view.offer.kind - move.lowest if type(move) is Chow else 4)
            then = Seen(game.view(view.seat)).bytes[OPTIONS:][:30]
            assert Seen(view).bytes[OPTIONS + 32 * option :][:30] == then
    assert met == {1, 2, 3, 4, 5}


def test_an_altered_view_is_encoded_or_refused():
    chance, refused = random.Random(0), 0
    for _ in range(400):
        view = altered(chance, chance.choice(real_views()))
        try:
            mask = encode(view, chance.choice(["plain", "rich"])).mask
        except (TypeError, ValueError) as error:
            refused += 1
            assert "view" in str(error)  # noqa: PT017
        else:
            assert {n for n, legal in enumerate(mask) if legal} == set(legal_actions(view))
    assert 50 < refused < 350


def test_any_seat_can_be_encoded_at_any_time():
    game = Game("idle", 1)
    while not game.finished:
        game.apply(game.waiting_on[0], game.legal(game.waiting_on[0])[-1])
    for view in Game("idle").view(1), game.view(0), game.finished_view(0):
        observation, mask = encode(view, " Rich ")
        assert any(observation)
        assert not any(mask)
