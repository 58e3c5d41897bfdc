"""The full screen on a real terminal. Only this module imports urwid, which is slow to load."""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from typing import Any, Literal, Protocol, TextIO, TypeAlias

import urwid
from urwid.display.raw import Screen

from mahjong_terminal._controls import Controls
from mahjong_terminal._drawing import Drawing, centred, styled_rows
from mahjong_terminal._frames import draw_frame
from mahjong_terminal._palette import Style, paint
from mahjong_terminal._scripted import keys
from mahjong_terminal._sitting import Sitting
from mahjong_terminal._state import State
from mahjong_terminal._streams import Input, Output

if sys.platform == "win32":
    _TERMINAL_ERRORS: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    _TERMINAL_ERRORS = (OSError, ValueError, termios.error)

_DEPTHS: dict[int, Literal[1, 16, 256]] = {0: 1, 16: 16, 256: 256}
_ESCAPE_WAIT = 0.05  # seconds for the rest of an arrow key to follow its Escape
_BASIC_COLOURS = (
    *("black", "dark red", "dark green", "brown", "dark blue", "dark magenta", "dark cyan"),
    *("light gray", "dark gray", "light red", "light green", "yellow", "light blue"),
    *("light magenta", "light cyan", "white"),
)


Draw: TypeAlias = Callable[[tuple[int, int]], Drawing]


class Keyed(Protocol):
    """What the screen drives. While `pause` is not None, `tick` is due after that long."""

    @property
    def pause(self) -> float | None: ...
    @property
    def is_over(self) -> bool: ...
    def tick(self) -> None: ...
    def press(self, key: str) -> None: ...
    def stop(self) -> None: ...


class NoFullScreen(Exception):
    """The terminal will not give keys one at a time. Nothing has been asked or answered."""


def play_full_screen(
    sitting: Sitting, state: State, source: Input, output: Output, *, glyphs: bool
) -> None:
    with _started_screen(source.stream, output) as screen:
        controls = Controls(sitting, state)
        _play_pending(controls, source)
        _run(controls, partial(draw_frame, sitting, state, glyphs=glyphs), screen, source, output)


def show_full_screen(controls: Keyed, draw: Draw, source: Input, output: Output) -> None:
    """Show something other than a game."""
    with _started_screen(source.stream, output) as screen:
        _run(controls, lambda size: centred(draw(size), size), screen, source, output)


def _run(controls: Keyed, draw: Draw, screen: Screen, source: Input, output: Output) -> None:
    clock = urwid.SelectEventLoop()
    table = _Table(controls, draw, clock, output)
    loop = urwid.MainLoop(table, screen=screen, handle_mouse=False, event_loop=clock)
    try:
        if not controls.is_over:
            loop.run()
    except Exception:
        if os.isatty(source.stream.fileno()):
            raise
        controls.stop()  # it has hung up, which is the end of input


def _play_pending(controls: Controls, source: Input) -> None:
    for key in keys(Input(source.stream, lambda: None, source.pending)):
        if controls.skip_to_question():
            controls.press(key)


@contextmanager
def _started_screen(keyboard: TextIO, output: Output) -> Iterator[Screen]:
    with ExitStack() as undo:
        # urwid's encoding is the whole process's, and its default is the locale's.
        undo.callback(urwid.set_encoding, urwid.util.get_encoding())
        urwid.set_encoding("utf-8")
        try:
            output.stream.flush()
            stream = open(output.stream.fileno(), "w", encoding="utf-8", closefd=False)  # noqa: SIM115
            undo.callback(_quietly, stream.close)
            screen = Screen(keyboard, stream, bracketed_paste_mode=False, focus_reporting=False)
            screen.set_terminal_properties(colors=_DEPTHS[output.colours], bright_is_bold=False)
            screen.back_color_erase = False  # not every terminal erases in the felt's colour
            screen.set_input_timeouts(complete_wait=_ESCAPE_WAIT)
            undo.callback(_quietly, screen.stop)
            screen.start()
        except _TERMINAL_ERRORS as error:
            raise NoFullScreen from error
        undo.callback(urwid.CanvasCache.clear)  # it would keep the screen and its sockets alive
        yield screen


def _quietly(clean_up: Callable[[], object]) -> None:
    with suppress(*_TERMINAL_ERRORS):  # a terminal that has hung up needs no cleaning
        clean_up()


class _Table(urwid.Widget):
    """Shows the controls' frames, and gives them the keys and the time."""

    _sizing = frozenset([urwid.Sizing.BOX])
    _selectable = True

    def __init__(self, controls: Keyed, draw: Draw, clock: urwid.EventLoop, output: Output) -> None:
        super().__init__()
        self._controls, self._draw, self._clock, self._output = controls, draw, clock, output
        self._alarm_is_set = False
        self._set_alarm()

    def keypress(self, size: Any, key: str) -> None:
        self._controls.press(key)
        self._carry_on()

    def _wake(self) -> None:
        self._alarm_is_set = False
        self._controls.tick()
        self._carry_on()

    def _carry_on(self) -> None:
        if self._controls.is_over:
            raise urwid.ExitMainLoop
        self._invalidate()
        self._set_alarm()

    def _set_alarm(self) -> None:
        # Not MainLoop.set_alarm_in, which logs a callback's exception and leaves the game frozen.
        if self._controls.pause is not None and not self._alarm_is_set:
            self._alarm_is_set = True
            self._clock.alarm(self._controls.pause, self._wake)

    def render(self, size: Any, focus: bool = False) -> urwid.Canvas:
        frame, output = self._draw(size), self._output
        markup: list[str | tuple[Hashable, str]] = []
        for row in styled_rows(frame, ascii=output.ascii):
            markup += [*((_attribute(style, output.colours), text) for text, style in row), "\n"]
        return urwid.Text(markup[:-1], wrap="clip").render((size[0],))


@cache
def _attribute(style: Style, colours: int) -> urwid.AttrSpec:
    asked = paint(style, colours, felt=True)
    ink, ground = (
        "default" if colour is None else _BASIC_COLOURS[colour] if colour < 16 else f"h{colour}"
        for colour in (asked.ink, asked.ground)
    )
    flags = {"bold": asked.bold, "standout": asked.reverse, "underline": asked.underline}
    return urwid.AttrSpec(",".join([ink, *(name for name in flags if flags[name])]), ground)
