"""A game with its players and streams, and the choice of how to show it."""

import io
import sys
from collections.abc import Iterable, Sequence
from typing import TextIO

from mahjong_rules import BOOKS, Bot, Game
from mahjong_terminal._controls import Controls
from mahjong_terminal._end_art import draw_standings, leaders
from mahjong_terminal._lines import Lines
from mahjong_terminal._options import checked_choice, checked_names, checked_number
from mahjong_terminal._scripted import play_scripted
from mahjong_terminal._seat_art import DEFAULT_NAMES, by_seat
from mahjong_terminal._signals import raising_on_signals
from mahjong_terminal._sitting import Sitting
from mahjong_terminal._state import State
from mahjong_terminal._streams import Input, KeySource, Output, is_terminal


class Terminal:
    """One person's game against three bots. The keywords are the `mahjong` command's options.

    `keysource` gives one character a call and None at the end, and `pending` is characters to read
    first. With them the key loop runs with no terminal, and each frame goes to `stdout`.
    """

    def __init__(
        self,
        *,
        seed: str | int | None = None,
        level: int = 2,
        seat: int = 0,
        hands: int = 16,
        book: str = BOOKS[0],
        names: str | Sequence[str] = DEFAULT_NAMES,
        glyphs: bool = False,
        ascii: bool | None = None,
        colour: bool | None = None,
        color: bool | None = None,
        clear: bool | None = None,
        pick: bool | None = None,
        auto: bool = False,
        coach: bool = True,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        keysource: KeySource | None = None,
        pending: Iterable[str] = (),
    ) -> None:
        level, self.seat = checked_number("level", level), checked_number("seat", seat)
        self.names = by_seat(checked_names(names), seat)
        hands, book = checked_number("hands", hands), checked_choice("book", book)
        self.game = Game(seed if str(seed).strip() else None, hands, book=book)
        seed = self.game.seed
        self.bots = {at: Bot(level, f"{seed} {at}") for at in range(4) if auto or at != seat}
        self.hinter = Bot(3, seed)
        self.keysource, self.pending = keysource, list(pending)
        self.quit, self._coach = False, bool(coach)

        self._stdin = stdin or sys.stdin or io.StringIO()  # a process may start with it closed
        colour = color if colour is None else colour
        self._output = Output(stdout, ascii=ascii, colour=colour, clear=clear)
        self._glyphs, on_screen = glyphs and not self._output.ascii, self._output.on_screen
        self._at_keyboard = on_screen and is_terminal(self._stdin)
        wants_lines = pick is False or (on_screen and clear is False)
        self._state = State(picking=False if wants_lines else None)

    @property
    def picking(self) -> bool:
        """Whether tiles are pointed at. If it is off at the start, the game is played in lines."""
        if self._state.picking is None:
            return self._at_keyboard or bool(self.keysource or self.pending)
        return self._state.picking

    @picking.setter
    def picking(self, picking: bool) -> None:
        self._state.picking = bool(picking)

    @property
    def cursor(self) -> int | None:
        """The rack position pointed at, from 0, or None when no tile is."""
        return self._state.cursor

    @property
    def finished(self) -> bool:
        return self.game.finished

    @property
    def winner(self) -> int | None:
        """The seat that won the game. None if first place is shared, or the game is not over."""
        first, *sharers = leaders(self.game.totals)
        return first if self.finished and not sharers else None

    def start(self) -> Game:
        """Play to the end, or until the person stops. The terminal is restored on every way out."""
        sitting = Sitting(self.game, self.seat, self.names, self.bots, self.hinter)
        sitting.coaching = self._coach
        self.pending = list("".join(self.pending))
        self.picking = self.picking  # settled now, before `pending` runs out
        with raising_on_signals():
            try:
                self._play(sitting, Input(self._stdin, self.keysource, self.pending))
            finally:
                self.quit, self._state.cursor = not self.finished, None
            self._output.show(draw_standings(self.game.view(self.seat), self.names))
            self._output.say(sitting.seed_note)
        return self.game

    def _play(self, sitting: Sitting, source: Input) -> None:
        output, glyphs = self._output, self._glyphs
        if self.picking and self._at_keyboard and not self.keysource:
            from mahjong_terminal._full_screen import NoFullScreen, play_full_screen

            try:
                play_full_screen(sitting, self._state, source, output, glyphs=glyphs)
            except NoFullScreen:
                self.picking = False
            else:
                return
        if self.picking and not sitting.automatic:
            play_scripted(Controls(sitting, self._state), source, output, glyphs=glyphs)
        else:
            Lines(sitting, source, output, glyphs=glyphs).play()
