"""`mahjong fans`: what the fans are, each with a hand that has it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mahjong_rules import BOOKS, Fan, Score
from mahjong_terminal._calculators.answer import Look
from mahjong_terminal._calculators.art import grouped_chips, narrowed, sections
from mahjong_terminal._calculators.situation import Situation
from mahjong_terminal._calculators.written import read_hand
from mahjong_terminal._drawing.canvas import Drawing, beside, flowed, line, paragraph, stacked
from mahjong_terminal._drawing.palette import GOLD, QUIET, STRONG
from mahjong_terminal._fans.search import search
from mahjong_terminal._words.help import fans_in

_MARGIN = 3


def example_of(fan: Fan, book: str) -> tuple[dict[str, Any], Score]:
    """Return the fewest options with which the fan's example scores as it should, and its score."""
    options: dict[str, Any] = {}
    for need in fan.example_situation:
        name, _, number = need.partition("=")
        options[name] = int(number) if number else True
    if book != BOOKS[0]:
        options["book"] = book
    whole, _ = read_hand(fan.example)
    hand, win = whole.without(whole.tiles[-1]), whole.tiles[-1]
    as_south = options | {"seat_wind": "S"}  # where every example is set
    meant, by_default = (Situation.of(how).score(hand, win) for how in (as_south, options))
    return (options if by_default == meant else as_south), meant


@dataclass(frozen=True, slots=True)
class FanList:
    fans: list[Fan]
    book: str

    def data(self) -> list[dict[str, object]]:
        return [
            {
                "name": fan.name,
                "chinese": fan.chinese,
                "points": fan.points,
                "description": fan.description,
                "example": {
                    "hand": fan.example[0],
                    "win": fan.example[1],
                    **example_of(fan, self.book)[0],
                },
                "excludes": list(fan.excludes),
            }
            for fan in self.fans
        ]

    def draw(self, look: Look) -> Drawing:
        return sections(self._entry(fan, look) for fan in self.fans)

    def _entry(self, fan: Fan, look: Look) -> Drawing:
        inner = narrowed(look, _MARGIN)
        options, score = example_of(fan, self.book)
        names = [paragraph(fan.name, inner.room, STRONG), *[line(fan.chinese)] * (not look.ascii)]
        excludes = ", ".join(fan.excludes) or "nothing"
        rows = [
            flowed(names, inner.room, gap=2),
            paragraph(fan.description, inner.room),
            grouped_chips(score.reading, inner),
            _command(fan, options, inner.room),
            paragraph(f"Excludes {excludes}.", inner.room, QUIET),
        ]
        return beside([line((f"{fan.points:{_MARGIN - 1}} ", GOLD)), stacked(rows)])


def _command(fan: Fan, options: Mapping[str, Any], room: int) -> Drawing:
    """Write the command that scores the example, broken so that a shell still takes it."""
    flags = [
        "--" + name.replace("_", "-") + ("" if value is True else f" {value}")
        for name, value in options.items()
    ]
    parts = [
        line((part, QUIET))
        for part in ["mahjong score", f'"{fan.example[0]}"', f"+ {fan.example[1]}", *flags]
    ]
    if (whole := beside(parts, gap=1)).width <= room:
        return whole
    *rows, last = flowed(parts, room - 2, gap=1).lines()
    return stacked(line((row, QUIET)) for row in [*(f"{row} \\" for row in rows), last])


def calculate(words: Sequence[str], asked: Mapping[str, Any]) -> FanList:
    book, query = Situation.of(asked).book, " ".join(words)
    if found := search(fans_in(book), query):
        return FanList(found, book)
    raise ValueError(f"no fan matches {query!r}: try part of a name, as in straight, or its points")
