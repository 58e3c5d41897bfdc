"""The fan browser as it is drawn: a list over the chosen fan's entry, or the same in lines."""

from mahjong_rules import MINIMUM, TILE_NAMES, Discard, Fan, Pass, Score
from mahjong_terminal._drawing.canvas import (
    ROOM,
    WIDTH,
    Drawing,
    beside,
    blank,
    fill,
    fitting,
    indented,
    line,
    paragraph,
    phrase,
    placed,
    put,
    sections,
    stacked,
)
from mahjong_terminal._drawing.key_line import keys_within
from mahjong_terminal._drawing.palette import GOLD, QUIET, STRONG, TEXT, WARNING, Ground
from mahjong_terminal._drawing.places import Item, Tab
from mahjong_terminal._drawing.tiles import CURSOR, groups_within, tile_art
from mahjong_terminal._fans.browser import FanBrowser, Shelf, is_leading
from mahjong_terminal._fans.listing import draw_fans, example_of
from mahjong_terminal._words.choices import command_for, how_far
from mahjong_terminal._words.ranking import nearest_ways
from mahjong_terminal._words.ways import aim, away, fan_sum, needs, rising

_NAME_WIDTH = 33
_ENTRY_ROWS = 11  # the most that an entry takes at full width
_OTHER_ROWS = 3  # the title, the rule and the keys
_TALLEST = 40
_INDENT = 3  # of an entry, in lines
_HEADINGS = {
    Shelf.SCORED: "The fans just scored",
    Shelf.COMMON: "The fans that win most often",
    Shelf.NEAR: f"Your hand's nearest ways to {MINIMUM} points",
}


