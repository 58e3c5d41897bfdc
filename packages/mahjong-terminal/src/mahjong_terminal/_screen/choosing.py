"""What keys and clicks do while the full screen asks for a move: pointing, and typing."""

from collections.abc import Iterator
from contextlib import contextmanager

import steer
from mahjong_rules import TILE_NAMES, Discard, Kong, Move, View, Win
from mahjong_terminal._drawing.places import Command, Place, Slot
from mahjong_terminal._drawing.rack import rack_order, step_along
from mahjong_terminal._looking_back import LOOKING_BACK, look_back
from mahjong_terminal._play.commands import (
    LONGEST_LINE,
    Lesson,
    Refusal,
    Request,
    interpret,
    place_for_digits,
)
from mahjong_terminal._play.lessons import LESSON_KEYS, open_lesson
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._screen.flow import Flow
from mahjong_terminal._screen.state import State
from mahjong_terminal._words.choices import kongs
from mahjong_terminal._words.help import draw_help


class Choosing:
    def __init__(self, sitting: Sitting, state: State, flow: Flow) -> None:
        self._sitting, self._state, self._flow = sitting, state, flow
        self._digit = ""  # the key before this one, if it could begin a number
        self._clicked: Slot | None = None  # likewise, if it was a click on the rack
        self._has_clicked = False

    def forget(self) -> None:
        """Let the next digit or click stand by itself."""
        self._digit, self._clicked = "", None

    def press(self, key: str) -> None:
        state, digit = self._state, self._digit
        key = "g" if key == "?" and state.listing_keys else key
        with self._answering() as view:
            if state.cursor is None:
                self._type(key, view)
            else:
                self._point(key.lower(), digit, view, state.cursor)

    def click(self, place: Place | None) -> None:
        """A tile takes two clicks, even if the cursor is on it: one alone never throws."""
        state, again = self._state, place == self._clicked
        with self._answering() as view:
            if isinstance(place, Command):
                state.typed = ""
                self.obey(interpret(place.text, view))
            elif not isinstance(place, Slot) or view.offer or place.at >= len(view.tiles):
                return
            elif again:
                self.press("enter")
            else:
                self._choose(place)

    @contextmanager
    def _answering(self) -> Iterator[View]:
        """Clear what the last key left, and turn a refusal into the note."""
        state = self._state
        state.note, state.listing_keys = "", False
        self.forget()
        if not state.picking:  # `Terminal.picking` can be turned off between two keys
            state.cursor = None
        try:
            yield self._sitting.view
        except Refusal as refusal:
            state.note = str(refusal)

    def _choose(self, slot: Slot) -> None:
        state = self._state
        if state.cursor is None:
            state.typed = str(slot.at + 1)
        else:
            state.cursor = slot.at
        state.note = "" if self._has_clicked else "Click it again to throw it"
        self._clicked, self._has_clicked = slot, True

    def obey(self, command: Move | Request | Lesson) -> None:
        state = self._state
        if isinstance(command, Lesson):
            open_lesson(command, self._sitting, state)
        elif not isinstance(command, Request):
            self._flow.play(command)
        elif command is Request.QUIT:
            self._flow.stop()
        elif command is Request.HINT:
            _, state.note = self._sitting.hint()
        elif command in LOOKING_BACK.values():
            look_back(command, self._sitting, state)
        elif command is not Request.TABLE:  # the table is always on show
            state.page, state.page_top = draw_help(), 0

    # Typing

    def _type(self, key: str, view: View) -> None:
        state = self._state
        if key == "enter":
            typed, state.typed = state.typed, ""
            self.obey(interpret(typed, view))
        elif key == "backspace":
            state.typed = state.typed[:-1]
        elif key in ("esc", "ctrl u"):
            state.typed = ""
        elif len(key) == 1 or key == "tab":
            state.typed = (state.typed + (key if len(key) == 1 else " "))[: LONGEST_LINE + 1]
        elif steer.way(key):
            raise Refusal(
                "Type an answer, then Return" if view.offer else "Type a move, then Return"
            )

    # Pointing

    def _point(self, key: str, digit: str, view: View, cursor: int) -> None:
        state, (rack, _) = self._state, rack_order(view.tiles, view.drawn)
        if key in ("left", "right") and (way := steer.way(key)):
            state.cursor = step_along(view, cursor, way[0])
        elif key.isdecimal():
            state.cursor, self._digit = place_for_digits(digit, key, view)
        elif key == "enter":
            self._throw(view, rack[cursor])
        elif key == "h":
            self._show_hint(rack, cursor)
        elif key in LESSON_KEYS:
            self.obey(LESSON_KEYS[key])
        elif key in LOOKING_BACK:
            self.obey(LOOKING_BACK[key])
        elif key == "k":
            self._kong(view, rack[cursor])
        elif key == "w":
            self._flow.play(Win())
        elif key == "t":
            state.picking, state.cursor = False, None
        elif key == "?":
            state.listing_keys = True
        elif key == "q":
            self._flow.stop()
        elif key not in ("down", "esc"):  # one too many, on the way back from looking around
            raise Refusal("That key does nothing here: ? lists the keys")

    def _throw(self, view: View, kind: int) -> None:
        if Win() in view.legal and not self._flow.warned_of_win:
            self._flow.warn_of_win()
        else:
            self._flow.play(Discard(kind))

    def _show_hint(self, rack: tuple[int, ...], cursor: int) -> None:
        move, self._state.note = self._sitting.hint()
        if isinstance(move, Discard | Kong) and rack[cursor] != move.kind:
            self._state.cursor = rack.index(move.kind)

    def _kong(self, view: View, pointed: int) -> None:
        choices = kongs(view)
        if len(choices) > 1 and Kong(pointed) not in choices:
            names = " or ".join(TILE_NAMES[kong.kind] for kong in choices)
            raise Refusal(f"Move the cursor to {names}, then press k")
        self._flow.play(choices[0] if len(choices) == 1 else Kong(pointed))
