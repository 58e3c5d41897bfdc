"""The arena at Botzone's table: programs, what they are told, their fouls and their processes."""

import json
import os
import random
import re
import runpy
import select
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from botzone_judge import MATCHES, TILES, Judge
from botzone_play import Restless, clumped_wall
from mahjong_rules import Bot, Discard, Game, Pass, Pung, arena
from mahjong_rules._arena.hand import Fouled, play_hand
from mahjong_rules._arena.program import Program
from mahjong_rules._cli import run
from mahjong_rules._formats.botzone.contestant import Contestant

PYTHON = f'"{sys.executable}"'
OTHER_JUDGE = MATCHES.with_name("botzone_table.py")
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")

# Throws whatever it draws, or does what its argument says at its first draw of the East round.
THROWER = """
import json, os, sys, time
how, requests = sys.argv[1], []
with open("starts", "a") as file:
    print(how, file=file)
line = input()
if line.startswith("{"):
    told = json.loads(line)
    requests, count = told["requests"], int(told["data"] or 0)
else:
    requests = [input() for _ in range(2 * int(line) - 1)][::2]
    count = int(input()) if how == "restart" and len(requests) > 1 else 0
while True:
    assert count == len(requests) - 1
    answer = "PLAY " + requests[-1][2:] if requests[-1][0] == "2" else "PASS"
    if answer != "PASS" and requests[0].endswith("0"):
        if how == "crash":
            sys.exit(3)
        while how == "flood":
            print("\\x1b[2J" * 99)
        time.sleep(600 * (how == "hang"))
        answer = {"cheat": "HU", "mumble": "PLAY"}.get(how, answer)
    count += 1
    said = {"response": answer, "data": str(count)}
    print(json.dumps(said) if line.startswith("{") else f"{answer}\\r\\ndebug\\n{count}")
    if how == "restart":
        break
    print(">>>BOTZONE_REQUEST_KEEP_RUNNING<<<", flush=True)
    request = input().strip('"')
    requests, count = ([request], 0) if request[0] == "0" else (requests + [request], count)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "thrower.py").write_text(THROWER, "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def thrower(how, options=""):
    return f"cmd:{options}{PYTHON} -S thrower.py {how}"


class Thrower:
    def choose(self, view):
        return Pass() if view.offer else Discard(view.drawn)


class Inside(Program):
    """A contestant with no process, which now and then gives any answer that it has heard of."""

    def __init__(self, seed, wildness=0):
        self.contestant, self.heard = Contestant(partial(Restless, seed)), []
        self.chance, self.wildness = random.Random(seed), wildness

    def ask(self, request, _):
        self.heard.append(" ".join(sorted(request.split())) if request[0] == "1" else request)
        with suppress(ValueError):  # the other judge tells a claim before it finds the foul
            self.contestant.hear(request)
        answer = self.contestant.answer()
        if self.chance.random() < self.wildness * (1 if answer == "PASS" else 10):
            tile, middle = self.chance.choices(TILES, k=2)
            wild = ["HU", "PASS", "GANG", "PENG", f"{answer[:-3]} {tile}", f"CHI {middle} {tile}"]
            answer = self.chance.choice([*wild, f"BUGANG {tile}", f"GANG {tile}", "?"]).strip()
        self.contestant.recall(answer)
        return answer


def game_on(wall, wind, dealer=0):
    """The judges' seat 0 always deals."""
    turned = wall[-34 * dealer :] + wall[: -34 * dealer] if dealer else wall
    return Game(0, 1, first_hand=4 * wind + dealer, wall=map(TILES.index, turned), table="botzone")


