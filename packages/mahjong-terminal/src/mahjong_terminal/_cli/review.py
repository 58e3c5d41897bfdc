"""`mahjong review`: the review of a saved game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from mahjong_terminal._play.signals import raising_on_signals
from mahjong_terminal._play.streams import Input, Output, is_terminal
from mahjong_terminal._review.frames import draw_review
from mahjong_terminal._review.keys import ReviewKeys
from mahjong_terminal._review.lines import review_in_lines
from mahjong_terminal._review.study import Study
from mahjong_terminal._saved.folder import latest, named


def review_saved_game(words: Sequence[str], asked: Mapping[str, Any]) -> int:
    if len(words) > 1:
        raise ValueError(f"review takes one game, not {len(words)}: quote a name with spaces")
    saved = named(words[0]) if words else latest()
    game, record = saved.replay(), saved.record
    output = Output(ascii=asked.get("ascii"), colour=asked.get("colour"), clear=asked.get("clear"))
    if decisions := game.decisions(record.seat):
        study = Study(decisions, record.names, None if game.finished else len(game.results))
        glyphs = asked.get("glyphs", record.switches.get("glyphs", False)) and not output.ascii
        mouse = asked.get("mouse", record.switches.get("mouse", True))
        in_lines = False in (asked.get("pick"), asked.get("clear"))
        with raising_on_signals():
            _show(study, output, in_lines=in_lines, glyphs=glyphs, mouse=mouse)
    else:
        output.say("You have made no move in that game.")
    for note in saved.notes:
        output.say(note)
    return 0


def _show(study: Study, output: Output, *, in_lines: bool, glyphs: bool, mouse: bool) -> None:
    reader = Input()
    if output.on_screen and is_terminal(reader.stream) and not in_lines:
        from mahjong_terminal._screen.real import NoFullScreen, show_full_screen

        with suppress(NoFullScreen):
            keys = ReviewKeys(study)
            draw = partial(draw_review, keys, glyphs=glyphs)
            show_full_screen(keys, draw, reader, output, mouse=mouse)
            return
    review_in_lines(study, reader, output, glyphs=glyphs)
