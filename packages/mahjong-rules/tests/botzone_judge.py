"""A Botzone judge that shares no code with the package, and scores with PyMahjongGB.

A hand is a generator. Each round it yields every seat's request, with the set of all the answers
that the seat may give, and is sent the four answers.
"""

from collections import Counter
from pathlib import Path

import pytest

TILES = [f"{suit}{rank}" for suit in "WBT" for rank in range(1, 10)]
TILES += ["F1", "F2", "F3", "F4", "J1", "J2", "J3"]
FLOWERS = [f"H{number}" for number in range(1, 9)]
RUNS = {TILES[at]: TILES[at - 1 : at + 2] for at in range(27) if 0 < at % 9 < 8}
PASS = frozenset({"PASS"})

MATCHES = Path(__file__).parent / "../../../../shared/mcr/botzone-matches.txt"
needs_matches = pytest.mark.skipif(not MATCHES.exists(), reason="real matches are not shipped")


class Judge:
    def __init__(self, tiles, wind):
        """Each seat owns a quarter of the 136 tiles, and takes them from the front."""
        self.score = pytest.importorskip("MahjongGB").MahjongFanCalculator
        self.hands = [tiles[at : at + 13] for at in range(0, 136, 34)]
        self.walls = [tiles[at + 13 : at + 34] for at in range(0, 136, 34)]
        self.wind, self.packs, self.shown = wind, [[], [], [], []], Counter()

    def deal(self, hand):
        return f"1 0 0 0 0 {' '.join(hand)}"

    def is_last(self, seat):
        return not self.walls[(seat + 1) % 4]

    def wins(self, seat, tile, source, kong=False):
        how = source == seat, self.shown[tile] == 3, kong, self.is_last(source), seat, self.wind
        try:
            fans = self.score(tuple(self.packs[seat]), tuple(self.hands[seat]), tile, 0, *how)
        except TypeError:
            return set()
        return {"HU"} if sum(points for points, _ in fans) >= 8 else set()

    def turn_answers(self, seat):
        hand = self.hands[seat]
        answers = {f"PLAY {tile}" for tile in hand}
        if self.walls[seat] and not self.is_last(seat):
            answers |= {f"GANG {tile}" for tile in hand if hand.count(tile) == 4}
            answers |= {f"BUGANG {tile}" for tile in hand if ("PENG", tile, 1) in self.packs[seat]}
        return answers

    def claims(self, seat, tile, source):
        hand, answers = Counter(self.hands[seat]), PASS | self.wins(seat, tile, source)
        if self.is_last(source):
            return answers
        melds = {"PENG": [tile] * 3}
        if seat == (source + 1) % 4:
            melds |= {f"CHI {middle}": run for middle, run in RUNS.items() if tile in run}
        for claim, meld in melds.items():
            if (needed := Counter(meld) - Counter([tile])) <= hand:
                answers |= {f"{claim} {discard}" for discard in hand - needed}
        return answers | {"GANG"} if hand[tile] == 3 else answers

    def give_up(self, seat, tiles):
        for tile in tiles:
            self.hands[seat].remove(tile)

    def play(self):
        yield [(f"0 {seat} {self.wind}", PASS) for seat in range(4)]
        yield [(self.deal(hand), PASS) for hand in self.hands]
        seat, after_kong = 0, False
        while seat is not None and self.walls[seat]:
            drawn = self.walls[seat].pop(0)
            if drawn in FLOWERS:
                after_kong = False
                yield [(f"3 {seat} BUHUA {drawn}", PASS)] * 4
                continue
            wins = self.wins(seat, drawn, seat, after_kong)
            self.hands[seat].append(drawn)
            requests = [(f"3 {seat} DRAW", PASS)] * 4
            requests[seat] = f"2 {drawn}", wins | self.turn_answers(seat)
            verb, _, tile = (yield requests)[seat].partition(" ")
            after_kong = True
            if verb == "HU":
                return
            if verb == "PLAY":
                seat, after_kong = yield from self.discard(seat, f"PLAY {tile}")
            elif verb == "GANG":
                self.give_up(seat, [tile] * 4)
                self.packs[seat].append(("GANG", tile, 0))
                yield [(f"3 {seat} GANG", PASS)] * 4
            else:
                self.give_up(seat, [tile])
                self.packs[seat][self.packs[seat].index(("PENG", tile, 1))] = "GANG", tile, 1
                self.shown[tile] += 1
                robs = [set() if s == seat else self.wins(s, tile, seat, True) for s in range(4)]
                if "HU" in (yield [(f"3 {seat} BUGANG {tile}", PASS | rob) for rob in robs]):
                    return

    def discard(self, source, news):
        """Return who draws next, or None after a win, and whether that follows a kong."""
        tile = news[-2:]
        self.give_up(source, [tile])
        claims = [PASS if seat == source else self.claims(seat, tile, source) for seat in range(4)]
        answers = yield [(f"3 {source} {news}", legal) for legal in claims]
        self.shown[tile] += 1
        if "HU" in answers:
            return None, False
        if set(answers) == PASS:
            return (source + 1) % 4, False
        answer = max(set(answers) - PASS, key=lambda answer: not answer.startswith("CHI"))
        seat, (verb, *named) = answers.index(answer), answer.split()
        meld = list(RUNS[named[0]]) if verb == "CHI" else [tile] * (3 + (verb == "GANG"))
        self.packs[seat].append((verb, meld[1], 1))
        meld.remove(tile)
        self.give_up(seat, meld)
        self.shown.update(meld)
        if verb != "GANG":
            return (yield from self.discard(seat, answer))
        yield [(f"3 {seat} GANG", PASS)] * 4
        return seat, True


class OneWallJudge(Judge):
    """All seats draw from the same 144 tiles. A `garbled` deal lists flowers as botzone-local's."""

    def __init__(self, tiles, wind, garbled):
        super().__init__(tiles, wind)
        self.walls, self.garbled = [list(tiles)] * 4, garbled
        self.hands, self.flowers = [[], [], [], []], [[], [], [], []]
        for hand, flowers in zip(self.hands, self.flowers, strict=True):
            while len(hand) < 13:
                tile = self.walls[0].pop(0)
                (flowers if tile in FLOWERS else hand).append(tile)

    def deal(self, hand):
        listed = [flower for flowers in self.flowers for flower in flowers]
        if self.garbled:
            listed = [flower for flower in self.flowers[3] for _ in range(4)]
        return " ".join(["1", *(str(len(flowers)) for flowers in self.flowers), *hand, *listed])
