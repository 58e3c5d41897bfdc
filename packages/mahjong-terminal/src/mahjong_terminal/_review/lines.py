"""The review in plain lines: at a prompt of its own on a terminal, and else as a report."""

import sys

from mahjong_terminal._drawing.canvas import ROOM, Drawing, indented, sections, stacked, tightened
from mahjong_terminal._play.commands import Lesson, Refusal, Request, interpret, tidied
from mahjong_terminal._play.streams import Input, Output, is_terminal
from mahjong_terminal._review import art, words
from mahjong_terminal._review.study import Study
from mahjong_terminal._words.choices import one_of

_HIDDEN = "type a move to try again, or show to see the better one"
_IN_THE_LIST = "Type a mistake's number to try it again, next for every turn, or back."
_AT_A_TURN = "Return: next mistake. next, prev: every turn. others: their hands. list, back."
_LEAVING = "back", "quit", "q"
_SHORT = {"o": "others", "s": "show"}  # the full screen's keys


def review_in_lines(study: Study, reader: Input, output: Output, *, glyphs: bool) -> bool:
    """Return whether it took the screen over, as a report does not."""
    _judge(study)
    if at_keyboard := is_terminal(reader.stream) and is_terminal(output.stream):
        _Prompt(study, output, glyphs).run(reader)
    else:
        output.show(_report(study, glyphs))
    return at_keyboard


def _report(study: Study, glyphs: bool) -> Drawing:
    """Go through the listed mistakes, and draw each with its better move."""
    parts = []
    for at, row in zip(study.mistakes, art.numbered_rows(study), strict=True):
        study.at = at
        study.show()
        parts.append(stacked([row, art.details(study, "", ROOM, glyphs)]))
    return indented(sections([words.title(study), *parts, art.closing(study)]), 1)


def _judge(study: Study) -> None:
    """Progress goes to standard error, so that it is seen while a report goes to a file."""
    progress = Output(sys.stderr) if is_terminal(sys.stderr) else None
    said = ""
    while not study.is_judged:
        if progress:
            said = words.tally(study)
            progress.write(f"\r{said}")
        study.work()
    if progress:
        progress.write(f"\r{' ' * len(said)}\r")


class _Prompt:
    def __init__(self, study: Study, output: Output, glyphs: bool) -> None:
        self._study, self._output, self._glyphs = study, output, glyphs
        self._listing = True

    def run(self, reader: Input) -> None:
        self._show_list()
        while True:
            self._output.write("review> ")
            if (typed := reader.line()) is None:
                self._output.say("")
                return
            try:
                if (word := tidied(typed)) in _LEAVING:
                    return
                self._obey(_SHORT.get(word, word))
            except Refusal as refusal:
                self._output.say(str(refusal))

    def _obey(self, word: str) -> None:
        study = self._study
        numbers = {str(number): at for number, at in enumerate(study.mistakes, 1)}
        if word == "list":
            self._show_list()
            return
        if word == "others":
            study.turn_hands_over()
        elif word == "show":
            study.show()
        elif self._listing and word in ("", "next", *numbers):
            study.at = numbers.get(word or "1", 0)
        elif self._listing:
            raise Refusal(_IN_THE_LIST)
        elif word == "next" or (not word and not study.mistakes):
            study.step(1)
        elif word == "prev":
            study.step(-1)
        elif not word:
            study.step_mistake(1)
        else:
            self._try(word)
        self._show_turn()

    def _try(self, typed: str) -> None:
        view = self._study.decision.view
        move = interpret(typed, view)
        if isinstance(move, Request | Lesson):
            raise Refusal("Type a move to try it, or show, next, prev, others, list or back")
        if move not in view.legal:
            raise Refusal("That move was not open to you there")
        self._study.try_again(move)

    def _show_list(self) -> None:
        study, self._listing = self._study, True
        rows = [stacked(art.numbered_rows(study))] * bool(study.mistakes)
        self._output.wipe()
        self._output.show(indented(sections([words.title(study), *rows, art.closing(study)]), 1))
        self._output.say(_IN_THE_LIST if study.mistakes else "Type next for every turn, or back.")

    def _show_turn(self) -> None:
        study, self._listing = self._study, False
        view = study.decision.view
        hidden = f"type {one_of(view, view.legal)} to try again, or show" if view.offer else _HIDDEN
        cursor, text = art.cursor_for(view, study.decision.move), art.turn_text(study, hidden)
        self._output.wipe()
        self._output.show(tightened(art.draw_turn(study, cursor, text, self._glyphs)))
        self._output.say(_AT_A_TURN)
