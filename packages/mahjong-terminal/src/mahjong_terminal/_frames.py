"""The full screen as a whole: a drawing, with the notes, keys and prompt, fitted to a size."""

from mahjong_rules import MINIMUM, View, Win
from mahjong_terminal._choice_art import PROMPT_COLUMN, TEXT_ROWS, note_column, put_answers
from mahjong_terminal._choices import declarations, kongs, one_of
from mahjong_terminal._drawing import (
    HEIGHT,
    WIDTH,
    Drawing,
    blank,
    centred,
    fill,
    key_line,
    line,
    put,
    rows_of,
    stacked,
)
from mahjong_terminal._end_art import draw_hand_end
from mahjong_terminal._fan_art import draw_browser
from mahjong_terminal._narration import headline
from mahjong_terminal._pages import AWAY
from mahjong_terminal._palette import GOLD, QUIET, STRONG, Ground
from mahjong_terminal._rack import rack_order
from mahjong_terminal._review.frames import draw_review
from mahjong_terminal._sitting import Sitting
from mahjong_terminal._state import Phase, State
from mahjong_terminal._table_art import draw_table, recent_moves
from mahjong_terminal._text import cells, cut, width, wrap
from mahjong_terminal._tile_art import CURSOR, in_rows, tile_chip

_TOO_SMALL = f"table needs {WIDTH}x{HEIGHT}"
_FEW_KEYS = "h hint, f fans, k kong, w win"
_SMALLEST = 30, 8
_RESULTS = Phase.HAND_END, Phase.STANDINGS
_KEY_LIST = stacked(
    [
        key_line(
            ("1-14", "go to a tile"),
            ("k", "kong"),
            ("w", "win"),
            ("c", "coach on or off"),
            ("t", "type from now on"),
        ),
        key_line(("? or g", "the guide: how to play"), ("r", "review last hand"), ("s", "scores")),
        line((f"{AWAY} A win needs {MINIMUM} points.", QUIET)),
    ]
)