def test_programs_are_told_just_what_a_judge_tells_them():
    words = Counter()
    for seed in range(8):
        ours, theirs = ([Inside(4 * seed + seat) for seat in range(4)] for _ in range(2))
        dealer, wall = seed % 4, clumped_wall(seed)
        seated = [ours[seat - dealer] for seat in range(4)]
        assert not isinstance(play_hand(game_on(wall, seed // 2, dealer), seated, 1), Fouled)
        hand, answers = Judge(wall, wind=seed // 2).play(), None
        with suppress(StopIteration):
            while requests := hand.send(answers):
                answers = [bot.ask(ask, 1) for bot, (ask, _) in zip(theirs, requests, strict=True)]
        assert [bot.heard for bot in ours] == [bot.heard for bot in theirs]
        words.update(request.split()[2] for request in ours[0].heard if request[0] == "3")
    assert set(words) == {"DRAW", "PLAY", "PENG", "CHI", "GANG", "BUGANG"}


@pytest.mark.skipif(not OTHER_JUDGE.exists(), reason="the other judge is not shipped")
def test_another_judge_finds_the_same_fouls_and_pays_the_same():
    pytest.importorskip("MahjongGB")
    other_hand, endings = runpy.run_path(str(OTHER_JUDGE))["Hand"], Counter()
    for seed in range(int(os.environ.get("JUDGED_HANDS", "30"))):
        wall, wildness = clumped_wall(seed), seed % 3 * 0.002
        ours, theirs = ([Inside(4 * seed + s, wildness) for s in range(4)] for _ in range(2))
        from_the_end = [tile for at in range(0, 136, 34) for tile in wall[at : at + 34][::-1]]
        judged = other_hand(theirs, from_the_end, seed % 4).play()
        result = play_hand(game_on(wall, seed % 4), ours, 1)
        if isinstance(result, Fouled):
            assert result.seat == judged["foul"], seed
        else:
            assert (list(result.payments), None) == (judged["scores"], judged["foul"]), seed
        endings[judged["foul"] is None, judged["winner"] is None] += 1
    assert len(endings) == 3


def test_a_level_plays_alike_as_a_program():
    program = f"cmd:keep:{PYTHON} -m mahjong_rules botzone 3"
    report = arena([program, 3], walls=1, first_wall=6, workers=1, time_limit=60)
    assert {(rating.points, rating.fouls) for rating in report.ratings} == {(0, 0)}
    assert (report.table, report.draws) == ("botzone", 0)


@pytest.mark.parametrize(("options", "starts"), [("", 4), ("json:", 4), ("keep:JSON: ", 1)])
def test_a_program_may_keep_running_in_either_framing(folder, options, starts):
    report = arena([thrower("stay", options), 2], walls=1, workers=1, time_limit=60)
    alike = arena([Thrower, 2], walls=1, workers=1, table="botzone")
    assert report.ratings[1:] == alike.ratings[1:]
    assert len((folder / "starts").read_text("utf-8").split()) == starts


@pytest.mark.parametrize("options", ["", "json:"])
def test_a_program_that_exits_is_started_again_with_the_history_and_its_data(folder, options):
    class Quitter:
        def choose(self, view):
            return view.legal[-1] if len(view.events) < 6 else None

    players = [thrower("restart", options), Thrower, Quitter, Thrower]
    report = arena(players, walls=1, workers=1, time_limit=60)
    assert [rating.fouls for rating in report.ratings] == [0, 0, 4, 0]
    assert len((folder / "starts").read_text("utf-8").split()) > 30


@pytest.mark.parametrize(
    ("how", "crashes", "timeouts", "deed"),
    [
        ("cheat", 0, 0, "answered 'HU' to '2 ..': the hand is not complete"),
        ("mumble", 0, 0, "answered 'PLAY' to '2 ..'"),
        ("flood", 0, 0, r"answered '\\x1b.*' to '2 ..'"),
        ("crash", 4, 0, "exited with 3 when asked '2 ..'"),
        ("hang", 0, 4, "took over 1 s when asked '2 ..'"),
    ],
)
def test_a_foul_costs_30_points_and_play_goes_on(how, crashes, timeouts, deed):
    seconds = 1 if how == "hang" else 60
    report = arena([thrower(how), Thrower], walls=2, workers=1, time_limit=seconds)
    rating = report.ratings[0]
    assert [each.points for each in report.ratings] == [-15, 5, 5, 5]
    assert (rating.fouls, rating.crashes, rating.timeouts) == (4, crashes, timeouts)
    assert (report.hands, report.draws, report.ratings[1].fouls) == (8, 0.5, 0)
    assert re.fullmatch(f"on wall 0 it {deed}", rating.first_foul)
    assert str(report).splitlines()[1].endswith(" 4")
    assert str(report).endswith(rating.first_foul)


class Cheat:
    def choose(self, view):
        return Pung()


class Slow:
    def choose(self, view):
        time.sleep(0.02)
        return Bot(1).choose(view)


def test_a_player_in_python_pays_for_its_fouls_too():
    found = []
    for player in Cheat, Slow, partial(sys.exit, "\x1b[2J"):
        report = arena([player, 1], walls=1, workers=1, table="botzone", time_limit=0.01)
        rating = report.ratings[0]
        found.append((rating.points, rating.fouls, rating.crashes, rating.timeouts))
        assert "\x1b" not in str(report)
    assert found == [(-30, 4, 0, 0), (-30, 4, 0, 4), (-30, 4, 4, 0)]


def test_the_command_reports_fouls_alike_on_any_number_of_workers(capsys):
    reports = []
    for workers in "12":
        players = [thrower("crash"), "1", "--walls=2", "--time-limit=60"]
        assert run(["arena", *players, "--table=Botzone", "--json", "--workers", workers]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0] == reports[1]
    assert (reports[0]["table"], reports[0]["ratings"][0]["fouls"]) == ("botzone", 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cmd: "], "after cmd: comes a shell command"),
        (["cmd:true", "--table=standard"], "only at the botzone table"),
        (["1", "--table=round"], "table must be"),
        (["1", "--time-limit=1"], "only the botzone table has a time limit"),
        (["1", "--table=botzone", "--time-limit=0"], "must be over 0 seconds"),
        (["1", "--table=botzone", "--time-limit=nan"], "must be over 0 seconds"),
        pytest.param(["cmd:./absent\x1b"], "the shell cannot run './absent\\x1b'", marks=posix),
    ],
)
def test_bad_arguments_are_refused(capsys, arguments, cause):
    assert run(["arena", "1", *arguments, "--workers=1"]) == 2
    assert cause in capsys.readouterr().err


@posix
@pytest.mark.parametrize(
    ("ending", "workers"),
    [(None, 1), ("SIGINT", 1), ("SIGINT", 2), ("SIGKILL", 1), ("SIGKILL", 2)],
)
def test_no_process_is_left_behind(ending, workers):
    # Every process holds standard error, which so ends only when the last of them does.
    program = "cmd:trap '' TERM HUP; sleep 600 & echo started >&2; sleep 600"
    limit = "--time-limit=600" if ending else "--time-limit=0.1"
    command = [sys.executable, "-m", "mahjong_rules", "arena", program, "1", limit]
    command += [f"--walls={workers}", f"--workers={workers}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as arena:
        said = b""
        while True:
            assert select.select([arena.stderr], [], [], 60)[0], "something is still running"
            if not (more := os.read(arena.stderr.fileno(), 1000)):
                break
            said += more
            if ending and said.count(b"started") == workers and b"started" in more:
                arena.send_signal(getattr(signal, ending))
    assert b"started" in said
    assert arena.returncode == (-getattr(signal, ending) if ending else 0)
