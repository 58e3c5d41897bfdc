import random
import tracemalloc
import unicodedata
from contextlib import suppress
from itertools import product

import pytest

import shanten


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1m 2m 3m", "123m"),
        ("1m,2m, 3m", "123m"),
        ("123 m", "123m"),
        ("3M4P5S", "3m4p5s"),
        ("eswnrgb", "ESWNRGB"),
        ("1234z", "ESWN"),
        ("5z66z777Z", "RRRGGB"),
        ("0m0p0s", "5m5p5s"),
        ("S123m", "123mS"),
        ("12ss", "12sS"),
        ("12SS", "12sS"),
        ("1m s", "1mS"),
        ("\ufeff1m\u00a02m\u30003m\r\n", "123m"),
        ("\U0001f004\ufe0f", "R"),
        ("[123m](EEEE)5p", "123m5pEEEE"),
        ("", ""),
    ],
)
def test_what_people_paste(typed, clean):
    assert shanten.text(shanten.parse(typed)) == clean


def test_unicode_tiles_mean_what_their_names_say():
    numbers = ["ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
    names = [f"{n} OF {suit}" for suit in ("CHARACTERS", "CIRCLES", "BAMBOOS") for n in numbers]
    names += [f"{wind} WIND" for wind in ("EAST", "SOUTH", "WEST", "NORTH")]
    names += [f"{dragon} DRAGON" for dragon in ("RED", "GREEN", "WHITE")]
    text = "".join(unicodedata.lookup(f"MAHJONG TILE {name}") for name in names)
    assert shanten.read(text) == (tuple(range(34)), ())


def test_melds_are_kept_apart():
    assert shanten.read("[3m 1m 2m]9s(5550p)[1111z]") == (
        (26,),
        (((0, 1, 2), False), ((13,) * 4, True), ((27,) * 4, False)),
    )


def test_three_tiles_in_brackets_are_a_meld_just_when_they_are_a_set():
    names = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + list("ESWNRGB")
    chows = {(low, low + 1, low + 2) for suit in (0, 9, 18) for low in range(suit, suit + 7)}
    melds = {}
    for tiles in product(range(34), repeat=3):
        with suppress(ValueError):
            melds[tiles] = shanten.read(f"[{' '.join(names[kind] for kind in tiles)}]")
    assert {tuple(sorted(tiles)) for tiles in melds} == chows | {(k, k, k) for k in range(34)}
    assert len(melds) == 6 * len(chows) + 34
    for tiles, found in melds.items():
        assert found == ((), ((tuple(sorted(tiles)), False),))
    for kind, name in enumerate(names):
        assert shanten.read(f"[{name * 4}]") == ((), (((kind,) * 4, False),))
        assert shanten.read(f"({name * 4})") == ((), (((kind,) * 4, True),))
        assert shanten.read(name) == ((kind,), ())


def test_any_number_of_tiles_keeps_its_order():
    wall = random.Random(3).sample([kind for kind in range(34) for _ in range(4)], 136)
    names = [shanten.text([int(kind == one) for kind in range(34)]) for one in wall]
    for size in range(137):
        assert shanten.read("".join(names[:size])) == (tuple(wall[:size]), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("123m456", "no suit: add m, p or s after '456'"),
        ("123 456p", "after '123'"),
        ("123E", "no suit"),
        ("123 S", "bamboo 123s, or '123' with no suit and then South"),
        ("m", "no digits"),
        ("8z", "1z to 7z"),
        ("0z", "1z to 7z"),
        ("F1", "flower 'F1'"),
        ("123m S2", "flower 'S2'"),
        ("\U0001f022", "flower"),
        ("12x", "no suit"),
        ("1m\x1b[2J", r"'\\x1b', which is no tile"),
        ("1m\0", "no tile"),
        ("\ud800", r"has '\\ud800', which is no tile"),
        ("\u3000\U0001f007\xe9", "has '\xe9', which is no tile"),
        ("\U0001f00712\u3000", "after '12'"),
        ("11111m", "fifth 1m"),
        ("[555p]50p", "fifth 5p"),
        ("[123m", "never closes"),
        ("[1m[", "never closes"),
        ("123m]", "closes nothing"),
        ("[123m)", "closes nothing"),
        ("[]", "not a chow"),
        ("[89m1p]", "not a chow"),
        ("[ESW]", "not a chow"),
        ("[1234m]", "not a chow"),
        ("[113m]", "not a chow"),
        ("[1123m]", "not a chow"),
        ("(1112m)", "concealed kong"),
        ("(555p)", "concealed kong"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        shanten.parse(text)
    assert str(refusal.value).isprintable()


def test_any_counts_survive_a_round_trip():
    rng = random.Random(1)
    for counts in [bytes([4] * 34), *(bytes(rng.choices(range(5), k=34)) for _ in range(500))]:
        assert shanten.parse(shanten.text(counts)) == counts


def test_any_text_is_read_or_refused():
    rng, read = random.Random(2), 0
    for _ in range(20_000):
        text = "".join(rng.choices("0112233459mmppszESwF[]() ,\U0001f007", k=rng.randint(1, 9)))
        try:
            tiles, melds = shanten.read(text)
        except ValueError:
            continue
        read += 1
        assert len(tiles) + sum(len(kinds) for kinds, _ in melds) == sum(shanten.parse(text))
    assert read > 500


@pytest.mark.parametrize("padding", [" ", "\u3000"], ids=ascii)
def test_text_may_be_a_thousand_characters_long(padding):
    assert shanten.read("E".rjust(1000, padding)) == ((27,), ())
    with pytest.raises(ValueError, match="1001 characters is too long: the limit is 1000"):
        shanten.read("E".rjust(1001, padding))


@pytest.mark.parametrize("character", ["\U0001f007", "\ud800"], ids=ascii)
def test_overlong_text_is_refused_before_it_is_copied(character):
    text = character * 1_000_000
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="too long"):
            shanten.parse(text)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(text)
