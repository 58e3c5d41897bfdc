"""Ctrl-C stops the arena wherever it falls."""

import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, ThreadPoolExecutor

import pytest

from mahjong_rules import ArenaInterrupted, arena

# Each run is interrupted just after its nth taking of a lock, the moment that can leave one held.
AT_EACH_LOCK = """
import itertools, signal, sys, threading
from concurrent.futures import ThreadPoolExecutor
from mahjong_rules import ArenaInterrupted, arena

LOCKS = type(threading.Lock()), type(threading.RLock())

class Lazy:
    def choose(self, view):
        return view.legal[-1]

def interrupt_at(nth):
    taken = itertools.count(1)
    def watch(frame, event, called):
        if event == "c_return" and isinstance(getattr(called, "__self__", None), LOCKS):
            if called.__name__ in ("acquire", "__enter__") and next(taken) == nth:
                signal.raise_signal(signal.SIGINT)
    sys.setprofile(watch)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    arena([Lazy, Lazy], walls=2, workers=2)  # so that all is imported
    for nth in range(1, 41):
        with ThreadPoolExecutor(2) as threads:
            place = {"executor": threads} if sys.argv[1] == "threads" else {"workers": 2}
            interrupt_at(nth)
            try:
                arena([Lazy, Lazy], walls=4, **place)
            except ArenaInterrupted:
                print(nth)
            sys.setprofile(None)
"""


@pytest.fixture(autouse=True)
def usual_handler():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def on_threads(**options):
    with ThreadPoolExecutor(1) as threads:
        return arena([1, 1], executor=threads, **options)


def ctrl_c(*_):
    signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize("place", ["processes", "threads"])
def test_ctrl_c_leaves_no_lock_held(place, tmp_path):
    (script := tmp_path / "at_each_lock.py").write_text(AT_EACH_LOCK, "utf-8")
    done = subprocess.run([sys.executable, script, place], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.split()[:12] == [b"%d" % nth for nth in range(1, 13)]


@pytest.mark.parametrize("at", [1, 3])
def test_ctrl_c_during_progress_stops_at_that_wall_even_the_last(at):
    with pytest.raises(ArenaInterrupted) as stopped:
        on_threads(walls=3, progress=lambda done, _: done == at and (ctrl_c(), ctrl_c()))
    assert stopped.value.report == arena([1, 1], walls=at, workers=1)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_pressed_again_gets_through_an_executor_that_blocks():
    class Blocked(Executor):
        def submit(self, *_):
            for _ in range(200):
                ctrl_c()
                time.sleep(0.05)
            pytest.fail("Ctrl-C was held for ten seconds")

    with pytest.raises(ArenaInterrupted, match="after 0 of"):
        arena([1, 1], executor=Blocked())


def test_a_programs_own_handler_is_called_and_may_let_the_run_go_on():
    heard = []
    signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    assert on_threads(walls=2, progress=ctrl_c).walls == 2
    assert heard == [signal.SIGINT] * 2


def test_an_ignored_ctrl_c_stays_ignored():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    assert on_threads(walls=2, progress=ctrl_c).walls == 2


def test_the_arena_runs_outside_the_main_thread():
    reports = []
    thread = threading.Thread(target=lambda: reports.append(on_threads(walls=1)))
    thread.start()
    thread.join()
    assert reports == [arena([1, 1], walls=1, workers=1)]
