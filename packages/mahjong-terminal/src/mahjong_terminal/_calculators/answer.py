"""What a calculator gives, and how that is printed."""

import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

from mahjong_terminal._drawing.canvas import ROOM, WIDTH, Drawing, indented
from mahjong_terminal._play.streams import LONGEST_LINE, Output, is_terminal

LOOK_OPTIONS = "json", "glyphs", "ascii", "colour"
_NARROWEST = 36  # columns


class Look(NamedTuple):
    room: int
    """The cells that a line may take."""
    glyphs: bool
    ascii: bool

    def narrowed(self, by: int) -> Self:
        return self._replace(room=self.room - by)


class Answer(Protocol):
    def data(self) -> object:
        """Return what `--json` prints."""

    def draw(self, look: Look) -> Drawing: ...


def print_answer(
    calculate: Callable[[Sequence[str], Mapping[str, Any]], Answer],
    words: Sequence[str],
    asked: Mapping[str, Any],
) -> int:
    if (length := len(" ".join(words))) > LONGEST_LINE:
        raise ValueError(f"the words may have {LONGEST_LINE:,} characters in all, not {length:,}")
    answer = calculate(words, asked)
    output = Output(ascii=asked.get("ascii"), colour=asked.get("colour"))
    if asked.get("json"):
        output.write(json.dumps(answer.data(), ensure_ascii=output.ascii) + "\n")
        return 0
    columns = shutil.get_terminal_size().columns if is_terminal(output.stream) else WIDTH
    room = min(ROOM, max(_NARROWEST, columns) - 2)
    look = Look(room, asked.get("glyphs", False) and not output.ascii, output.ascii)
    output.show(indented(answer.draw(look), 1))
    return 0
