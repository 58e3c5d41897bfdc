"""A way to 8 points in words. Given the `room`, each takes the fullest wording that fits."""

from collections.abc import Iterable, Sequence

from mahjong_rules import MINIMUM, TILE_NAMES, ScoreLine, Way
from mahjong_terminal._drawing.canvas import ROOM, Drawing, beside, fitting, line, phrase
from mahjong_terminal._drawing.palette import GOLD, QUIET, WARNING
from mahjong_terminal._drawing.tiles import run_span, tile_names
from mahjong_terminal._words.choices import how_far


def away(way: Way) -> int:
    """Return how far the hand is from waiting by this way."""
    return len(way.missing) - 1


def way_name(way: Way) -> Drawing:
    """Name the leading fan with its points, and if those are too few, what the others add."""
    lead = way.score.lines[0]
    rest = f"+{way.score.total - lead.points}" * (lead.points < MINIMUM)
    return line((lead.name, GOLD), f" ({lead.points}{rest})")


def conditions(way: Way) -> list[str]:
    return ["self-drawn"] * way.self_drawn + ["no claims"] * way.concealed


def _lacking(way: Way) -> Drawing:
    condition = "".join(f", {each}" for each in conditions(way))
    return phrase("needs ", tile_names(way.missing), (condition, WARNING))


def needs(way: Way) -> Drawing:
    """Say `1 away, needs 4p 7s`, and on what condition."""
    return phrase(f"{how_far(away(way))}, ", _lacking(way))


def toward(way: Way, room: int = ROOM, lead_in: str = "toward ") -> Drawing:
    """Say `toward Mixed Straight (8): 1 away, needs 4p 7s`."""
    name = way_name(way)
    return fitting(
        room,
        phrase(lead_in, name, ": ", needs(way)),
        phrase(lead_in, name, ": ", _lacking(way)),
        phrase(lead_in, name, f": {how_far(away(way))}"),
        phrase(lead_in, name),
    )


def fan_sum(fans: Iterable[ScoreLine]) -> str:
    return ", ".join(f"{fan.name} {fan.points}" for fan in fans)


def rising(reading: Iterable[Sequence[int]]) -> list[Sequence[int]]:
    """Put a hand's sets in order of rank, whatever their suit: most fans are then plain to see."""
    return sorted(reading, key=lambda tiles: (len(tiles) == 2, TILE_NAMES[tiles[0]]))


def _finished_hand(way: Way) -> Drawing:
    """Write the hand that a way leads to, set by set."""
    return beside((line(run_span(tiles)) for tiles in rising(way.score.reading)), gap=1)


def aim(way: Way, room: int = ROOM) -> Drawing:
    """Say what the hand would be, and which fans make up the points if the leading one cannot."""
    lead, *rest = way.score.lines
    hand = phrase(("aim for ", QUIET), _finished_hand(way))
    if lead.points >= MINIMUM:
        return hand
    wordings = [
        phrase(hand, (f" with {fan_sum(rest[:named])}{' and more' * (named < len(rest))}", QUIET))
        for named in range(len(rest), 0, -1)
    ]
    return fitting(room, *wordings, hand)
