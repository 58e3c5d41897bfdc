"""Keys and the passing of time, for the full screen. It has no I/O and no clock."""

import steer
from mahjong_rules import (
    TILE_NAMES,
    Discard,
    Discarded,
    Drew,
    Event,
    FellShort,
    HandEnded,
    Kong,
    Move,
    View,
    Win,
)
from mahjong_terminal._choices import kongs
from mahjong_terminal._commands import (
    LONGEST_LINE,
    Lesson,
    Refusal,
    Request,
    interpret,
    place_for_digits,
)
from mahjong_terminal._lessons import LESSON_KEYS, open_lesson
from mahjong_terminal._looking_back import LOOKING_BACK, look_back
from mahjong_terminal._narration import narrate
from mahjong_terminal._pace import A_MOVE, A_WATCHED_RESULT, BETWEEN_QUESTIONS
from mahjong_terminal._pages import draw_help
from mahjong_terminal._rack import rack_order
from mahjong_terminal._sitting import Sitting
from mahjong_terminal._state import Phase, State

_SCROLL_KEYS = {"up": -1, "down": 1}
_PAGE_KEYS = {"page up": -1, "page down": 1, " ": 1}


class Controls:
    """While `pause` is not None, show the frame for that long, and then call `tick`."""

    def __init__(self, sitting: Sitting, state: State) -> None:
        self.sitting, self.state = sitting, state
        self.pause: float | None = None
        self._waited = 0.0  # since the last answer
        self._coming: Phase | None = None
        self._digit = ""  # the key before this one, if it could begin a number
        self._warned_of_win = False
        self._advance()

    # Time

    def tick(self) -> None:
        self._waited += self.pause or 0
        if review := self.state.review:
            review.tick()
            self.pause = review.pause
        elif self.pause is None:  # a review was left while it was being worked out
            return
        elif self._coming:
            self._enter(self._coming)
        elif self.state.phase is Phase.HAND_END:
            self._leave_result()
        else:
            self._advance()

    def skip_to_question(self) -> bool:
        """Let every pause pass at once. False if the game is over instead."""
        while self.pause is not None:
            self.tick()
        return not self.is_over

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

    def _advance(self) -> None:
        """Go on to the next thing worth showing."""
        self.state.phase = Phase.MOVING
        while event := self.sitting.next_event():
            if isinstance(event, HandEnded):
                self._lead_up_to(Phase.HAND_END)
                return
            if self._is_shown(event):
                self.pause = A_MOVE
                return
        self._lead_up_to(Phase.CHOOSING)

    def _is_shown(self, event: Event) -> bool:
        text = narrate(event, self.sitting.seat, self.sitting.names)
        if text and isinstance(event, FellShort):
            self.state.note = text
        elif lost := self.sitting.outranked(event):
            self.state.note = lost
        elif isinstance(event, Discarded) and event.seat == self.sitting.seat:
            self.state.note = ""
        return text is not None and not isinstance(event, Drew | FellShort)

    def _lead_up_to(self, phase: Phase) -> None:
        """Pause before a question, if only for an instant, so that keys pressed early are spent."""
        self.state.phase, self._coming = Phase.MOVING, phase
        self.pause = max(0, BETWEEN_QUESTIONS - self._waited)

    def _enter(self, phase: Phase) -> None:
        state, view = self.state, self.sitting.view
        state.phase, self._coming, self._waited = phase, None, 0
        self.pause = A_WATCHED_RESULT if self.sitting.automatic else None
        if phase is not Phase.CHOOSING or Win() in view.legal:
            state.note = ""  # word of an earlier tile that fell short would mislead
        if phase is Phase.CHOOSING and self.sitting.notices:
            state.note = self.sitting.take_notices()
        if self._warned_of_win:
            state.note = "Throw away a win? Return again does; w wins"
        elif phase is Phase.CHOOSING and state.picking and not view.offer:
            state.cursor = 0
            self._step(view, -1)  # round to the rightmost tile

    def _leave_result(self) -> None:
        if not self.sitting.view.finished:
            self._advance()
        elif self.sitting.automatic or self.state.phase is Phase.STANDINGS:
            self.stop()
        else:
            self.state.phase = Phase.STANDINGS

    def stop(self) -> None:
        self.state.phase, self.state.cursor, self.pause = Phase.OVER, None, None

    # Keys, by urwid's names for them

    def press(self, key: str) -> None:
        state = self.state
        if key == "ctrl d":
            self.stop()
        elif state.browser:
            state.browser = state.browser if state.browser.press(key) else None
        elif review := state.review:
            review.press(key)
            state.review, self.pause = None if review.is_over else review, review.pause
        elif state.phase is Phase.CHOOSING:
            self._choose(key)
        elif state.page:
            self._turn_page(key, state.page.height)
        elif key.lower() in LOOKING_BACK and self.pause is None and not self.is_over:
            self._obey(LOOKING_BACK[key.lower()])
        elif key in ("f", "F") and self.pause is None and state.phase is not Phase.OVER:
            open_lesson(LESSON_KEYS["f"], self.sitting, state)
        elif key in ("q", "Q"):
            self.stop()
        elif key == "enter" and self.pause is None and state.phase is not Phase.OVER:
            self._leave_result()

    def _choose(self, key: str) -> None:
        state, view = self.state, self.sitting.view
        if state.page and self._turn_page(key, state.page.height):
            return
        key = "g" if key == "?" and state.listing_keys else key
        state.note, state.listing_keys = "", False
        if not state.picking:  # `Terminal.picking` can be turned off between two keys
            state.cursor = None
        try:
            if state.cursor is None:
                self._type(key, view)
            else:
                self._point(key.lower(), view, state.cursor)
        except Refusal as refusal:
            state.note = str(refusal)

    def _play(self, move: Move) -> None:
        self.sitting.play(move)
        self.state.cursor, self._warned_of_win = None, False
        self._advance()

    def _turn_page(self, key: str, height: int) -> bool:
        """Scroll or close the page. False if the key closed it and is meant for the prompt."""
        state = self.state
        rows = _SCROLL_KEYS.get(key) or _PAGE_KEYS.get(key, 0) * state.page_rows
        if rows:
            state.page_top = steer.clamp(max(1, height - state.page_rows + 1), state.page_top, rows)
        else:
            state.page = None
        return bool(rows) or key == "enter" or state.cursor is not None

    # Typing

    def _type(self, key: str, view: View) -> None:
        state = self.state
        if key == "enter":
            typed, state.typed = state.typed, ""
            self._obey(interpret(typed, view))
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

    def _obey(self, command: Move | Request | Lesson) -> None:
        state = self.state
        if isinstance(command, Lesson):
            open_lesson(command, self.sitting, state)
        elif not isinstance(command, Request):
            self._play(command)
        elif command is Request.QUIT:
            self.stop()
        elif command is Request.HINT:
            _, state.note = self.sitting.hint()
        elif command in LOOKING_BACK.values():
            look_back(command, self.sitting, state)
            self.pause = state.review.pause if state.review else None
        elif command is not Request.TABLE:  # the table is always on show
            state.page, state.page_top = draw_help(), 0

    # Pointing

    def _point(self, key: str, view: View, cursor: int) -> None:
        state, (rack, _) = self.state, rack_order(view.tiles, view.drawn)
        digit, self._digit = self._digit, ""
        if key in ("left", "right") and (way := steer.way(key)):
            self._step(view, way[0])
        elif key.isdecimal():
            state.cursor, self._digit = place_for_digits(digit, key, view)
        elif key == "enter":
            self._throw(view, rack[cursor])
        elif key == "h":
            self._show_hint(rack, cursor)
        elif key in LESSON_KEYS:
            self._obey(LESSON_KEYS[key])
        elif key in LOOKING_BACK:
            self._obey(LOOKING_BACK[key])
        elif key == "k":
            self._kong(view, rack[cursor])
        elif key == "w":
            self._play(Win())
        elif key == "t":
            state.picking, state.cursor = False, None
        elif key == "?":
            state.listing_keys = True
        elif key == "q":
            self.stop()
        else:
            raise Refusal("That key does nothing here: ? lists the keys")

    def _step(self, view: View, delta: int) -> None:
        rack, _ = rack_order(view.tiles, view.drawn)
        self.state.cursor = steer.ring(
            len(rack), self.state.cursor or 0, delta, lambda at: Discard(rack[at]) not in view.legal
        )

    def _throw(self, view: View, kind: int) -> None:
        if Win() in view.legal and not self._warned_of_win:
            self._warned_of_win = True
            self._lead_up_to(Phase.CHOOSING)
        else:
            self._play(Discard(kind))

    def _show_hint(self, rack: tuple[int, ...], cursor: int) -> None:
        move, self.state.note = self.sitting.hint()
        if isinstance(move, Discard | Kong) and rack[cursor] != move.kind:
            self.state.cursor = rack.index(move.kind)

    def _kong(self, view: View, pointed: int) -> None:
        choices = kongs(view)
        if len(choices) > 1 and Kong(pointed) not in choices:
            names = " or ".join(TILE_NAMES[kong.kind] for kong in choices)
            raise Refusal(f"Move the cursor to {names}, then press k")
        self._play(choices[0] if len(choices) == 1 else Kong(pointed))
