"""Walk a castle with the arrow keys. Locked rooms are passed over until you find the key."""

import contextlib
import curses
import sys

import steer

COLUMNS, ROWS = 6, 4
ROOMS = {  # x, y, width and height, in squares of the plan
    "Tower": (0, 0, 1, 2),
    "Chapel": (1, 0, 2, 1),
    "Vault": (3, 0, 1, 1),
    "Library": (4, 0, 2, 1),
    "Great hall": (1, 1, 5, 1),
    "Inner ward": (0, 2, 3, 1),
    "Cell": (3, 2, 1, 1),
    "Pantry": (4, 2, 1, 1),
    "Garden": (5, 2, 1, 2),
    "Gate": (0, 3, 2, 1),
    "Stable": (2, 3, 3, 1),
}
NAMES = list(ROOMS)
LOCKED = {"Vault", "Cell"}
KEY_ROOM = "Tower"
SMALLEST_SQUARE = (8, 3)  # room for a frame round a name
KEYS = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
}


def lay_out(screen):
    """Return each room's box in screen cells, or no boxes if the window is too small."""
    lines, columns = screen.getmaxyx()
    wide, tall = columns // COLUMNS, (lines - 1) // ROWS  # the last line is for the status
    if wide < SMALLEST_SQUARE[0] or tall < SMALLEST_SQUARE[1]:
        return []
    return [(x * wide, y * tall, w * wide, h * tall) for x, y, w, h in ROOMS.values()]


def as_seen(boxes):
    """Double y, because a terminal's cells are about twice as tall as wide."""
    return [(x, 2 * y, width, 2 * height) for x, y, width, height in boxes]


def draw(screen, boxes, at, locked):
    screen.erase()
    for index, (x, y, width, height) in enumerate(boxes):
        name = NAMES[index]
        room = screen.derwin(height, width, y, x)
        if name in locked:
            room.bkgd(".", curses.A_DIM)
        else:
            room.bkgd(" ", curses.A_REVERSE if index == at else curses.A_NORMAL)
            room.box()
        room.addstr(height // 2, (width - len(name)) // 2, name)
    goal = f"The key is in the {KEY_ROOM}." if locked else "You have the key."
    status = f"{NAMES[at]}. {goal} q quits." if boxes else "Window too small. q quits."
    lines, columns = screen.getmaxyx()
    with contextlib.suppress(curses.error):  # raised on filling the bottom right cell
        screen.addnstr(lines - 1, 0, status, columns)


def play(screen):
    with contextlib.suppress(curses.error):  # not every terminal can hide its cursor
        curses.curs_set(0)
    screen.timeout(200)  # else a resize or Ctrl-C that comes mid-frame waits for the next key
    locked = set(LOCKED)
    boxes = lay_out(screen)
    cursor = steer.Cursor(as_seen(boxes), NAMES.index("Gate"), skip=lambda i: NAMES[i] in locked)
    while True:
        draw(screen, boxes, cursor.at, locked)
        key = screen.getch()
        if key == ord("q"):
            return
        if key == curses.KEY_RESIZE:
            boxes = lay_out(screen)
            cursor.points = as_seen(boxes)
        elif direction := steer.way(KEYS.get(key)):
            cursor.move(*direction)
            if NAMES[cursor.at] == KEY_ROOM:
                locked.clear()


if __name__ == "__main__":
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        sys.exit("board.py needs a terminal")
    with contextlib.suppress(KeyboardInterrupt):
        curses.wrapper(play)
