import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Event

import pytest

import shanten
from awkward_hands import awkward_hand

THREADS = 8
WAITING, FAR = shanten.parse("123m456p789sEESS"), shanten.parse("19m19p")

FIRST_CALLS = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import shanten

hand = shanten.parse("147m258p3sESWNRG")
calls = [
    lambda: max(shanten.batch(hand * 5000)),
    lambda: shanten.shanten(hand, rules="riichi"),
    lambda: shanten.ukeire(hand),
    lambda: shanten.discards("EE"),
] * 4
together = threading.Barrier(len(calls))

def run(call):
    together.wait()
    return call()

sys.setswitchinterval(1e-6)
print(list(ThreadPoolExecutor(len(calls)).map(run, calls)))
"""


@pytest.fixture
def threads():
    """An executor whose threads take turns as often as Python allows."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(THREADS) as executor:
        yield executor
    sys.setswitchinterval(interval)


def test_threads_may_make_the_first_call_together():
    printed = subprocess.check_output([sys.executable, "-c", FIRST_CALLS], text=True, timeout=60)
    assert printed.strip() == str([0, 6, (23, 26, 33), [(27, 0, (27,))]] * 4)


def test_many_threads_get_the_answers_of_one(threads):
    def answers(hands):
        return [
            (
                shanten.shanten(held, melded=melded),
                shanten.forms(held, melded=melded, rules="riichi"),
                (shanten.ukeire if sum(held) % 3 == 1 else shanten.discards)(held, melded=melded),
                shanten.batch(bytes(held) * 20, melded=bytes(melded) * 20),
                shanten.read(shanten.text(held)),
            )
            for held, melded in hands
        ]

    rng = random.Random(6)
    lots = [[awkward_hand(rng, rng.choice([1, 2])) for _ in range(200)] for _ in range(THREADS)]
    assert list(threads.map(answers, lots)) == list(map(answers, lots))


def test_a_row_may_change_while_batch_reads_it(threads):
    hands, done = bytearray(WAITING * 1001), Event()

    def scribble():
        rows = cycle([FAR, b"\xff" * 34, WAITING, b"\4" * 34])
        while not done.is_set():
            hands[-34:] = next(rows)

    threads.submit(scribble)
    outcomes = set()
    try:
        for calls in range(100_000):
            if calls >= 100 and len(outcomes) > 1:
                break
            try:
                *untouched, last = shanten.batch(hands)
            except ValueError as refusal:
                outcomes.add(str(refusal).partition(" has ")[0])
            else:
                assert untouched == [0] * 1000
                assert -1 <= last <= 8  # it may have been read half changed
                outcomes.add("answered")
    finally:
        done.set()
    assert outcomes == {"answered", "row 1000"}


def test_batch_lets_other_threads_run_but_not_resize_its_buffer(threads):
    hands = bytearray(WAITING * 100_000)

    def resize_during_batches():
        for _ in range(200):  # the first is almost always caught at work
            running = threads.submit(shanten.batch, hands)
            while not running.done():
                hands.extend(WAITING)
                del hands[-34:]

    with pytest.raises(BufferError):
        resize_during_batches()
