"""Keys, the mouse and resizes through `keysource`, with odd names and seeds.

The first byte chooses a position and the look. Then come a name and a seed, each ended by a NUL,
and then the keys: see `reports`.
"""

import io
import re

import wcwidth
from _tables import POSITIONS, check_is_text

from sittings import DOWN, LEFT, RIGHT, UP, click, resize, sit

MOST_KEYS = 40
CLICK, WHEEL_UP, WHEEL_DOWN, RESIZE = range(16, 20)  # each takes two more bytes
NAMED = [UP, DOWN, LEFT, RIGHT, "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~", "\x1b[Z", "麻", "\u0301"]
FIRST_NAMED = 128

SEEDS = [
    bytes([choice]) + b"Ada\0evening\0" + keys
    for choice, keys in [
        (0, b"\x82\x8314h?c\r\x80\x80\x82\x81\x1b\x13\x78\x28\r\x11\x64\x19\x13\x20\x0a\r"),
        (9, b"chow 3\r\x10\x02\x11\x10\x02\x11\x80\x10\x1d\x05tguide\r \x81\r1\r"),
        (17, b"\x13\x78\x28h\r\x10\x03\x25\r\x13\x28\x0cfans 8\r\x1b\x1b"),
        (2, b"k5kk\r\rs\r"),
        (35, b"\r\r\rr\rs\x83o\r\x82\r\x84\x85\x1b\x1bq\r"),
        (3, b"wf\t\t\x81/pung\x7f\r\x86\x12\x05\x05\x10\x14\x00\rs\rr\x83\x13\x78\x28o\x1bq\r"),
        (68, b"pass\rr\r\x83\r\x13\x32\x0e\x10\x02\x02o\x1b\x1b\x1b\r\r"),
        (4, b"pass\rr\x12\x05\x02\x10\x05\x02\x10\x03\x15\x10\x03\x15\x11\x01\x01\x81o\x87"),
        (3, b"1\r\rr\x83\r12\x10\x02\x11\x10\x02\x11\x12\x01\x01\x1b\x80s"),
        (5, b"w\x13\x50\x10g\x13\x14\x04 \x87q"),
        (6, b"k\x80\x83\x83\x1b\r\r\r"),
        (7, b"f\t\t\x81\x13\x24\x0c\x85\x1b\x13\x78\x28\x82\x82"),
    ]
] + ["\x00麻雀\x1b[2J\u202e🐉e\u0301\0\x9b夜\0\r\r".encode()]


def reports(data):
    """Yield what a terminal would send. Most bytes are themselves."""
    rest = iter(data)
    for byte in rest:
        if CLICK <= byte <= RESIZE:
            x, y = next(rest, 0) % 140, next(rest, 0) % 48
            button = {CLICK: 0, WHEEL_UP: 64, WHEEL_DOWN: 65}.get(byte)
            yield resize(x, y) if byte == RESIZE else click(x, y, button)
        elif 0 <= byte - FIRST_NAMED < len(NAMED):
            yield NAMED[byte - FIRST_NAMED]
        elif byte != 3:  # Ctrl-C interrupts
            yield chr(byte)


class Screen(io.StringIO):
    """Checks the frame on show whenever it is asked for a key."""

    def __init__(self, keys):
        super().__init__()
        self.keys, self.frame, self.sizes = iter(keys), "", {(24, 80)}
        self.sizes.update((int(y), int(x)) for y, x in re.findall("8;([0-9]+);([0-9]+)t", keys))

    def write(self, text):
        check_is_text(text)
        self.frame = text

    def key(self):
        if rows := self.frame.splitlines():
            widest = max(map(wcwidth.wcswidth, rows))
            assert any(len(rows) == y and widest <= x for y, x in self.sizes), self.frame
        self.frame = ""
        return next(self.keys, None)


def check(data):
    choice, (name, seed, keys) = sum(data[:1]), (*data[1:].split(b"\0", 2), b"", b"")[:3]
    hand, wall, turn = POSITIONS[choice % len(POSITIONS)]
    glyphs, ascii, green, no_coach = (bool(choice >> bit & 1) for bit in range(3, 7))
    name, seed = (text.decode("utf-8", "surrogateescape") for text in (name, seed))
    screen = Screen("".join(list(reports(keys))[:MOST_KEYS]))
    try:
        sit(
            hand,
            wall,
            turn=turn,
            hands=1 + choice // 128,
            names=[name or "You"] * 4,
            seed=seed,
            book="green" if green else "chinese",
            glyphs=glyphs,
            ascii=ascii,
            coach=not no_coach,
            stdout=screen,
            keysource=screen.key,
        )
    except ValueError as error:
        if not re.match("names |a seed ", str(error)):
            raise
