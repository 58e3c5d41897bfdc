"""One wall of the arena, played in all four seatings. This is a worker's whole task."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from mahjong_rules._arena.entrants import Entrant
from mahjong_rules._arena.fouls import Foul
from mahjong_rules._arena.hand import Fouled, InPython, play_hand
from mahjong_rules._arena.program import Command, Program
from mahjong_rules._engine.events import HandResult
from mahjong_rules._engine.game import Game
from mahjong_rules._engine.walls import BOTZONE
from mahjong_rules._tiles import HANDS_IN_GAME, SEATS, next_seat

_FOUL_PAYS_EACH = 10


class Failure(NamedTuple):
    """What a player did wrong, and on which wall."""

    player: int
    wall: int
    foul: Foul


def _for_each_player() -> list[int]:
    return [0] * len(SEATS)


@dataclass(slots=True)
class Tally:
    """The four hands of a wall, added up."""

    points: list[int] = field(default_factory=_for_each_player)
    wins: list[int] = field(default_factory=_for_each_player)
    deal_ins: list[int] = field(default_factory=_for_each_player)
    draws: int = 0
    failures: list[Failure] = field(default_factory=list)

    def add(self, result: HandResult, seating: list[int]) -> None:
        for player, gain in zip(seating, result.payments, strict=True):
            self.points[player] += gain
        if victory := result.victory:
            self.wins[seating[victory.winner]] += 1
            if victory.source is not None:
                self.deal_ins[seating[victory.source]] += 1
        else:
            self.draws += 1

    def penalise(self, failure: Failure) -> None:
        for player in SEATS:
            self.points[player] += _FOUL_PAYS_EACH
            self.points[failure.player] -= _FOUL_PAYS_EACH
        self.failures.append(failure)


@dataclass(frozen=True, slots=True)
class Match:
    """Who plays, and on which walls. It is sent to a worker with each wall's number."""

    entrants: tuple[Entrant, ...]
    seed: str
    book: str
    table: str
    time_limit: float

    def play_wall(self, wall: int) -> Tally | Failure:
        """At Botzone's table a foul costs points. At any other it ends the run."""
        # All levels get the one seed, so that equal players play a wall alike and cancel out.
        seed, tally = f"{self.seed} {wall}", Tally()
        # The round wind changes with every wall, and the dealer with every fourth.
        dealer, round_number = divmod(wall % HANDS_IN_GAME, len(SEATS))
        hand_number = round_number * len(SEATS) + dealer
        players = [self._player(entrant, seed) for entrant in self.entrants]
        programs = [player for player in players if isinstance(player, Program)]
        with ExitStack() as stack:
            for program in programs:
                stack.callback(program.stop)
            for shift in SEATS:
                seating = [next_seat(seat, -shift) for seat in SEATS]
                game = Game(seed, 1, first_hand=hand_number, book=self.book, table=self.table)
                result = play_hand(game, [players[at] for at in seating], self.time_limit)
                if not isinstance(result, Fouled):
                    tally.add(result, seating)
                elif self.table == BOTZONE:
                    tally.penalise(Failure(seating[result.seat], wall, result.foul))
                else:
                    return Failure(seating[result.seat], wall, result.foul)
                for program in programs:
                    program.end_hand()
        return tally

    def _player(self, entrant: Entrant, seed: str) -> InPython | Program:
        if isinstance(entrant.maker, Command):
            return Program(entrant.maker, entrant.folder)
        # Our own levels are not timed, so that a busy machine cannot change how they play.
        is_timed = self.table == BOTZONE and not isinstance(entrant.maker, int)
        return InPython(partial(entrant.make, seed), self.time_limit if is_timed else None)