def draw_frame(sitting: Sitting, state: State, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw exactly `size` cells. A larger screen centres the table, and a smaller one gives way."""
    columns, rows = size
    view = sitting.view_to_watch if state.phase is Phase.MOVING else sitting.view
    if state.browser:
        content = draw_browser(state.browser, size, glyphs)
    elif state.review:
        content = draw_review(state.review, size, glyphs)
    elif state.page:
        content = _page(state, state.page, min(rows, HEIGHT))
    else:
        content = _without_empty_rows(_full(view, sitting, state, glyphs), HEIGHT - rows)
        if columns < WIDTH or rows < content.height:
            content = _small(view, sitting, state, size, glyphs)
    return centred(content, size)


def _full(view: View, sitting: Sitting, state: State, glyphs: bool) -> Drawing:
    if state.phase in _RESULTS:
        standings = state.phase is Phase.STANDINGS
        canvas = draw_hand_end(view, sitting.names, standings=standings, glyphs=glyphs)
    else:
        canvas = draw_table(
            view, sitting.names, cursor=state.cursor, coach=sitting.coaching, glyphs=glyphs
        )
    if view.legal and view.offer:
        _put_claim_note(canvas, view, state.note, glyphs)
        put(canvas, PROMPT_COLUMN, TEXT_ROWS[-1], _prompt(state, WIDTH - 1 - PROMPT_COLUMN))
    else:
        note = _note(view, state, sitting.seed_note)
        if state.phase is Phase.CHOOSING:  # over the coach's remarks
            fill(canvas, Ground.PANEL, TEXT_ROWS[-1 - note.height :])
        put(canvas, 1, TEXT_ROWS[-1] - note.height, note)
        put(canvas, 1, TEXT_ROWS[-1], _bottom_line(view, sitting, state, WIDTH - 2))
    return canvas


def _note(view: View, state: State, seed_note: str) -> Drawing:
    if state.listing_keys:
        return _KEY_LIST
    note = state.note
    if not note and state.cursor is None:
        note = declarations(view)
    elif not note and Win() in view.legal:
        note = "You can win: press w"
    if not note and not view.results and not view.players[view.seat].pool:
        how = "Type guide" if state.cursor is None else "Press g for the guide"
        note = f"{seed_note}. New to mahjong? {how}" if view.legal else seed_note  # until a throw
    return _wrapped(note, WIDTH - 2, rows=2)


def _wrapped(text: str, room: int, rows: int) -> Drawing:
    parts = wrap(text, room)
    if len(parts) > rows:
        parts[rows - 1] = cut(parts[rows - 1], room - 3) + "..."
    return stacked(line((part, STRONG)) for part in parts[:rows])


def _put_claim_note(canvas: Drawing, view: View, note: str, glyphs: bool) -> None:
    """A note takes a free row, or else the text left of the prompt or right of the answers."""
    if note and len(view.legal) < len(TEXT_ROWS) and width(note) <= WIDTH - 2:
        put(canvas, 1, TEXT_ROWS[-2], line((note, STRONG)))
    elif width(note) > PROMPT_COLUMN - 2:
        x = note_column(view)
        fill(canvas, Ground.PANEL, TEXT_ROWS)
        put_answers(canvas, view, coach=False, glyphs=glyphs)
        put(canvas, x, TEXT_ROWS[0], _wrapped(note, WIDTH - 1 - x, rows=len(TEXT_ROWS) - 1))
    elif note:
        fill(canvas, Ground.PANEL, [TEXT_ROWS[-1]])
        put(canvas, 1, TEXT_ROWS[-1], line((note, STRONG)))
    elif len(view.legal) < len(TEXT_ROWS):
        put(canvas, PROMPT_COLUMN, TEXT_ROWS[-2], line(("Type an answer, or hint or help", QUIET)))


def _prompt(state: State, room: int) -> Drawing:
    return line(("> ", GOLD), "".join(cells(state.typed)[-(room - 3) :]), ("_", GOLD))


def _bottom_line(view: View, sitting: Sitting, state: State, room: int) -> Drawing:
    stop = "q", "stop"
    if sitting.automatic:
        return key_line(stop)
    if state.phase is Phase.STANDINGS:
        return key_line(("Return", "leave"), ("r", "review the game"), ("s", "scores"))
    if state.phase is Phase.HAND_END:
        fans = "f", "these fans" if view.results[-1].victory else "fans"
        onward = "Return", "standings" if view.finished else "next hand"
        return key_line(onward, ("r", "review"), fans, ("s", "scores"), stop)
    if state.phase is not Phase.CHOOSING:
        return line()
    if state.cursor is None:
        return _prompt(state, room)
    legal = [("w", "win")] * (Win() in view.legal) + [("k", "kong")] * bool(kongs(view))
    spare = [("f", "fans"), ("t", "type")][: 2 - len(legal)]
    keys = [
        ("←→", "choose"),
        ("Return", "throw"),
        *legal,
        ("h", "hint"),
        *spare,
        ("?", "keys"),
        stop,
    ]
    full = key_line(*keys)
    return full if full.width <= room else line((" ".join(key for key, _ in keys), GOLD))


def _page(state: State, page: Drawing, rows: int) -> Drawing:
    state.page_rows = max(1, rows - 1)
    canvas = blank(WIDTH, rows)
    fill(canvas, Ground.PANEL, range(rows))
    shown = range(page.height)[state.page_top : state.page_top + state.page_rows]
    put(canvas, 0, 0, rows_of(page, shown))
    scrolling = [("↑↓", "scroll"), ("Space", "next page")] * (page.height > state.page_rows)
    put(canvas, 1, rows - 1, key_line(*scrolling, ("Return", "back")))
    return canvas


def _without_empty_rows(drawing: Drawing, excess: int) -> Drawing:
    if excess <= 0:
        return drawing
    empty = [y for y, text in enumerate(drawing.lines()) if not text]
    return rows_of(drawing, [y for y in range(drawing.height) if y not in empty[:excess]])


def _small(
    view: View, sitting: Sitting, state: State, size: tuple[int, int], glyphs: bool
) -> Drawing:
    """Only the last move, the rack as numbered chips, and the prompt."""
    columns, rows = size
    canvas, parts = blank(columns, rows), [line((_TOO_SMALL, GOLD))]
    if columns >= _SMALLEST[0] and rows >= _SMALLEST[1]:
        if state.phase in _RESULTS:
            parts.append(line(headline(view.results[-1], view.seat, sitting.names)))
        else:
            parts += map(line, recent_moves(view, sitting.names, columns)[-1:] or [""])
            parts.append(_chip_rack(view, state.cursor, glyphs))
        answers = one_of(view, view.legal) if view.offer and view.legal else ""
        parts += [
            line((_FEW_KEYS if state.listing_keys else state.note or answers, STRONG)),
            _bottom_line(view, sitting, state, columns),
        ]
    put(canvas, 0, 0, stacked(parts))
    return canvas


def _chip_rack(view: View, cursor: int | None, glyphs: bool) -> Drawing:
    chips = []
    for place, tile in enumerate(rack_order(view.tiles, view.drawn)[0]):
        number = (f"^{place + 1:<2}", CURSOR) if place == cursor else (f" {place + 1}", QUIET)
        chips.append(stacked([tile_chip(tile, glyphs=glyphs), line(number)]))
    return in_rows(chips, 7)
