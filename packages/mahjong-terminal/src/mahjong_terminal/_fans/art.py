"""The fan browser as it is drawn: a list over the chosen fan's entry, or the same in lines."""

from collections.abc import Iterable

from mahjong_rules import MINIMUM, TILE_NAMES, Discard, Fan, Pass
from mahjong_terminal._calculators.answer import Look
from mahjong_terminal._calculators.art import grouped_chips, sections
from mahjong_terminal._calculators.fans import example_of
from mahjong_terminal._drawing.canvas import (
    WIDTH,
    Drawing,
    beside,
    blank,
    fill,
    indented,
    line,
    paragraph,
    placed,
    put,
    stacked,
)
from mahjong_terminal._drawing.key_line import keys_within
from mahjong_terminal._drawing.palette import GOLD, QUIET, STRONG, TEXT, WARNING, Ground
from mahjong_terminal._drawing.places import Item, Tab
from mahjong_terminal._drawing.tiles import CURSOR, tile_art
from mahjong_terminal._fans.browser import FanBrowser, Shelf, is_leading
from mahjong_terminal._words.choices import command_for, how_far
from mahjong_terminal._words.prospects import (
    ROOM,
    aim,
    away,
    fan_sum,
    fitting,
    needs,
    phrase,
    rising,
)
from mahjong_terminal._words.ranking import nearest_ways

_NAME_WIDTH = 33
_ENTRY_ROWS = 11  # the most that an entry takes at full width
_TALLEST = 40
_HEADINGS = {
    Shelf.SCORED: "The fans just scored",
    Shelf.COMMON: "The fans that win most often",
    Shelf.NEAR: f"Your hand's nearest ways to {MINIMUM} points",
}


def fans_listed(size: tuple[int, int]) -> int:
    rows = min(size[1], _TALLEST)
    return max(1, rows // 5, rows - _ENTRY_ROWS - 3)


def draw_browser(browser: FanBrowser, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw the browser within `size`. Short of room, the list shrinks and tiles become chips."""
    columns, rows = min(size[0], WIDTH), min(size[1], _TALLEST)
    canvas, fans, room = blank(columns, rows), browser.fans, max(1, columns - 2)
    listed = fans_listed(size)
    fill(canvas, Ground.PANEL, range(rows))
    fill(canvas, Ground.WOOD, [0])
    put(canvas, 1, 0, _title(browser, room))
    top = browser.first_listed(listed)
    for place, fan in list(enumerate(fans))[top : top + listed]:
        chosen = place == browser.at
        marker = line((">", CURSOR) if chosen else " ")
        row = beside([marker, _row(browser, fan, chosen=chosen)], gap=1)
        put(canvas, 1, 1 + place - top, placed(row, Item(place)))
    if fans:
        place_in_list = f" {browser.at + 1} of {len(fans)} ".center(room, "─")
        put(canvas, 1, 1 + listed, line((place_in_list, QUIET)))
        look = Look(room, glyphs, ascii=False)
        put(canvas, 1, 2 + listed, _entry(browser, fans[browser.at], look, boxes=room == ROOM))
    else:
        put(canvas, 1, 2, _nothing_found(room))
    fill(canvas, Ground.PANEL, [rows - 1])
    put(canvas, 1, rows - 1, _keys(browser, room))
    return canvas


def draw_in_lines(browser: FanBrowser, glyphs: bool) -> Drawing:
    """Draw what a search finds in full, or a shelf with a row and an example for each fan."""
    look, fans = Look(ROOM - 3, glyphs, ascii=False), browser.fans
    if not fans:
        return indented(_nothing_found(ROOM), 1)
    if browser.query or browser.shelf is Shelf.SCORED:
        parts = [(_row(browser, fan), _entry(browser, fan, look, boxes=False)) for fan in fans]
        body = sections(stacked([row, indented(entry, 3)]) for row, entry in parts)
    else:
        shown = [fan for fan in fans if is_leading(fan) or browser.shelf is Shelf.NEAR]
        readings = (example_of(fan, browser.view.book)[1].reading for fan in shown)
        examples = (grouped_chips(rising(reading), look) for reading in readings)
        pairs = zip(shown, examples, strict=True)
        body = stacked(stacked([_row(browser, fan), indented(chips, 3)]) for fan, chips in pairs)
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
    way = nearest_ways(browser.view).get(fan.name) if browser.coaching else None
    return line(
        (f"{fan.points:2} ", GOLD),
        (f"{fan.name:<{_NAME_WIDTH}}", STRONG if chosen else TEXT),
        (f"{share:>4} of wins", QUIET),
        f"   your hand: {how_far(away(way[1]))}" if way else "",
    )


def _entry(browser: FanBrowser, fan: Fan, look: Look, *, boxes: bool) -> Drawing:
    """Draw what a fan needs, a hand that has it, and the way there from this hand."""
    _, example = example_of(fan, browser.view.book)
    rows = [
        paragraph(fan.description, look.room, STRONG),
        (_boxes if boxes else grouped_chips)(rising(example.reading), look),
        paragraph(f"{example.total} points: {fan_sum(example.lines)}", look.room, QUIET),
        *_way_there(browser, fan, look.room),
    ]
    if fan.excludes:
        excluded = f"Not counted with it: {', '.join(fan.excludes)}"
        rows.append(paragraph(excluded, look.room, QUIET))
    return stacked(rows)


def _boxes(groups: Iterable[Iterable[int]], look: Look) -> Drawing:
    sets = [beside(tile_art(tile, glyphs=look.glyphs) for tile in group) for group in groups]
    return fitting(look.room, beside(sets, gap=2), beside(sets, gap=1))


def _way_there(browser: FanBrowser, fan: Fan, room: int) -> list[Drawing]:
    if not browser.coaching or fan.name not in (ways := nearest_ways(browser.view)):
        return []
    prospect, target = ways[fan.name]
    first = ""
    if prospect.move != Pass():
        first = command_for(browser.view, prospect.move)
        first += f", throw {TILE_NAMES[prospect.then.kind]}" if prospect.then else ""
        first += " and it is " if isinstance(prospect.move, Discard) else ", and it is "
    label = ("your hand: ", GOLD)
    said = fitting(room, phrase(label, first, needs(target)), phrase(first, needs(target)))
    return [said, aim(target, room)]
