import ctypes
import gc
import importlib.util
import random
import sys
import unicodedata
from array import array
from contextlib import suppress
from itertools import product

import pytest

import shanten

HAND = "123m456p789sEESS"
COUNTS = shanten.parse(HAND)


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
        (" " * 2000, "too long"),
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


@pytest.mark.parametrize(
    "make",
    [
        list,
        tuple,
        bytearray,
        memoryview,
        lambda counts: array("q", list(counts)),
        lambda counts: (ctypes.c_int16.__ctype_be__ * 34)(*counts),
        lambda counts: memoryview(counts[::-1])[::-1],
    ],
)
def test_counts_in_any_container(make):
    assert shanten.text(make(COUNTS)) == HAND
    assert shanten.ukeire(hand=make(COUNTS)) == (27, 28)


def test_numpy_wraps_a_batch_without_a_copy():
    np = pytest.importorskip("numpy")
    distances = shanten.batch(COUNTS + shanten.parse("EE"))
    wrapped = np.asarray(distances)
    assert (wrapped.dtype, wrapped.tolist()) == (np.int8, [0, -1])
    assert wrapped.ctypes.data == distances.buffer_info()[0]


def test_a_bad_count_is_found_wherever_it_stands():
    for kind, count in product(range(34), range(5, 256)):
        bad = COUNTS[:kind] + bytes([count]) + COUNTS[kind + 1 :]
        with pytest.raises(ValueError, match=f"row 2 has {count} of"):
            shanten.batch(COUNTS * 2 + bad + COUNTS)


def test_numpy_arrays():
    np = pytest.importorskip("numpy")
    rows = np.array([list(COUNTS), list(shanten.parse("EE")), list(shanten.parse("19m19p"))])
    assert shanten.text(rows[0].astype(">u4")) == shanten.text(list(rows[0])) == HAND
    small = rows.astype(np.uint8)
    assert list(shanten.batch(small)) == [0, -1, 2]
    assert list(shanten.batch(np.asfortranarray(small)[::-1])) == [2, -1, 0]
    with pytest.raises(TypeError, match="uint8"):
        shanten.batch(rows)
    with pytest.raises(ValueError, match="n x 34"):
        shanten.batch(small.T)
    with pytest.raises(ValueError, match="one dimension"):
        shanten.shanten(rows)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: shanten.shanten(""), ValueError, "0 concealed tiles"),
        (lambda: shanten.shanten("123m"), ValueError, "3 concealed tiles"),
        (lambda: shanten.shanten(HAND + "NNN"), ValueError, "16 concealed tiles"),
        (lambda: shanten.shanten(bytes(33)), ValueError, "34 counts"),
        (lambda: shanten.shanten(b"\5" + bytes(33)), ValueError, "5 of 1m"),
        (lambda: shanten.shanten(b"\xff" * 34), ValueError, "255 of 1m"),
        (lambda: shanten.shanten([0] * 33 + [-1]), ValueError, "-1 of B"),
        (lambda: shanten.shanten([257] + [0] * 33), ValueError, "257 of 1m"),
        (lambda: shanten.shanten([10**30] * 34), ValueError, "0 to 4"),
        (lambda: shanten.shanten(array("h", [-2] * 34)), ValueError, "-2 of 1m"),
        (lambda: shanten.shanten(array("d", [0] * 34)), TypeError, "integers"),
        (lambda: shanten.shanten([1.0] * 34), TypeError, "integer"),
        (lambda: shanten.shanten(None), TypeError, "text or 34 counts"),
        (lambda: shanten.shanten("11m", melded="111m"), ValueError, "5 of 1m"),
        (lambda: shanten.shanten(HAND, melded="NNN"), ValueError, "too many"),
        (lambda: shanten.shanten("[NNN]" + HAND), ValueError, "too many"),
        (lambda: shanten.shanten("[NNN]1m", melded="EEE"), ValueError, "leave out melded"),
        (lambda: shanten.shanten(HAND, rules="hk"), ValueError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, rules=1), TypeError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, "EEE"), TypeError, "by position"),
        (lambda: shanten.shanten(HAND, meld=""), TypeError, "unexpected keyword"),
        (lambda: shanten.shanten(HAND, hand=HAND), TypeError, "multiple values"),
        (lambda: shanten.after_discard("EE"), TypeError, "missing the argument 'kind'"),
        (lambda: shanten.ukeire("EE"), ValueError, r"3n\+1"),
        (lambda: shanten.discards(HAND), ValueError, r"3n\+2"),
        (lambda: shanten.after_discard("EE", 0), ValueError, "no 1m"),
        (lambda: shanten.after_discard("EE", 34), ValueError, "0 to 33"),
        (lambda: shanten.after_discard("EE", "EE"), ValueError, "one tile"),
        (lambda: shanten.after_discard("EE", None), TypeError, "kind"),
        (lambda: shanten.text([5] * 34), ValueError, "0 to 4"),
        (lambda: shanten.text(b"\5" * 34), ValueError, "0 to 4"),
        (lambda: shanten.parse(b"123m"), TypeError, "str"),
        (lambda: shanten.batch(bytes(35)), ValueError, "n x 34"),
        (lambda: shanten.batch(COUNTS + bytes(34)), ValueError, "row 1 has 0"),
        (lambda: shanten.batch(COUNTS, melded=b""), ValueError, "0 rows for 1"),
        (lambda: shanten.batch(HAND), TypeError, "bytes-like"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_count_that_empties_its_own_list_cannot_crash():
    class Saboteur:
        def __index__(self):
            counts.clear()
            return 1

    counts = [Saboteur()] + [0] * 33
    with pytest.raises(IndexError):
        shanten.shanten(counts)


def test_calls_and_copies_of_the_module_leak_nothing():
    def work():
        core = importlib.util.module_from_spec(shanten._core.__spec__)
        core.__spec__.loader.exec_module(core)
        core.read("[123m](EEEE)9m5m"), core.read("E"), core.forms(HAND), core.batch(COUNTS)
        core.ukeire(HAND), core.discards(HAND + "N")
        for text in "1x", "\ud800":
            with suppress(ValueError):
                core.read(text)

    def blocks_after(rounds):
        for _ in range(rounds):
            work()
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after(300)
    assert blocks_after(500) - before < 250
