"""The table of fans, which `fans.tsv` holds for Python and C alike."""

from dataclasses import dataclass
from pathlib import Path

from mahjong_rules import _core


@dataclass(frozen=True, slots=True)
class Fan:
    """A scoring pattern.

    `example` is a legal win as hand text and a winning tile, for South in the East round.
    `example_situation` names what else `score` needs for it, such as `self_drawn` or `flowers=2`.
    """

    number: int
    name: str
    chinese: str
    points: int
    excludes: tuple[str, ...]
    example: tuple[str, str]
    example_situation: tuple[str, ...]
    description: str


def _read_row(line: str) -> Fan:
    number, name, chinese, points, excludes, hand, win, situation, description = line.split("\t")
    return Fan(
        int(number or 0),
        name,
        chinese,
        int(points),
        tuple(excludes.split("; ")) if excludes else (),
        (hand, win),
        tuple(situation.split()),
        description,
    )


_TEXT = Path(__file__).with_name("fans.tsv").read_text(encoding="utf-8")

ROWS = tuple(map(_read_row, _TEXT.splitlines()[1:]))
"""All that can be scored. Concealed Kong and Melded Kong is a combination, and has no number."""

FANS: tuple[Fan, ...] = tuple(fan for fan in ROWS if fan.number)
"""The 81 fans, highest first."""

_core.set_fan_table(
    bytes(fan.points for fan in ROWS),
    bytes(other.name in fan.excludes for fan in ROWS for other in ROWS),
)
