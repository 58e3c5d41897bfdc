"""What the full screen is doing: changed by `_controls`, and drawn by `_frames`."""

from dataclasses import dataclass
from enum import Enum, auto

from mahjong_terminal._drawing import Drawing
from mahjong_terminal._fan_browser import FanBrowser
from mahjong_terminal._review.keys import ReviewKeys


class Phase(Enum):
    MOVING = auto()  # moves are being shown, and no key answers anything
    CHOOSING = auto()
    HAND_END = auto()
    STANDINGS = auto()
    OVER = auto()


@dataclass
class State:
    picking: bool | None = None
    """Whether throws are pointed at or typed. None until that is chosen."""
    phase: Phase = Phase.MOVING
    cursor: int | None = None
    typed: str = ""
    note: str = ""
    listing_keys: bool = False
    browser: FanBrowser | None = None
    review: ReviewKeys | None = None
    page: Drawing | None = None
    page_top: int = 0
    page_rows: int = 1
    """How many of the page's rows the latest frame had room for."""
