"""The full screen as a whole: the largest layout that fits a size, and what moves over it."""

from dataclasses import replace

from mahjong_rules import Discard, Pass, Prospect, View
from mahjong_terminal._drawing.canvas import HEIGHT, WIDTH, Drawing, centred, rows_of, stacked
from mahjong_terminal._drawing.palette import Ground
from mahjong_terminal._drawing.rack import pointed_tile, tile_at
from mahjong_terminal._fans.art import draw_browser
from mahjong_terminal._play.sitting import Sitting
from mahjong_terminal._review.frames import draw_review
from mahjong_terminal._screen.flight import find_track, in_flight
from mahjong_terminal._screen.footer import draw_footer
from mahjong_terminal._screen.looking import with_cursor_on
from mahjong_terminal._screen.page import draw_page
from mahjong_terminal._screen.small import draw_small
from mahjong_terminal._screen.state import Phase, State
from mahjong_terminal._table.compact import MOVES_TOLD, draw_felt, put_copies
from mahjong_terminal._table.hand_end import draw_hand_end
from mahjong_terminal._table.panel import draw_panel
from mahjong_terminal._table.under_rack import TEXT_ROWS
from mahjong_terminal._table.wide import draw_four_sides, draw_result, is_wide, wide_screen
from mahjong_terminal._words.ranking import prospect_of

_GIVING_WAY = [(MOVES_TOLD, True), (1, True), (1, False)]  # the moves told, and the coach


def draw_frame(sitting: Sitting, state: State, size: tuple[int, int], glyphs: bool) -> Drawing:
    """Draw exactly `size` cells. A larger screen centres the table, and a smaller one gives way."""
    if state.browser:
        return centred(draw_browser(state.browser, size, glyphs), size)
    if state.review:
        return draw_review(state.review, size, glyphs)
    if state.page:
        return centred(draw_page(state.page, state.page_top, size), size)
    view = sitting.view_to_watch if state.phase is Phase.MOVING else sitting.view
    frame = _table(view, sitting, state, size, glyphs)
    if flight := state.flight:
        if size not in flight.tracks:
            before = _table(replace(flight.before, legal=()), sitting, state, size, glyphs)
            flight.tracks[size] = find_track(flight, before, frame)
        if track := flight.tracks[size]:
            return in_flight(frame, flight, track, state.flown, glyphs)
    return with_cursor_on(frame, state.looking, glyphs) if state.looking else frame


def _table(
    view: View, sitting: Sitting, state: State, size: tuple[int, int], glyphs: bool
) -> Drawing:
    if is_wide(size):
        return centred(_wide(view, sitting, state, glyphs), size, Ground.PANEL)
    for moves, coach in _GIVING_WAY if size[0] >= WIDTH else []:
        table = _compact(view, sitting, state, moves, coach and sitting.coaching, glyphs)
        table = _without_empty_rows(table, HEIGHT - size[1])
        if table.height <= size[1]:
            return centred(table, size)
    return draw_small(view, sitting, state, size, glyphs)


def _pointed(view: View, state: State) -> int | None:
    """Return the tile whose copies are lit."""
    return state.looking.tile if state.looking else pointed_tile(view, state.cursor)


def _wide(view: View, sitting: Sitting, state: State, glyphs: bool) -> Drawing:
    names, pointed, seen = sitting.names, None, view
    if state.shows_result:
        table = draw_result(view, names, standings=state.phase is Phase.STANDINGS, glyphs=glyphs)
        seen = sitting.view_to_watch
    else:
        pointed = _pointed(view, state)
        table = draw_four_sides(view, names, state.rack_cursor, pointed, glyphs=glyphs)
    prospect = _prospect(view, sitting, state) if sitting.coaching else "The coach is off"
    panel = draw_panel(seen, names, prospect, pointed, moves_back=state.moves_back, glyphs=glyphs)
    footer = draw_footer(view, sitting, state, coach=sitting.coaching, glyphs=glyphs)
    return wide_screen(table, panel, footer)


def _prospect(view: View, sitting: Sitting, state: State) -> Prospect | str:
    """Return the panel's move. While others move it is the last choice, so no search is made."""
    if state.phase is Phase.CHOOSING:
        return prospect_of(view, Pass() if view.offer else Discard(tile_at(view, state.cursor)))
    last = sitting.last_choice
    return prospect_of(*last) if last and last[0].hand_number == view.hand_number else ""


def _compact(
    view: View, sitting: Sitting, state: State, moves: int, coach: bool, glyphs: bool
) -> Drawing:
    footer = draw_footer(view, sitting, state, coach=coach, glyphs=glyphs)
    if state.shows_result:
        standings = state.phase is Phase.STANDINGS
        sheet = draw_hand_end(view, sitting.names, standings=standings, glyphs=glyphs)
        kept = 2 if state.note else 1  # of the footer's rows
        below = rows_of(footer, range(TEXT_ROWS - kept, TEXT_ROWS))
        return stacked([rows_of(sheet, range(HEIGHT - kept)), below])
    pointed = _pointed(view, state)
    felt = draw_felt(view, sitting.names, state.rack_cursor, pointed, moves=moves, glyphs=glyphs)
    if coach and state.cursor is None and not state.looking and pointed is not None:
        put_copies(felt, view, pointed)
    return stacked([felt, footer])


def _without_empty_rows(drawing: Drawing, excess: int) -> Drawing:
    """Drop so many of the empty rows, from the top."""
    if excess <= 0:
        return drawing
    empty = [y for y, text in enumerate(drawing.lines()) if not text]
    return rows_of(drawing, [y for y in range(drawing.height) if y not in empty[:excess]])
