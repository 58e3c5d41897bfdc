"""Click to move through a maze. Right-click, or press space, to build or break a wall."""

import contextlib
import curses
import random
import sys
import time

import route

SPEED = 18  # tiles a second
FRAME_MS = 16
TILE_COLUMNS = 2  # so that a tile looks square
MUD = 5  # what it costs to step in
MUD_CHANCE = LOOP_CHANCE = 0.1
ARROWS = {
    curses.KEY_UP: (0, -1),
    curses.KEY_DOWN: (0, 1),
    curses.KEY_LEFT: (-1, 0),
    curses.KEY_RIGHT: (1, 0),
}
HELP = "Click or Enter: go. Right-click or space: wall. q quits."


def dig_maze(width, height, rng):
    """Return a maze with a few loops and some mud. Its sides must be odd."""
    grid = route.Grid(["#" * width] * height)
    grid[1, 1] = 1
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        onward = [(x + 2 * dx, y + 2 * dy) for dx, dy in ARROWS.values()]
        onward = [(u, v) for u, v in onward if 0 < u < width and 0 < v < height]
        fresh = [tile for tile in onward if not grid[tile]]
        if fresh or (onward and rng.random() < LOOP_CHANCE):
            u, v = rng.choice(fresh or onward)
            grid[u, v] = 1
            grid[(x + u) // 2, (y + v) // 2] = MUD if rng.random() < MUD_CHANCE else 1
        trail = [*trail, (u, v)] if fresh else trail[:-1]
    return grid


def draw(screen, grid, at, way, pointer):
    screen.erase()
    width, height = grid.size
    marks = {(int(x), int(y)): ". " for x, y in way} | {(int(at[0]), int(at[1])): "@ "}
    status = "Walking." if way else f"At {int(at[0])},{int(at[1])}."
    with contextlib.suppress(curses.error):  # the window may have shrunk
        for y in range(height):
            for x in range(width):
                text = marks.get((x, y), "~~" if grid[x, y] == MUD else "  ")
                screen.addstr(y, TILE_COLUMNS * x, text, 0 if grid[x, y] else curses.A_REVERSE)
        screen.addstr(height, 0, f"{status:11}{HELP}")
        screen.move(pointer[1], TILE_COLUMNS * pointer[0])


def read_key(screen, grid, pointer):
    """Return the key, with a click as the key that does the same, and where the pointer now is."""
    key = screen.getch()
    dx, dy = ARROWS.get(key, (0, 0))
    x, y = pointer[0] + dx, pointer[1] + dy
    if key == curses.KEY_MOUSE:
        with contextlib.suppress(curses.error):
            _, column, y, _, buttons = curses.getmouse()
            x = column // TILE_COLUMNS
            if buttons & (curses.BUTTON1_PRESSED | curses.BUTTON3_PRESSED):
                key = ord("\n" if buttons & curses.BUTTON1_PRESSED else " ")
    width, height = grid.size
    return key, (min(max(x, 0), width - 1), min(max(y, 0), height - 1))


def play(screen):
    curses.mousemask(curses.BUTTON1_PRESSED | curses.BUTTON3_PRESSED)
    curses.mouseinterval(0)
    screen.timeout(FRAME_MS)
    lines, columns = screen.getmaxyx()
    width, height = (max(3, (side - 1) | 1) for side in (columns // TILE_COLUMNS - 1, lines - 2))
    grid = dig_maze(width, height, random.Random())
    at, way, pointer, then = (1.5, 1.5), [], (1, 1), time.monotonic()
    while True:
        draw(screen, grid, at, way, pointer)
        key, pointer = read_key(screen, grid, pointer)
        if key == ord("q"):
            return
        if key == ord("\n"):
            way = route.to(grid, at, (pointer[0] + 0.5, pointer[1] + 0.5), closest=True)
        elif key == ord(" "):
            grid[pointer] = not grid[pointer]
            if way:
                way = route.to(grid, at, route.goal(way), closest=True)
        now = time.monotonic()
        slowness = grid[int(at[0]), int(at[1])] or 1
        at, way = route.advance(way, at, SPEED / slowness * (now - then))
        then = now


if __name__ == "__main__":
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        sys.exit("maze.py needs a terminal")
    with contextlib.suppress(KeyboardInterrupt):
        curses.wrapper(play)
