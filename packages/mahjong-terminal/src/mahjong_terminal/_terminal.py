"""A game with its players and streams, and the choice of how to show it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import TextIO

from mahjong_rules import BOOKS, Bot, Game, Record
from mahjong_terminal._lines import Lines
from mahjong_terminal._options import checked_choice, checked_names, checked_number, checked_pace
from mahjong_terminal._play.signals import raising_on_signals
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._play.streams import Input, KeySource, Output, is_terminal, standard_input
from mahjong_terminal._saved.resuming import resumable
from mahjong_terminal._saved.saver import Saver
from mahjong_terminal._screen.controls import Controls
from mahjong_terminal._screen.scripted import play_scripted
from mahjong_terminal._screen.state import State
from mahjong_terminal._table.score_sheet import draw_scores
from mahjong_terminal._table.standings import draw_standings, leaders

_DEFAULT_NAMES = "You", "Ada", "Bram", "Cho"
_HINTS_LEVEL = 3


class Terminal:
    """One person's game against three bots. The keywords are the `mahjong` command's options.

    Unlike the command, it writes a file only if `save` is on. With `resume`, the seed, level, seat,
    hands, book and names are the saved game's, and so is any switch left as None.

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
        names: str | Sequence[str] = _DEFAULT_NAMES,
        glyphs: bool | None = None,
        ascii: bool | None = None,
        colour: bool | None = None,
        color: bool | None = None,
        clear: bool | None = None,
        pick: bool | None = None,
        auto: bool = False,
        coach: bool | None = None,
        pace: float = 1,
        mouse: bool | None = None,
        save: bool = False,
        resume: bool | str | os.PathLike[str] = False,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        keysource: KeySource | None = None,
        pending: Iterable[str] = (),
    ) -> None:
        colour = color if colour is None else colour
        look = {"glyphs": glyphs, "ascii": ascii, "colour": colour, "clear": clear, "pick": pick}
        asked = look | {"coach": coach, "mouse": mouse}
        switches = {name: bool(on) for name, on in asked.items() if on is not None}
        self._pace = checked_pace(pace)
        self._resumed = resumed = None if resume in (False, None) else resumable(resume)
        record = (resumed and resumed.record) or Record.start(
            seed if str(seed).strip() else None,
            checked_number("hands", hands),
            book=checked_choice("book", book),
            level=checked_number("level", level),
            seat=checked_number("seat", seat),
            names=_by_seat(checked_names(names), seat),
            started=datetime.now(UTC),
            switches=switches,
        )
        switches = record.switches | switches
        seed, level, seat = record.seed, record.level, record.seat
        self.game, self.seat, self.names = record.replay(), seat, record.names
        self._saver = Saver(record, resumed) if save and not auto else None
        self.bots = {at: Bot(level, f"{seed} {at}") for at in range(4) if auto or at != seat}
        self.hinter = Bot(_HINTS_LEVEL, seed)
        self.keysource, self.pending = keysource, list(pending)
        self.quit = False
        self._coach, self._mouse = switches.get("coach", True), switches.get("mouse", True)

        self._stdin = stdin or standard_input()
        glyphs, ascii, colour, clear, pick = (switches.get(name) for name in look)
        self._output = Output(stdout, ascii=ascii, colour=colour, clear=clear)
        self._glyphs = bool(glyphs) and not self._output.ascii
        on_screen = self._output.on_screen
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
        sitting = Sitting(self.game, self.seat, self.names, self.bots, self.hinter, self._saver)
        if resumed := self._resumed:
            sitting.notices += [f"Resumed {resumed.path.stem}.", *resumed.notes]
        sitting.coaching = self._coach
        self.pending = list("".join(self.pending))
        self.picking = self.picking  # settled now, before `pending` runs out
        with raising_on_signals(), self._saving(sitting):
            try:
                self._play(sitting, Input(self._stdin, self.keysource, self.pending))
            finally:
                self.quit, self._state.cursor = not self.finished, None
            view = self.game.view(self.seat)
            if view.results:
                self._output.show(draw_scores(view, self.names))
                self._output.say("")
            self._output.show(draw_standings(view, self.names))
            self._output.say(sitting.seed_note)
        return self.game

    @contextmanager
    def _saving(self, sitting: Sitting) -> Iterator[None]:
        """Hold the game's file, and on the way out say whether all is saved."""
        if not (saver := self._saver):
            yield
            return
        saver.open()
        try:
            yield
        except KeyboardInterrupt:
            sitting.notices.insert(0, "")  # to end the prompt's line
            raise
        finally:
            sitting.notify(saver.close())
            with suppress(OSError):  # nobody may be listening
                for words in *sitting.notices, saver.parting_words():
                    self._output.say(words)

    def _play(self, sitting: Sitting, reader: Input) -> None:
        output, glyphs, mouse = self._output, self._glyphs, self._mouse
        controls = partial(Controls, sitting, self._state, glyphs=glyphs)
        if self.picking and self._at_keyboard and not self.keysource:
            from mahjong_terminal._screen.real import NoFullScreen, play_full_screen

            try:
                play_full_screen(partial(controls, pace=self._pace), reader, output, mouse=mouse)
            except NoFullScreen:
                self.picking = False
            else:
                return
        if self.picking and not sitting.automatic:
            play_scripted(controls(), reader, output, mouse=mouse)
        else:
            Lines(sitting, reader, output, glyphs=glyphs, pace=self._pace).play()


def _by_seat(names: Sequence[str], seat: int) -> list[str]:
    """Reorder names that begin with this seat's."""
    return [names[(at - seat) % len(names)] for at in range(len(names))]
