"""Games from written positions, played through `Terminal` with no terminal."""

import io
import re
import sys
from pathlib import Path

import shanten
from mahjong_rules import TILE_NAMES, Discarded, Game, Position
from mahjong_terminal import Terminal

COMMAND = [sys.executable, "-m", "mahjong_terminal"]
SAMPLE = Path(__file__).with_name("three-hands.jsonl")  # a finished game, from seat 1
LEFT, RIGHT = "\x1b[D", "\x1b[C"
UP, DOWN = "\x1b[A", "\x1b[B"
LOOSE = "1m 9m 2p 8p 1s 9s 2s 8s E S W N R"
WALL = "5p 6p 4s 5s 6s 4p 5p 6p 4s"


class Tty(io.StringIO):
    """Passes for a keyboard or a screen, but has no descriptor."""

    def isatty(self):
        return True


class Thrower:
    """A bot that throws what it draws, and claims nothing."""

    def choose(self, view):
        return next((m for m in view.legal if getattr(m, "kind", 0) == view.drawn), view.legal[-1])


def sit(hand, wall=WALL, *, turn=0, hands=1, **options):
    """Seat 0 holds `hand`. The others hold loose tiles, and throw the wall's."""
    screen = options.setdefault("stdout", io.StringIO())
    terminal = Terminal(**{"seed": "written"} | options)
    position = Position([hand, LOOSE, LOOSE, LOOSE], wall, turn=turn)
    terminal.game = Game("written", hands, position=position, book=terminal.game.view(0).book)
    terminal.bots.update(dict.fromkeys(terminal.bots, Thrower()))
    terminal.start()
    return terminal, screen.getvalue()


def in_lines(hand, typed, wall=WALL, **options):
    """Return the terminal, and what was written before the first prompt and after each."""
    terminal, written = sit(hand, wall, stdin=io.StringIO(typed), **options)
    return terminal, written.split("\n> \n")


def with_keys(hand, keys, wall=WALL, **options):
    """Return the terminal, and the frame that was shown before each key as a list of rows."""
    source = iter(keys)
    terminal, written = sit(hand, wall, keysource=lambda: next(source, None), **options)
    rows = written.splitlines()
    return terminal, [rows[at : at + 24] for at in range(0, len(rows) - 23, 24)]


def click(x, y, button=0):
    return f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m"


def resize(columns, rows):
    return f"\x1b[8;{rows};{columns}t"


def early(hand, first):
    """Return a wall that begins with these tiles and goes on with all the rest."""
    used = shanten.parse(
        f"{hand} {first} {LOOSE} {LOOSE} {LOOSE}".replace("[", "").replace("]", " ")
    )
    return " ".join([first, *(TILE_NAMES[k] for k in range(34) for _ in range(4 - used[k]))])


def thrown(terminal):
    mine = (e for e in terminal.game.events if isinstance(e, Discarded) and e.seat == 0)
    return [TILE_NAMES[event.kind] for event in mine]


def melded(terminal):
    return [" ".join(TILE_NAMES[t] for t in meld.tiles) for meld in terminal.game.view(0).melds]


def chips(text):
    """Return the names of the tiles that are drawn as chips."""
    return re.findall(r"\[(\w\w?) ?\]", text)
