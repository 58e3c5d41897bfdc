"""Botzone requests: raw bytes, or a judge's talk with some damage, in each of the three framings.

The command answers in the protocol's words, or refuses in one clear line.
"""

import io
import json
import random
import re
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from _damage import Choices, check_deliberate

from botzone_judge import RUNS, TILES
from mahjong_rules import Bot
from mahjong_rules._cli import run
from mahjong_rules._formats.botzone.framing import converse
from mahjong_rules._formats.botzone.words import KEEP_RUNNING

RAW, TALK = b"\0", b"\1"
DEAL = "1 0 0 0 0 W1 W1 W1 W1 W2 W3 B5 B5 T7 T8 F1 F2 J3"
SEEDS = [
    RAW + f"3\n0 0 0\nPASS\n{DEAL}\nPASS\n2 W5\nsaved\n3 0 GANG".encode(),
    RAW + json.dumps({"requests": ["0 1 2", DEAL], "responses": ["PASS"]}).encode() + b'\n"2 J1"',
    RAW + f"\ufeff0 3 0\r\n{DEAL}\n3 0 BUHUA H1\n3 0 DRAW\n3 0 PLAY B5\n3 3 PENG F1".encode(),
    *(TALK + random.Random(size).randbytes(size) for size in range(10, 400, 10)),
]

TILE = "(?:[WBT][1-9]|F[1-4]|J[1-3])"
ANSWER = re.compile(f"PASS|HU|GANG|(?:PLAY|PENG|GANG|BUGANG|CHI {TILE}) {TILE}")
ODD_WORDS = ["", "0", "3", "4", "-1", "9" * 5000, "\u0663", "\ud800", "\x1b[2J", "H1", "W1", "GANG"]


class LaxJudge:
    """Makes up a hand that is nearly possible. The other seats hold whatever is not yet seen.

    `talk` is pairs of a request and what is said to have been answered.
    """

    def __init__(self, choose):
        self.choose, self.me = choose, choose.below(4)
        chance, blur = random.Random(choose.below(256)), choose.among([1, 3, 100])
        self.unseen = sorted(TILES * 4, key=lambda tile: chance.gauss(TILES.index(tile), blur))
        self.hand = [self.unseen.pop(0) for _ in range(13)]
        self.pungs, self.melds = [[], [], [], []], [0] * 4
        self.talk = []
        self.say(f"0 {self.me} {choose.below(4)}")
        self.say(f"1 0 0 0 0 {' '.join(self.hand)}")

    def say(self, request):
        self.talk.append([request, "PASS"])

    def play(self):
        seat, walls, flowers = 0, [21] * 4, list(range(1, 9))
        while self.choose and walls[seat] and len(self.unseen) > 8:
            walls[seat] -= 1
            if flowers and self.choose.below(16) == 1:
                self.say(f"3 {seat} BUHUA H{flowers.pop()}")
            if seat == self.me:
                self.hand.append(self.unseen.pop(self.choose.below(8)))
            self.say(f"2 {self.hand[-1]}" if seat == self.me else f"3 {seat} DRAW")
            if not (self.choose.below(4) == 1 and self.make_kong(seat)):
                seat = self.discard(seat, "PLAY")

    def tiles_of(self, seat):
        return self.hand if seat == self.me else self.unseen

    def gives_up(self, seat, tiles):
        held = self.tiles_of(seat)
        if any(held.count(tile) < tiles.count(tile) for tile in tiles) or len(held) <= len(tiles):
            return False
        for tile in tiles:
            held.remove(tile)
        return True

    def melds_with(self, seat, tiles):
        is_made = self.melds[seat] < 4 and self.gives_up(seat, tiles)
        self.melds[seat] += is_made
        return is_made

    def make_kong(self, seat):
        for tile in self.pungs[seat]:
            if self.gives_up(seat, [tile]):
                self.say(f"3 {seat} BUGANG {tile}")
                return True
        tile = self.choose.among(self.tiles_of(seat))
        is_of_nothing = seat != self.me and self.choose.below(8) == 1  # nobody can tell
        if self.melds_with(seat, [] if is_of_nothing else [tile] * 4):
            self.talk[-1][1] = f"GANG {tile}"
            self.say(f"3 {seat} GANG")
            return True
        return False

    def discard(self, source, verb):
        """Return the seat that draws next."""
        held = self.tiles_of(source)
        tile = held.pop(self.choose.below(len(held)))
        self.say(f"3 {source} {verb} {tile}")
        follower, claim = (source + 1) % 4, self.choose.below(32)
        seat = (follower + claim % 3) % 4
        if claim in range(1, 4) and self.melds_with(seat, [tile] * 3):
            self.say(f"3 {seat} GANG")
            return seat
        if claim in range(4, 7) and self.melds_with(seat, [tile] * 2):
            self.pungs[seat].append(tile)
            return self.discard(seat, "PENG")
        for middle, chow in RUNS.items() if claim in range(7, 9) else ():
            if tile in chow and self.melds_with(follower, [t for t in chow if t != tile]):
                return self.discard(follower, f"CHI {middle}")
        return follower


