"""The full screen's state machine, driven by a test as a terminal would drive it."""

import re

from mahjong_rules import Bot, Game, Position
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._screen.controls import Controls
from mahjong_terminal._screen.driving import MousePress, press_mouse
from mahjong_terminal._screen.state import State
from sittings import LOOSE, WALL, Thrower

HAND = "23467m77p337sEGG"

WIDE, COMPACT = (120, 40), (80, 24)


class Screen:
    """Seat 0's, from a written position."""

    def __init__(self, size, hand=HAND, wall=WALL, *, turn=0, pace=0, auto=False):
        self.game = Game("written", 2, position=Position([hand, *[LOOSE] * 3], wall, turn=turn))
        bots = dict.fromkeys(range(not auto, 4), Thrower())
        sitting = Sitting(self.game, 0, ["You", "Ada", "Bram", "Cho"], bots, Bot(3))
        sitting.coaching = True
        self.size, self.controls = size, Controls(sitting, State(picking=True), pace=pace)
        if not auto:
            self.controls.skip_to_question()

    @property
    def text(self):
        return str(self.controls.draw(self.size))

    def find(self, words):
        return [
            (found.start(), y)
            for y, row in enumerate(self.text.splitlines())
            for found in re.finditer(re.escape(words), row)
        ]

    def press(self, *keys):
        for key in keys:
            self.controls.press(key)
            self.controls.skip_to_question()

    def click(self, words, button=1):
        press = MousePress(button, *self.find(words)[-1])
        press_mouse(self.controls, self.controls.draw(self.size), press)
        self.controls.skip_to_question()

    def made(self, kind):
        return [event for event in self.game.events if isinstance(event, kind) and not event.seat]
