"""The full screen with no terminal: keys come from characters, and frames go to a stream."""

from collections.abc import Iterator

from mahjong_terminal._controls import Controls
from mahjong_terminal._drawing import HEIGHT, WIDTH
from mahjong_terminal._frames import draw_frame
from mahjong_terminal._streams import Input, Output

_ESCAPE = "\x1b"
_CONTROLS = {
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x04": "ctrl d",
    "\x15": "ctrl u",
}
_SEQUENCES = {
    "H": "home",
    "F": "end",
    "Z": "shift tab",
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "5~": "page up",
    "6~": "page down",
}
_LONGEST_SEQUENCE = 32


def play_scripted(controls: Controls, source: Input, output: Output, *, glyphs: bool) -> None:
    """Nothing waits, and a key is read only when a question is on show, so none is dropped."""
    coming = keys(source)
    while controls.skip_to_question():
        output.wipe()
        output.show(draw_frame(controls.sitting, controls.state, (WIDTH, HEIGHT), glyphs))
        controls.press(next(coming, "ctrl d"))


def keys(source: Input) -> Iterator[str]:
    """Give the keys that the characters spell, by urwid's names, reading no further than needed."""
    after_escape = False
    while found := source.character():
        if after_escape and found in "[O":
            yield _sequence(source)
        else:
            if after_escape:
                yield "esc"
            if found == "\x03":
                raise KeyboardInterrupt
            if found not in (_ESCAPE, "\ufeff"):
                yield _CONTROLS.get(found, found)
        after_escape = found == _ESCAPE


def _sequence(source: Input) -> str:
    text = ""
    while len(text) < _LONGEST_SEQUENCE:
        found = source.character()
        text += found
        if not " " <= found < "@":  # anything but a parameter ends it
            break
    return _SEQUENCES.get(text, "unknown")
