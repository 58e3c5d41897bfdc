"""Asking the teacher: what `coach`, `fans` and `guide` do, in the full screen and in lines."""

from mahjong_terminal._drawing.canvas import Drawing, line
from mahjong_terminal._fans.art import draw_in_lines
from mahjong_terminal._fans.browser import FanBrowser, Shelf
from mahjong_terminal._play.commands import Lesson, Refusal, named_throw
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._screen.state import Phase, State
from mahjong_terminal._words.coach import what_if
from mahjong_terminal._words.guide import draw_guide
from mahjong_terminal._words.help import draw_fans

LESSON_KEYS = {"c": Lesson("coach"), "f": Lesson("fans"), "g": Lesson("guide")}
_SHELVES = {"last": Shelf.SCORED, "common": Shelf.COMMON, "all": Shelf.ALL, "mine": Shelf.NEAR}
_EMPTY = {
    Shelf.SCORED: "No fans were just scored",
    Shelf.NEAR: "The coach is off, or has found no way to 8 points",
}


def open_lesson(lesson: Lesson, sitting: Sitting, state: State) -> None:
    """Give a lesson in the full screen."""
    if lesson.topic == "coach":
        state.note = _coach(lesson.words, sitting)
    elif lesson.topic == "fans":
        playing = state.phase is Phase.CHOOSING
        state.browser = _browser(lesson.words, sitting, playing=playing, after_hand=not playing)
    else:
        state.page, state.page_top = draw_guide(), 0


def lesson_in_lines(lesson: Lesson, sitting: Sitting, *, after_hand: bool, glyphs: bool) -> Drawing:
    if lesson.topic == "coach":
        return line(_coach(lesson.words, sitting))
    if lesson.topic == "guide":
        return draw_guide()
    browser = _browser(lesson.words, sitting, playing=True, after_hand=after_hand)
    if browser.shelf is Shelf.ALL:
        return draw_fans(sitting.view.book)
    return draw_in_lines(browser, glyphs)


def _coach(words: str, sitting: Sitting) -> str:
    """Turn the coach on or off, or ask it about a throw."""
    if words in ("", "on", "off"):
        sitting.coaching = words == "on" if words else not sitting.coaching
        return f"The coach is {'on' if sitting.coaching else 'off'}"
    throw = named_throw(words, sitting.view)
    if throw not in sitting.view.legal:
        raise Refusal("Ask the coach about a tile that you hold, by its number or name")
    return what_if(sitting.view, throw.kind)


def _browser(words: str, sitting: Sitting, *, playing: bool, after_hand: bool) -> FanBrowser:
    asked = _SHELVES.get(words)
    shelf = asked or (Shelf.SCORED if after_hand else Shelf.COMMON)
    browser = FanBrowser(sitting.view, sitting.coaching and playing, shelf, "" if asked else words)
    if asked and browser.shelf is not asked:
        raise Refusal(_EMPTY[asked])
    return browser
