"""What `coach` and `fans` do with the words typed after them."""

from mahjong_rules import MINIMUM
from mahjong_terminal._fans.browser import FanBrowser, Shelf
from mahjong_terminal._play.commands import Refusal, named_discard
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._words.coach import what_if

_SHELVES = {"last": Shelf.SCORED, "common": Shelf.COMMON, "all": Shelf.ALL, "mine": Shelf.NEAR}
_EMPTY = {
    Shelf.SCORED: "No fans were just scored",
    Shelf.NEAR: f"The coach is off, or has found no way to {MINIMUM} points",
}


def ask_coach(words: str, sitting: Sitting) -> str:
    """Turn the coach on or off, or ask it about a throw."""
    if words in ("", "on", "off"):
        sitting.coaching = words == "on" if words else not sitting.coaching
        return f"The coach is {'on' if sitting.coaching else 'off'}"
    discard = named_discard(words, sitting.view)
    if discard not in sitting.view.legal:
        raise Refusal("Ask the coach about a tile that you hold, by its number or name")
    return what_if(sitting.view, discard.kind)


def open_fans(words: str, sitting: Sitting, *, playing: bool, after_hand: bool) -> FanBrowser:
    """Open the browser on a shelf or a search. Only a hand that is `playing` has ways to show."""
    asked = _SHELVES.get(words)
    shelf = asked or (Shelf.SCORED if after_hand else Shelf.COMMON)
    browser = FanBrowser(sitting.view, sitting.coaching and playing, shelf, "" if asked else words)
    if asked and browser.shelf is not asked:
        raise Refusal(_EMPTY[asked])
    return browser
