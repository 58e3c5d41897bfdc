"""One hand of the arena, between players in Python and programs. It ends at the first foul."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mahjong_rules._arena.fouls import Foul, players_code, too_slow
from mahjong_rules._arena.program import Program
from mahjong_rules._checks import quoted
from mahjong_rules._engine.events import Claimed, Dealt, Event, HandResult
from mahjong_rules._engine.game import Game
from mahjong_rules._engine.moves import Chow, Move, Pass, Pung, Win
from mahjong_rules._engine.refusals import IllegalMove
from mahjong_rules._engine.view import Chooser
from mahjong_rules._formats.botzone.words import answer_for, opening_requests, request_for
from mahjong_rules._tiles import SEATS, Seat, dealer_of, seats_after


class Fouled(NamedTuple):
    seat: Seat
    foul: Foul


class _Said(NamedTuple):
    """A program's answer to a request, or the `Foul` that came in its place."""

    request: str
    answer: str | Foul

    def as_foul(self) -> Foul:
        if isinstance(self.answer, Foul):
            return self.answer
        return Foul("illegal", f"answered {quoted(self.answer)} to {self.request!r}")


@dataclass(frozen=True, slots=True)
class InPython:
    """A player that is made for the hand, and if it has `seconds` for a move, is timed."""

    make: Callable[[], Chooser]
    seconds: float | None


class _Stop(Exception):
    """Carries a `Fouled` out of the hand."""


def play_hand(
    game: Game, players: Sequence[InPython | Program], seconds: float
) -> HandResult | Fouled:
    """Play a game of one hand. A program has so many seconds for each answer."""
    try:
        return _Hand(game, players, seconds).play()
    except _Stop as stop:
        return Fouled(*stop.args)


class _Hand:
    def __init__(self, game: Game, players: Sequence[InPython | Program], seconds: float) -> None:
        self._game, self._seconds = game, seconds
        dealt = self._told = game.events[0]
        assert isinstance(dealt, Dealt)
        self._dealt, dealer = dealt, dealer_of(dealt.hand_number)
        seated = [(seat, players[seat]) for seat in (dealer, *seats_after(dealer))]
        self._programs = {seat: one for seat, one in seated if isinstance(one, Program)}
        self._choosers: dict[Seat, tuple[Chooser, float | None]] = {}
        self._said: dict[Seat, _Said] = {}
        for seat in SEATS:
            if isinstance(player := players[seat], InPython):
                try:
                    with players_code():
                        self._choosers[seat] = player.make(), player.seconds
                except Foul as foul:
                    raise _Stop(seat, foul) from None

    def play(self) -> HandResult:
        openings = {seat: opening_requests(self._dealt, seat) for seat in self._programs}
        for part in 0, 1:
            self._ask({seat: requests[part] for seat, requests in openings.items()}, ())
        events = self._game.events[1:]
        while True:
            self._tell(events)
            if self._game.finished:
                return self._game.results[0]
            events = self._make({seat: self._move(seat) for seat in self._game.waiting_on})

    # As at Botzone, every program is told everything, and must pass unless it has a choice.

    def _tell(self, events: Sequence[Event]) -> None:
        rounds, number = [], self._dealt.hand_number
        for event in events if self._programs else ():
            told = {seat: request_for(event, self._told, seat, number) for seat in self._programs}
            if requests := {seat: request for seat, request in told.items() if request}:
                rounds.append(requests)
            self._told = event
        for requests in rounds:
            self._ask(requests, self._game.waiting_on if requests is rounds[-1] else ())

    def _ask(self, requests: dict[Seat, str], choosing: Sequence[Seat]) -> None:
        for seat, request in requests.items():
            try:
                said = _Said(request, self._programs[seat].ask(request, self._seconds))
            except Foul as foul:
                said = _Said(request, foul)
            if seat not in choosing and said.answer != "PASS":
                raise _Stop(seat, said.as_foul())
            self._said[seat] = said

    # The choices

    def _move(self, seat: Seat) -> Move | None:
        """Return a seat's move, which is yet to be checked; or None if a program named none."""
        view = self._game.view(seat)
        if seat in self._programs:
            moves = {answer_for(view, move): move for move in view.legal} | {"HU": Win()}
            if not isinstance(answer := self._said[seat].answer, str):
                return None
            claim, _, discard = answer.rpartition(" ")
            if isinstance(view.events[-1], Claimed):  # its claim has won, and named the discard
                return moves.get(f"PLAY {discard}")
            if isinstance(moves.get(claim), Chow | Pung):
                return moves[claim]
            return None if isinstance(moves.get(answer), Chow | Pung) else moves.get(answer)
        (chooser, seconds), began = self._choosers[seat], time.monotonic()
        try:
            with players_code():
                move = chooser.choose(view)
            if seconds and time.monotonic() - began > seconds:
                raise too_slow(seconds)
        except Foul as foul:
            raise _Stop(seat, foul) from None
        return move

    def _make(self, moves: dict[Seat, Move | None]) -> tuple[Event, ...]:
        """The judge hears wins first. After a true one, what other programs said does not count."""
        events: tuple[Event, ...] = ()
        is_won = False
        for seat in sorted(moves, key=lambda seat: type(moves[seat]) is not Win):
            move = Pass() if is_won and seat in self._programs else moves[seat]
            try:
                events += self._game.apply(seat, move)  # type: ignore[arg-type]
            except IllegalMove as error:
                foul = Foul("illegal", f"moved illegally: {error}")
                if seat in self._programs:
                    foul = self._said[seat].as_foul()
                    foul = Foul(foul.sort, f"{foul.deed}: {error.reason}") if move else foul
                raise _Stop(seat, foul) from None
            is_won |= type(move) is Win
        return events