def command(data, level):
    """Run the command in this process. Return its answers, and whether it refused something."""
    out, err, options = io.StringIO(), io.StringIO(), ["botzone", "--level", str(level)]
    with patch("sys.stdin", as_input(data)), redirect_stdout(out), redirect_stderr(err):
        status = run(options)
    notes = err.getvalue().split("\n")[:-1]
    assert all(re.fullmatch("mahjong_rules: .{5,600}", note) for note in notes), notes
    assert all(map(str.isprintable, notes)), notes
    refusals = [note for note in notes if not note.startswith("mahjong_rules: skipped ")]
    assert (status, len(refusals)) in ((0, 0), (2, 1)), notes
    if refusals:
        check_deliberate(error_from(data, level))
    said = out.getvalue().splitlines()
    assert said[1::2] == [KEEP_RUNNING] * len(said[::2])
    answers = [json.loads(line)["response"] if line[0] == "{" else line for line in said[::2]]
    assert all(map(ANSWER.fullmatch, answers)), answers
    return answers, bool(refusals)


def as_input(data):
    return io.TextIOWrapper(io.BytesIO(data), "utf-8", "replace")


def error_from(data, level):
    try:
        with redirect_stderr(io.StringIO()):
            converse(lambda: Bot(level), as_input(data), io.StringIO())
    except ValueError as error:
        return error
    raise AssertionError("the refusal does not repeat")


def framed(talk, turn):
    """Return the talk in the simple framing and in JSON, as from a restart at that turn."""
    requests, responses = map(list, zip(*talk, strict=True))
    simple = [str(turn), *(line for pair in talk[:turn] for line in pair)][:-1]
    whole = json.dumps({"requests": requests[:turn], "responses": responses[: turn - 1]})
    forms = [*simple, *requests[turn:]], [whole, *map(json.dumps, requests[turn:])]
    return ["\n".join(lines).encode("utf-8", "surrogatepass") for lines in forms]


def check(data):
    if data[:1] != TALK:
        command(data[1:], level=1 + len(data) % 3)
        return
    choose = Choices(data[1:])
    level, live_turns = 1 + choose.below(3), choose.among([0, 1, 3, 7, 15])
    is_damaged, damage = choose.below(4) == 1, Choices([choose.below(256) for _ in range(3)])
    judge = LaxJudge(choose)
    judge.play()
    if is_damaged:
        pair = judge.talk[-1 - damage.below(len(judge.talk))]
        words = pair[0].split()
        words[damage.below(len(words))] = damage.among([*ODD_WORDS, *TILES])
        pair[0] = " ".join(words)
    simple, in_json = framed(judge.talk, max(1, len(judge.talk) - live_turns))
    outcome, in_json_outcome = command(simple, level), command(in_json, level)
    assert is_damaged or outcome == in_json_outcome
