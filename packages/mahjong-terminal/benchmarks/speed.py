"""Times the full screen at 120x40 with the coach on, through a pseudo-terminal, on Linux.

Run it from a checkout with pyte installed, or as `nox -s bench -- terminal`.
"""

import os
import select
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "tests"))
from pseudo_terminal import PseudoTerminal

MAHJONG = [sys.executable, "-m", "mahjong_terminal", "--no-save", "--seed", "evening"]
STARTS, TURNS, ROUNDS, IDLE_SECONDS = 15, 30, 10, 5
ALONG_THE_RACK = ["\x1b[D"] * 5
AROUND_THE_TABLE = ["\x1b[A", "\x1b[A", "\x1b[D", "\x1b[C", "\x1b[A"]
QUIET = 0.05  # seconds without output, after which a frame counts as whole
YOUR_THROW = "Return throw"


def start(*flags):
    return closing(PseudoTerminal([*MAHJONG, *flags], 120, 40))


def seconds_until(terminal, words, began):
    """Read without drawing, which would be timed too."""
    seen = b""
    while not any(word in seen for word in words):
        seen += os.read(terminal.keyboard, 1 << 16)
    taken = time.perf_counter() - began
    terminal.stream.feed(seen)
    return taken


def cpu_seconds(terminal):
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e9


def start_up():
    imports, tables, questions = [], [], []
    for _ in range(STARTS):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", "import urwid"], check=True)
        imports.append(time.perf_counter() - began)
        for times, word in (tables, b"Seed"), (questions, b" choose"):
            began = time.perf_counter()
            with start() as terminal:
                times.append(seconds_until(terminal, [word], began))
    plain, table, question = map(statistics.median, (imports, tables, questions))
    print(f"import urwid        {plain * 1000:5.0f} ms")
    print(f"first table         {table * 1000:5.0f} ms, {table / plain:.2f} times that")
    print(f"cursor and coach    {question * 1000:5.0f} ms, {question / plain:.2f} times that")


def redraw(terminal, key):
    """Return the time and the CPU time from a key to its frame's last byte, or None."""
    used, began, ended, seen = cpu_seconds(terminal), time.perf_counter(), None, b""
    terminal.send(key)
    while select.select([terminal.keyboard], [], [], QUIET)[0]:
        seen += os.read(terminal.keyboard, 1 << 16)
        ended = time.perf_counter()
    terminal.stream.feed(seen)
    return ended and (ended - began, cpu_seconds(terminal) - used)


def redraws():
    times = {"arrow on the rack": [], "arrow on the table": []}
    with start("--pace", "0") as terminal:
        for _ in range(TURNS):
            terminal.reach_your_throw()
            for taken, keys in zip(times.values(), (ALONG_THE_RACK, AROUND_THE_TABLE), strict=True):
                taken += filter(None, (redraw(terminal, key) for key in keys))
            terminal.throw_the_hint()
    for name, taken in times.items():
        for clock, seconds in zip(("elapsed", "CPU"), zip(*taken, strict=True), strict=True):
            cuts = [1000 * cut for cut in statistics.quantiles(seconds, n=100, method="inclusive")]
            print(f"{name:<19} {cuts[49]:5.1f} ms {clock}, 99th percentile {cuts[98]:.1f}")


def a_round_and_a_rest():
    rounds = []
    with start() as terminal:
        while len(rounds) < ROUNDS:
            terminal.reach_your_throw()
            terminal.send("\r")
            taken = seconds_until(
                terminal, [b" choose", b"pass", b"next hand"], time.perf_counter()
            )
            terminal.read()
            rounds += [taken] * (YOUR_THROW in terminal.text)
        print(f"your throw and three bots' {statistics.median(rounds):.2f} s")
        before = cpu_seconds(terminal)
        time.sleep(IDLE_SECONDS)
        used = cpu_seconds(terminal) - before
    print(f"waiting {IDLE_SECONDS} s for you {used * 1000:5.1f} ms of CPU")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # as once installed, nothing is compiled twice
    start_up()
    redraws()
    a_round_and_a_rest()
