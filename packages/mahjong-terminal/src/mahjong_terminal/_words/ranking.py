"""Level 3's ranking of a view's moves, worked out once however often it is drawn."""

from functools import lru_cache

from mahjong_rules import FANS, Discard, Move, Prospect, View, Way, rank

_DANGEROUS = 0.04  # the chance of dealing in from which a discard is marked
_MUCH_SAFER = 2  # times


@lru_cache(maxsize=4)
def ranking(view: View) -> tuple[Prospect, ...]:
    """Return the moves, best first, each with a way for every fan that the search found."""
    return rank(view, ways=len(FANS))


def prospect_of(view: View, move: Move) -> Prospect:
    return next(prospect for prospect in ranking(view) if prospect.move == move)


def dangerous_discards(view: View) -> list[int]:
    """Return the discards that are likely to deal in, where there is a much safer one."""
    chances = {
        prospect.move.kind: prospect.deal_in_chance or 0
        for prospect in ranking(view)
        if isinstance(prospect.move, Discard)
    }
    limit = max(_DANGEROUS, _MUCH_SAFER * min(chances.values(), default=0))
    return sorted(kind for kind, chance in chances.items() if chance >= limit)


def nearest_ways(view: View, *, leading: bool = False) -> dict[str, tuple[Prospect, Way]]:
    """Return each fan's nearest way and the move that keeps it, nearest first.

    With `leading`, a way counts only for its highest fan.
    """
    found = [(prospect, way) for prospect in ranking(view) for way in prospect.ways]
    nearest: dict[str, tuple[Prospect, Way]] = {}
    for prospect, way in sorted(found, key=lambda pair: len(pair[1].missing)):
        for fan in way.score.lines[: 1 if leading else None]:
            nearest.setdefault(fan.name, (prospect, way))
    return nearest