def fans_listed(size: tuple[int, int]) -> int:
    """Return how many rows the list gets: what an entry leaves, but at least a fifth."""
    rows = min(size[1], _TALLEST)
    return max(1, rows // 5, rows - _ENTRY_ROWS - _OTHER_ROWS)


def draw_browser(browser: FanBrowser, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw the browser within `size`. Short of room, the list shrinks and tiles become chips."""
    columns, rows = min(size[0], WIDTH), min(size[1], _TALLEST)
    canvas, fans, room = blank(columns, rows, Ground.PANEL), browser.fans, max(1, columns - 2)
    listed = fans_listed(size)
    fill(canvas, Ground.WOOD, [0])
    put(canvas, 1, 0, _title(browser, room))
    top = browser.first_listed(listed)
    for at, fan in list(enumerate(fans))[top : top + listed]:
        chosen = at == browser.at
        marker = line((">", CURSOR) if chosen else " ")
        row = beside([marker, _row(browser, fan, chosen=chosen)], gap=1)
        put(canvas, 1, 1 + at - top, placed(row, Item(at)))
    if fans:
        count = f" {browser.at + 1} of {len(fans)} ".center(room, "─")
        put(canvas, 1, 1 + listed, line((count, QUIET)))
        put(canvas, 1, 2 + listed, _entry(browser, fans[browser.at], room, glyphs))
    else:
        put(canvas, 1, 2, _nothing_found(room))
    fill(canvas, Ground.PANEL, [rows - 1])
    put(canvas, 1, rows - 1, _keys(browser, room))
    return canvas


def draw_in_lines(browser: FanBrowser, glyphs: bool) -> Drawing:
    """Draw what a search finds in full, or a shelf with a row and an example for each fan."""
    room, fans = ROOM - _INDENT, browser.fans
    if browser.shelf is Shelf.ALL:
        return draw_fans(browser.view.book)
    if not fans:
        return indented(_nothing_found(ROOM), 1)
    if browser.query or browser.shelf is Shelf.SCORED:
        parts = [(_row(browser, fan), _entry(browser, fan, room, glyphs)) for fan in fans]
        body = sections(stacked([row, indented(entry, _INDENT)]) for row, entry in parts)
    else:
        shown = [fan for fan in fans if is_leading(fan) or browser.shelf is Shelf.NEAR]
        body = stacked(_row_with_example(browser, fan, room, glyphs) for fan in shown)
    if browser.query:
        return indented(body, 1)
    more = "Type fans and a name for more; or fans common, fans all, fans last, fans mine."
    return indented(stacked([line((_HEADINGS[browser.shelf], GOLD)), body, line((more, QUIET))]), 1)


def _title(browser: FanBrowser, room: int) -> Drawing:
    if browser.typing or browser.query:
        return line(("Fans", STRONG), f"  /{browser.query}", ("_" * browser.typing, GOLD))
    current = line((f"[{browser.shelf.value}]", GOLD))
    tabs = (
        current if shelf is browser.shelf else placed(line(f" {shelf.value} "), Tab(at))
        for at, shelf in enumerate(browser.shelves)
    )
    name = line(("Fans", STRONG))
    return fitting(room, beside([name, *tabs], gap=2), beside([name, current], gap=2))


def _keys(browser: FanBrowser, room: int) -> Drawing:
    choose = "↑↓", "choose"
    if browser.typing:
        keys = [choose, ("Return", "done"), ("Esc", "clear")]
    else:
        leave = "Esc", "clear" if browser.query else "back"
        keys = [choose, ("/", "search"), ("Tab", "next list"), leave]
    return keys_within(room, keys)


def _nothing_found(room: int) -> Drawing:
    advice = "No fan matches: try part of a name, as in straight, or its points."
    return paragraph(advice, room, WARNING)


def _row(browser: FanBrowser, fan: Fan, *, chosen: bool = True) -> Drawing:
    share = f"{fan.frequency:.0%}" if fan.frequency >= 0.01 else "<1%"
    ways = nearest_ways(browser.view) if browser.coaching else {}
    return line(
        (f"{fan.points:2} ", GOLD),
        (f"{fan.name:<{_NAME_WIDTH}}", STRONG if chosen else TEXT),
        (f"{share:>4} of wins", QUIET),
        f"   your hand: {how_far(away(ways[fan.name][1]))}" if fan.name in ways else "",
    )


def _row_with_example(browser: FanBrowser, fan: Fan, room: int, glyphs: bool) -> Drawing:
    _, example = example_of(fan, browser.view.book)
    return stacked([_row(browser, fan), indented(_example_art(example, room, glyphs), _INDENT)])


def _entry(browser: FanBrowser, fan: Fan, room: int, glyphs: bool) -> Drawing:
    """Draw what a fan needs, a hand that has it, and the way there from this hand."""
    _, example = example_of(fan, browser.view.book)
    rows = [
        paragraph(fan.description, room, STRONG),
        _example_art(example, room, glyphs),
        paragraph(f"{example.total} points: {fan_sum(example.lines)}", room, QUIET),
        *_way_there(browser, fan, room),
    ]
    if fan.excludes:
        excluded = f"Not counted with it: {', '.join(fan.excludes)}"
        rows.append(paragraph(excluded, room, QUIET))
    return stacked(rows)


def _example_art(example: Score, room: int, glyphs: bool) -> Drawing:
    """Draw a hand group by group: in boxes at full width, and else in chips."""
    if room < ROOM:
        return groups_within(room, rising(example.reading), glyphs)
    groups = [beside(tile_art(tile, glyphs=glyphs) for tile in g) for g in rising(example.reading)]
    return fitting(room, beside(groups, gap=2), beside(groups, gap=1))


def _way_there(browser: FanBrowser, fan: Fan, room: int) -> list[Drawing]:
    if not browser.coaching or fan.name not in (ways := nearest_ways(browser.view)):
        return []
    prospect, way = ways[fan.name]
    first = ""
    if prospect.move != Pass():
        first = command_for(browser.view, prospect.move)
        first += f", throw {TILE_NAMES[prospect.then.kind]}" if prospect.then else ""
        first += " and it is " if isinstance(prospect.move, Discard) else ", and it is "
    label = ("your hand: ", GOLD)
    said = fitting(room, phrase(label, first, needs(way)), phrase(first, needs(way)))
    return [said, aim(way, room)]
