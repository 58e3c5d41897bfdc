"""What happens, in words."""

from collections.abc import Sequence

from mahjong_rules import (
    COPIES,
    MINIMUM,
    TILE_NAMES,
    AddingKong,
    Claimed,
    ConcealedKong,
    Discarded,
    Drew,
    DrewFlower,
    Event,
    FellShort,
    HandEnded,
    HandResult,
    Meld,
    View,
)
from mahjong_terminal._drawing.canvas import ROOM
from mahjong_terminal._drawing.text import cut, width
from mahjong_terminal._words.ways import fan_sum

_NAME_IN_HEADLINE = 20


def check_names(names: Sequence[str]) -> None:
    if isinstance(names, str) or len(names) != 4:
        raise ValueError(f"names must be a list of four, by seat, not {names!r}")


def meld_name(meld: Meld) -> str:
    return "kong" if len(meld.tiles) == COPIES else "chow" if len(set(meld.tiles)) > 1 else "pung"


def narrate(event: Event, seat: int, names: Sequence[str], *, room: int = ROOM) -> str | None:
    """Tell an event to the player at `seat`, or return None if it goes without saying.

    `names` are by seat. A move's line is kept within `room` cells by cutting the name.
    """
    check_names(names)
    match event.seen_by(seat):
        case Discarded(actor, kind):
            verb, rest = "throw", TILE_NAMES[kind]
        case Drew(actor, int(kind)):
            verb, rest = "draw", TILE_NAMES[kind]
        case DrewFlower(actor, flower):
            verb, rest = "set", f"aside {TILE_NAMES[flower]}"
        case Claimed(actor, meld) if meld_name(meld) == "chow":
            verb, rest = "chow", " ".join(TILE_NAMES[tile] for tile in meld.tiles)
        case Claimed(actor, meld, kind):
            verb, rest = meld_name(meld), TILE_NAMES[kind]
        case ConcealedKong(actor, int(kind)):
            verb, rest = "kong", f"{TILE_NAMES[kind]} face down"
        case ConcealedKong(actor):
            verb, rest = "kong", "face down"
        case AddingKong(actor, kind):
            verb, rest = "add", f"{TILE_NAMES[kind]} to a pung"
        case FellShort(_, kind, source, score):
            short = f"worth {score.without_flowers} of the {MINIMUM} points needed"
            rest = f"'s {TILE_NAMES[kind]} completes your hand, but it is {short}"
            return cut(names[source], max(1, room - width(rest))) + rest
        case HandEnded(result):
            return headline(result, seat, names)
        case _:
            return None
    if actor == seat:
        return f"You {verb} {rest}"
    action = f" {verb}s {rest}"
    return cut(names[actor], room - width(action)) + action


def recent_moves(view: View, names: Sequence[str], room: int, *, whole: bool = False) -> list[str]:
    """Tell the moves from this seat's last throw on, or those of the `whole` hand."""
    told: list[str] = []
    for event in reversed(view.events):
        if isinstance(event, FellShort | HandEnded):  # too long: each has a line of its own
            continue
        if text := narrate(event, view.seat, names, room=room):
            told.append(cut(text, room))
        if isinstance(event, Discarded) and event.seat == view.seat and not whole:
            break
    return told[::-1]


def summary(result: HandResult, seat: int, names: Sequence[str]) -> str:
    """Tell a hand's result in one sentence, with its fans and payments."""
    text = f"Hand {result.hand_number + 1}: {headline(result, seat, names)}"
    if not result.victory:
        return text
    score = result.victory.score
    paid = zip(names, result.payments, strict=True)
    gains = ", ".join(f"{cut(name, _NAME_IN_HEADLINE)} {gain:+}" for name, gain in paid)
    return f"{text}, for {score.total} points ({fan_sum(score.lines)}). {gains}"


def headline(result: HandResult, seat: int, names: Sequence[str]) -> str:
    """Say who won a hand, and on which tile."""
    victory = result.victory
    if victory is None:
        return "Nobody wins: the wall is empty"
    short = [cut(name, _NAME_IN_HEADLINE) for name in names]
    wins = "You win" if victory.winner == seat else f"{short[victory.winner]} wins"
    tile = TILE_NAMES[victory.tile]
    if victory.source is None:
        return f"{wins} on a self-drawn {tile}"
    whose = "your" if victory.source == seat else f"{short[victory.source]}'s"
    if victory.robbed:
        return f"{wins} by robbing {whose} kong of {tile}"
    return f"{wins} on {whose} {tile}"
