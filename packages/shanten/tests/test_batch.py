import random
import sys
from array import array
from itertools import product

import pytest

import shanten
from awkward_hands import awkward_hand

COUNTS = shanten.parse("123m456p789sEESS")


@pytest.mark.parametrize("rules", ["mcr", "riichi"])
def test_batch_is_many_single_calls(rules):
    rng = random.Random(4)
    hands = [awkward_hand(rng, rng.choice([1, 2])) for _ in range(2000)]
    held, melded = (b"".join(map(bytes, column)) for column in zip(*hands, strict=True))
    assert list(shanten.batch(held, rules=rules)) == [
        shanten.shanten(hand, rules=rules) for hand, _ in hands
    ]
    assert list(shanten.batch(held, melded=melded, rules=rules)) == [
        shanten.shanten(hand, melded=melds, rules=rules) for hand, melds in hands
    ]


def test_no_hands_give_no_distances():
    assert shanten.batch(b"", melded=None) == array("b")


def test_numpy_rows_may_have_any_strides():
    np = pytest.importorskip("numpy")
    hands = COUNTS + shanten.parse("EE") + shanten.parse("19m19p")
    rows = np.frombuffer(hands, np.uint8).reshape(3, 34)
    assert list(shanten.batch(rows)) == [0, -1, 2]
    assert list(shanten.batch(np.asfortranarray(rows)[::-1])) == [2, -1, 0]
    assert list(shanten.batch(np.broadcast_to(rows[2], (2, 34)))) == [2, 2]


@pytest.mark.skipif(sys.maxsize < 2**57, reason="no buffer can be so long")
def test_more_rows_than_memory_holds_are_refused():
    np = pytest.importorskip("numpy")
    endless = np.broadcast_to(np.frombuffer(COUNTS, np.uint8), (2**57, 34))
    with pytest.raises(MemoryError):
        shanten.batch(endless)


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


@pytest.mark.parametrize(
    ("hands", "melded", "error", "cause"),
    [
        (bytes(35), None, ValueError, "n x 34 bytes, flat or in rows, but has 35 bytes"),
        (memoryview(bytes(68)).cast("B", [34, 2]), None, ValueError, "has 2 columns"),
        (memoryview(COUNTS).cast("B", [1, 1, 34]), None, ValueError, "has 3 dimensions"),
        (array("q", list(COUNTS)), None, TypeError, "uint8"),
        ("EE", None, TypeError, "hands must be a bytes-like object"),
        (COUNTS + bytes(34), None, ValueError, "row 1 has 0"),
        (COUNTS, b"", ValueError, "0 rows for 1"),
        (COUNTS, "NNN", TypeError, "melded must be a bytes-like object"),
        (shanten.parse("EE"), shanten.parse("EEE"), ValueError, "row 0 has 5 of E with its melds"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_bad_buffers_are_refused_with_their_cause(hands, melded, error, cause):
    with pytest.raises(error, match=cause):
        shanten.batch(hands, melded=melded)
