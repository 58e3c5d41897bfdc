import ctypes
from array import array

import pytest

import shanten

HAND = "123m456p789sEESS"
COUNTS = shanten.parse(HAND)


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


def test_counts_from_numpy():
    np = pytest.importorskip("numpy")
    counts = np.array(list(COUNTS))
    assert shanten.text(counts.astype(">u4")) == shanten.text(list(counts)) == HAND
    with pytest.raises(ValueError, match="one dimension"):
        shanten.shanten(counts.reshape(1, 34))


@pytest.mark.parametrize("call", [shanten.shanten, shanten.batch])
def test_escapes_in_a_buffers_format_are_disarmed(call):
    np = pytest.importorskip("numpy")
    with pytest.raises(TypeError, match="format") as refusal:
        call(np.zeros(34, [("\x1b[2J", "u1")]))
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("rules", "distance"), [("MCR", 0), ("Mcr", 0), ("Riichi", 6), ("rIIchi", 6)]
)
def test_rules_are_named_in_any_case(rules, distance):
    assert shanten.shanten("147m258p3sESWNRG", rules=rules) == distance


def test_a_long_word_is_cut_short_in_the_message():
    word = "x" * 100_000
    with pytest.raises(ValueError, match=r"not 'x{59}$"):
        shanten.shanten(HAND, rules=word)
    with pytest.raises(TypeError, match=r"argument 'x{59}$"):
        shanten.shanten(HAND, **{word: 1})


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
        (lambda: shanten.shanten([10**30] * 34), ValueError, "a huge number of 1m"),
        (lambda: shanten.shanten(array("Q", [2**64 - 1] * 34)), ValueError, "a huge number of"),
        (lambda: shanten.shanten(array("h", [-2] * 34)), ValueError, "-2 of 1m"),
        (lambda: shanten.shanten(array("d", [0] * 34)), TypeError, "integers"),
        (lambda: shanten.shanten([1.0] * 34), TypeError, "integer"),
        (lambda: shanten.shanten(None), TypeError, "text or 34 counts"),
        (lambda: shanten.shanten("11m", melded="111m"), ValueError, "5 of 1m"),
        (lambda: shanten.shanten(HAND, melded="NNN"), ValueError, "too many"),
        (lambda: shanten.shanten("[NNN]" + HAND), ValueError, "too many"),
        (lambda: shanten.shanten("[NNN]1m", melded="EEE"), ValueError, "leave out melded"),
        (lambda: shanten.shanten(HAND, rules="hk"), ValueError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, rules="mcr\0"), ValueError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, rules="\ud800"), ValueError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, rules=1), TypeError, "'mcr' or 'riichi'"),
        (lambda: shanten.shanten(HAND, "EEE"), TypeError, "by position"),
        (lambda: shanten.shanten(HAND, meld=""), TypeError, "unexpected keyword"),
        (lambda: shanten.shanten(HAND, hand=HAND), TypeError, "multiple values"),
        (lambda: shanten.after_discard("EE"), TypeError, "missing the argument 'kind'"),
        (lambda: shanten.ukeire("EE"), ValueError, r"3n\+1"),
        (lambda: shanten.discards(HAND), ValueError, r"3n\+2"),
        (lambda: shanten.after_discard("EE", 0), ValueError, "no 1m"),
        (lambda: shanten.after_discard("EE", 34), ValueError, "0 to 33, not 34"),
        (lambda: shanten.after_discard("EE", -1), ValueError, "0 to 33, not -1"),
        (lambda: shanten.after_discard("EE", 10**5000), ValueError, "0 to 33, not a huge number"),
        (lambda: shanten.after_discard("EE", "[111m]E"), ValueError, "one tile"),
        (lambda: shanten.after_discard("EE", "EE"), ValueError, "one tile"),
        (lambda: shanten.after_discard("EE", None), TypeError, "kind"),
        (lambda: shanten.text([5] * 34), ValueError, "0 to 4"),
        (lambda: shanten.text(b"\5" * 34), ValueError, "0 to 4"),
        (lambda: shanten.parse(b"123m"), TypeError, "str"),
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
