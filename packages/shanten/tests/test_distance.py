import json
import random
from pathlib import Path

import pytest

import by_definition
import shanten
from awkward_hands import awkward_hand
from by_definition import changed

CASES = Path(__file__).parents[1] / "../../../shared/mcr/shanten-cases.jsonl"


def kinds(text):
    return tuple(sorted(shanten.read(text)[0]))


@pytest.mark.parametrize(
    ("hand", "melded", "mcr", "riichi", "useful"),
    [
        ("222m123p456sSSSS", "", 1, 1, "13456789m123456789p123456789sEWNRGB"),
        ("222p2225556666s", "", 0, 0, "47s"),
        ("1111m2255p3399sE", "", 0, 2, "E"),
        ("147m258p3sESWNRG", "", 0, 6, "69sB"),
        ("47m258p369sEE", "", 0, 5, "1m"),
        ("47m258p369sEE", "1111m", 5, 5, "23456789m123456789p123456789sE"),
        ("23m55p", "11114444m789s", 1, 1, "23m5p"),
        ("[1111m](4444m)[789s]23m55p", None, 1, 1, "23m5p"),
        ("19m19p19sESWNRGB", None, 0, 0, "19m19p19sESWNRGB"),
    ],
)
def test_fifth_copies_and_special_forms(hand, melded, mcr, riichi, useful):
    assert shanten.shanten(hand, melded=melded) == mcr
    assert shanten.shanten(hand, melded=melded, rules="riichi") == riichi
    assert shanten.ukeire(hand, melded=melded) == kinds(useful)


@pytest.mark.parametrize("rules", ["mcr", "riichi"])
def test_every_form_agrees_with_the_definition(rules):
    rng = random.Random(1)
    for _ in range(300):
        held, melded = awkward_hand(rng, rng.choice([1, 2]))
        options = {"melded": melded, "rules": rules}
        assert shanten.forms(held, **options) == by_definition.forms(held, melded, rules)
        assert shanten.shanten(held, **options) == by_definition.distance(held, melded, rules)


@pytest.mark.parametrize("rules", ["mcr", "riichi"])
def test_ukeire_agrees_with_the_definition(rules):
    rng = random.Random(2)
    for _ in range(40):
        held, melded = awkward_hand(rng, 1)
        expected = by_definition.ukeire(held, melded, rules)
        assert shanten.ukeire(held, melded=melded, rules=rules) == expected


@pytest.mark.parametrize("rules", ["mcr", "riichi"])
def test_discards_are_what_discarding_and_drawing_each_tile_gives(rules):
    rng = random.Random(3)
    for _ in range(600):
        held, melded = awkward_hand(rng, 2)
        options, expected = {"melded": bytes(melded), "rules": rules}, []
        for discard in (kind for kind in range(34) if held[kind]):
            rest = changed(held, discard, -1)
            distance = shanten.shanten(rest, **options)
            draws = [kind for kind in range(34) if rest[kind] + melded[kind] < 4]
            useful = [
                k for k in draws if shanten.shanten(changed(rest, k, 1), **options) < distance
            ]
            expected.append((discard, distance, tuple(useful)))
            assert shanten.after_discard(held, discard, **options) == distance
        assert shanten.discards(held, **options) == expected


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are absent")
def test_outside_cases():
    for case in map(json.loads, CASES.read_text("utf-8").splitlines()):
        hand, melded = case["hand"], case["melded"]
        by_rules = [shanten.forms(hand, melded=melded, rules=rules) for rules in ("mcr", "riichi")]
        assert by_rules[0] | by_rules[1] == case["forms"], case
        assert shanten.shanten(hand, melded=melded) == case["mcr"], case
        assert shanten.shanten(hand, melded=melded, rules="riichi") == case["riichi"], case
        if "ukeire" in case:
            assert shanten.ukeire(hand, melded=melded) == kinds(case["ukeire"]), case


def test_riichi_agrees_with_xiangting():
    xiangting = pytest.importorskip("xiangting")
    rng = random.Random(5)
    for _ in range(3000):
        held = bytes(awkward_hand(rng, 1)[0])
        lacking, useful = xiangting.calculate_necessary_tiles(held, xiangting.PlayerCount.FOUR)
        assert shanten.shanten(held, rules="riichi") == lacking - 1
        assert sum(1 << kind for kind in shanten.ukeire(held, rules="riichi")) == useful
