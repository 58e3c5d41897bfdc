"""What a calculator gives, and how that is printed."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from mahjong_terminal._drawing.canvas import WIDTH, Drawing, indented
from mahjong_terminal._play.streams import Output, is_terminal

LOOK_OPTIONS = "json", "glyphs", "ascii", "colour"
FULL_ROOM = WIDTH - 2
_NARROWEST = 36


class Look(NamedTuple):
    room: int
    """The cells that a line may take."""
    glyphs: bool
    ascii: bool


class Answer(Protocol):
    def data(self) -> object:
        """Return what `--json` prints."""

    def draw(self, look: Look) -> Drawing: ...


def print_answer(
    calculate: Callable[[Sequence[str], Mapping[str, Any]], Answer],
    words: Sequence[str],
    asked: Mapping[str, Any],
) -> int:
    answer = calculate(words, asked)
    output = Output(ascii=asked.get("ascii"), colour=asked.get("colour"))
    if asked.get("json"):
        output.write(json.dumps(answer.data(), ensure_ascii=output.ascii) + "\n")
        return 0
    columns = shutil.get_terminal_size().columns if is_terminal(output.stream) else WIDTH
    room = min(FULL_ROOM, max(_NARROWEST, columns) - 2)
    look = Look(room, asked.get("glyphs", False) and not output.ascii, output.ascii)
    output.show(indented(answer.draw(look), 1))
    return 0
