"""Two ways to take luck out of a comparison of moves. Neither changes what it finds on average."""

from itertools import chain

import numpy as np

from mahjong_rules import Drew
from mahjong_rules._bots.outlook import outlook_of
from mahjong_rules._bots.search_input import SearchInput
from mahjong_rules._bots.ways import waits
from mahjong_rules._scoring.payments import payments
from mahjong_rules._tiles import KINDS, SEATS, seats_after

SELF_DRAWN, THROWN, PERHAPS_THROWN, NEARER, BETTER_WAIT, CLAIMED = SORTS = range(6)
WIN, LOSS = 51, -17  # typical payments
OF_USE = 0.1  # a seat may keep a tile that helps this share of its outlook


class Stacks:
    """The standard wall, shared out so that a seat draws the same tiles whoever claims.

    The tiles are in a random order, so it makes no difference to the game which one is taken.
    """

    def __init__(self, stacks):
        self.stacks = [list(stack) for stack in stacks]

    @classmethod
    def give_to(cls, game):
        tiles = list(game._wall.tiles)
        game._wall = cls(tiles[seat :: len(SEATS)] for seat in SEATS)

    def take(self, seat, replacement):
        if self.stacks[seat] and not replacement:
            return self.stacks[seat].pop()
        stack = self.stacks[seat] or max(self.stacks, key=len)
        return stack.pop(0) if stack else None

    def left_after(self, seat):
        return sum(map(len, self.stacks))

    def copy(self):
        return Stacks(self.stacks)


class Standing:
    """What each kind would do for a seat's thirteen tiles."""

    def __init__(self, hand):
        outlook = outlook_of(hand)
        self.helped, self.weight = np.array(outlook.helped), outlook.weight
        self.has_pair = np.frombuffer(hand.counts, np.uint8) >= 2
        self.drawn, self.claimed = {}, {}  # the points of each win
        for wait in waits(hand):
            for wins, score in (self.drawn, wait.self_drawn), (self.claimed, wait.on_discard):
                if score.is_legal:
                    wins[wait.kind] = score.total

    def strength(self, wall):
        """In rough proportion to its chance of winning."""
        if self.drawn or self.claimed:
            return 0.2 + sum(
                0.06 * wall[kind] for kind in [*self.drawn, *self.claimed, *self.claimed]
            )
        return min(self.weight, 0.15) ** 0.45 + 0.01


class Luck:
    """Plays a game's moves, and adds up how much better each draw was than the wall's average.

    "Better" is a guess, made with every hand face up. However poor the guess, the sums are 0 on
    average, so any multiple of them can be taken from a result.
    """

    def __init__(self, game):
        self.game, self.sums, self._standings = game, np.zeros((len(SEATS), len(SORTS))), {}

    def copy(self):
        twin = Luck(self.game.copy())
        twin.sums, twin._standings = self.sums.copy(), self._standings.copy()
        return twin

    def apply(self, seat, move):
        events = self.game.apply(seat, move)
        if events and isinstance(draw := events[-1], Drew):
            tiles = [draw.kind, *chain(*self.game._wall.stacks)]
            wall = np.bincount(tiles, minlength=KINDS)[:KINDS]  # a flower is only a delay
            effects = self._effects(draw, wall)
            self.sums += effects[:, :, draw.kind] - effects @ wall / wall.sum()
        return events

    def _standing(self, seat, draw):
        """Return it as it was before the draw, whose tile must have no say in the guess."""
        state = self.game._table.seats[seat]
        counts = bytearray(state.counts)
        counts[draw.kind] -= seat == draw.seat
        key = seat, bytes(counts), state.melds
        if key not in self._standings:
            hand = SearchInput.of(self.game.view(seat))
            if seat == draw.seat:
                unseen = bytearray(hand.unseen)
                unseen[draw.kind] += 1
                hand = hand._replace(counts=bytes(counts), unseen=bytes(unseen))
            self._standings[key] = Standing(hand)
        return self._standings[key]

    def _effects(self, draw, wall):
        """Return what drawing each kind would do for each seat, by the sort of effect."""
        seats = [self._standing(seat, draw) for seat in SEATS]
        chances = np.array([each.strength(wall) for each in seats])
        chances /= chances.sum()
        expected = LOSS + (WIN - LOSS) * chances
        drawer, effects = seats[draw.seat], np.zeros((*self.sums.shape, KINDS))

        def if_nearer(seat):
            return (WIN - LOSS) * chances[seat] * (np.eye(len(SEATS))[seat] - chances)[:, None]

        sort = BETTER_WAIT if drawer.drawn or drawer.claimed else NEARER
        effects[:, sort] = if_nearer(draw.seat) * drawer.helped
        others, is_spare = seats_after(draw.seat)[::-1], drawer.helped < OF_USE
        for seat in others:
            can_claim = seats[seat].has_pair | (seat == others[-1])
            effects[:, CLAIMED] += if_nearer(seat) * (seats[seat].helped * can_claim * is_spare)
        for seat in others:  # the nearest in turn comes last, as its win is the one that counts
            for kind, points in seats[seat].claimed.items():
                effects[:, :, kind] = 0
                sort = THROWN if is_spare[kind] else PERHAPS_THROWN
                effects[:, sort, kind] = payments(seat, draw.seat, points) - expected
        for kind, points in drawer.drawn.items():
            effects[:, :, kind] = 0
            effects[:, SELF_DRAWN, kind] = payments(draw.seat, None, points) - expected
        return effects


def without_luck(results, luck):
    """Take from each result the multiple of its luck that leaves the least spread."""
    slopes = np.linalg.lstsq(luck - luck.mean(0), results - results.mean(), rcond=None)[0]
    return results - luck @ slopes
