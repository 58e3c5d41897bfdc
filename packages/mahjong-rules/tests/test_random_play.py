"""What must hold after every move of any game. The soak runs the same checks for much longer."""

import random
import re
import runpy
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from checked_play import lumpy_record, play_checked
from mahjong_rules import Drew, Event
from mahjong_rules._engine.table import SeatState

SOAK = str(Path(__file__).parents[1] / "benchmarks/soak.py")


def played(seed, **options):
    """Return what happened in a random game, and its record. Seed 0 reaches a second round."""
    record = lumpy_record(chance := random.Random(seed), seed, hands=5 if seed == 0 else 1)
    return play_checked(record, chance, **options), bytes(record)


@pytest.fixture
def soak(monkeypatch):
    def command(*options):
        monkeypatch.setattr(sys, "argv", [SOAK, *options])
        monkeypatch.setattr(sys, "path", sys.path.copy())
        runpy.run_path(SOAK, run_name="__main__")

    return command


def test_random_play_loses_no_tile_or_point_and_hides_what_it_should():
    happened = sum((played(seed, watched=True)[0] for seed in range(45)), Counter())
    claims = {"chow", "pung", "claimed kong"}
    ends = {"drawn", "won self-drawn", "won on a discard", "won by robbing"}
    assert set(happened) == {event.__name__ for event in Event.__args__} | claims | ends


def test_games_in_many_threads_go_as_they_do_in_one():
    seeds, usual = range(1, 9), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(seeds)) as threads:
            together = list(threads.map(lambda seed: played(seed, watched=True), seeds))
    finally:
        sys.setswitchinterval(usual)
    assert together == list(map(played, seeds))


def test_the_soak_counts_what_happened(soak, capsys):
    soak("--random=4", "--bots=1", "--tables=3", "--seed=1")
    assert re.findall(r"^  hands +(\d+)", capsys.readouterr().out, re.MULTILINE) == ["4", "1", "3"]


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (SeatState, "give_up_discard", lambda state: None),
        (Drew, "seen_by", lambda event, seat: event),
    ],
    ids=["a claimed tile stays in its pool", "all see each draw"],
)
def test_the_soak_finds_a_planted_fault_and_names_the_seed(soak, monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(SystemExit, match="a fault in random play, with seed 97"):
        soak("--random=1", "--bots=0", "--tables=0", "--seed=97")


@pytest.mark.skipif(not sys.getallocatedblocks(), reason="this allocator does not count blocks")
def test_the_soak_finds_a_planted_leak(soak, monkeypatch):
    kept, take = [], SeatState.take

    def leak(state, kind):
        kept.extend(object() for _ in range(100))
        take(state, kind)

    monkeypatch.setattr(SeatState, "take", leak)
    with pytest.raises(SystemExit, match="memory grew in random play"):
        soak("--random=4", "--bots=0", "--tables=0", "--seed=1")
