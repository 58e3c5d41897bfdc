"""Moves, events and views as JSON, and back. Tiles, moves and wins are written as in a record."""

import dataclasses
import json
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec import Meta, defstruct

from mahjong_rules._checks import quoted
from mahjong_rules._engine.events import ConcealedKong, Drew, Event, HandResult, Player
from mahjong_rules._engine.moves import Move
from mahjong_rules._engine.view import Offer, SpectatorView, View
from mahjong_rules._engine.walls import TABLES
from mahjong_rules._formats import parts
from mahjong_rules._formats.json_lines import value_of
from mahjong_rules._formats.notation import (
    kind_named,
    kinds_in,
    move_named,
    move_text,
    row,
    tiles_in,
)
from mahjong_rules._formats.validation import validated
from mahjong_rules._scoring.books import BOOKS
from mahjong_rules._tiles import ALL_TILES, FLOWERS, HANDS_IN_GAME, MOST_MELDS, SEATS, Meld, Tile

Value: TypeAlias = Move | Event | View | SpectatorView

_MOST_EVENTS, _MOST_MOVES, _LARGEST_TOTAL = 1000, 100, 10**9
_KEYS = {"hand_number": "hand", "kind": "tile", "victory": "win"}  # a record's words for these


def _same(value: Any) -> Any:
    return value


class _Form(NamedTuple):
    """How a sort of value looks in JSON, how to write one, and how to read one that looks so."""

    schema: Any
    write: Callable[[Any], Any] = _same
    read: Callable[[Any], Any] = _same

    def or_null(self) -> "_Form":
        return _Form(
            self.schema | None,
            lambda value: None if value is None else self.write(value),
            lambda found: None if found is None else self.read(found),
        )

    def listed(self, least: int, most: int) -> "_Form":
        return _Form(
            Annotated[tuple[self.schema, ...], Meta(min_length=least, max_length=most)],  # type: ignore[name-defined]
            lambda values: list(map(self.write, values)),
            lambda found: tuple(map(self.read, found)),
        )


def _object(cls: Any, **own: _Form) -> _Form:
    """Return the form of a class, from its `own` fields' forms and those in `_FIELDS`."""
    names = getattr(cls, "_fields", None) or [field.name for field in dataclasses.fields(cls)]
    fields = [(name, _KEYS.get(name, name), own.get(name) or _FIELDS[name]) for name in names]
    return _Form(
        defstruct(cls.__name__, [(key, form.schema) for _, key, form in fields]),
        lambda value: {key: form.write(getattr(value, name)) for name, key, form in fields},
        lambda found: cls(*(form.read(getattr(found, key)) for _, key, form in fields)),
    )


def _write(value: Value) -> dict[str, object]:
    return {"type": type(value).__name__, **_TYPES[type(value).__name__].write(value)}


def _read(fields: object, types: dict[str, _Form]) -> Any:
    name = fields.get("type") if isinstance(fields, dict) else None
    if not isinstance(name, str) or name not in types:
        raise ValueError(f'{quoted(fields)} needs a "type" that is one of {", ".join(types)}')
    return types[name].read(validated(fields, types[name].schema))


def _flowers(text: str) -> tuple[Tile, ...]:
    if not set(flowers := tiles_in(text)) <= set(FLOWERS):
        raise ValueError(f"flowers are F1 to F4 and S1 to S4, not {quoted(text)}")
    return tuple(flowers)


def _flower(text: str) -> Tile:
    if len(flowers := _flowers(text)) != 1:
        raise ValueError(f"{quoted(text)} is not one flower")
    return flowers[0]


_KIND = _Form(str, lambda kind: row([kind]), kind_named)
_MOVE = _Form(str, move_text, move_named)
_FIELDS: dict[str, _Form] = {
    **dict.fromkeys(["seat", "source"], _Form(parts.SeatNumber)),
    **dict.fromkeys(["hand_number", "last_hand"], _Form(parts.HandNumber)),
    **dict.fromkeys(["concealed", "adding"], _Form(bool)),
    **dict.fromkeys(["tiles", "pool"], _Form(str, row, kinds_in)),
    "kind": _KIND,
    "drawn": _KIND.or_null(),
    "flower": _Form(str, _KIND.write, _flower),
    "flowers": _Form(str, row, _flowers),
    "wall": _Form(Annotated[int, Meta(ge=0, le=len(ALL_TILES))]),
    "total": _Form(Annotated[int, Meta(ge=-_LARGEST_TOTAL, le=_LARGEST_TOTAL)]),
    "payments": _Form(parts.Gains),
    "book": _Form(Literal[BOOKS]),
    "table": _Form(Literal[TABLES]),
    "legal": _MOVE.listed(0, _MOST_MOVES),
    "score": _Form(parts.Scored, parts.score_fields, parts.score_from),
    "victory": _Form(parts.Won, parts.victory_fields, parts.victory_from).or_null(),
}
"""Each field's form, by its name, which means the same in every class that has it."""
_FIELDS["offer"] = _object(Offer).or_null()
_FIELDS["meld"] = _object(Meld)
_FIELDS["melds"] = _FIELDS["meld"].listed(0, MOST_MELDS)
_FIELDS["players"] = _object(Player).listed(len(SEATS), len(SEATS))
_FIELDS["result"] = _object(HandResult)
_FIELDS["results"] = _FIELDS["result"].listed(0, HANDS_IN_GAME)
_EVENTS = {
    cls.__name__: _object(cls, kind=_KIND.or_null() if cls in (Drew, ConcealedKong) else _KIND)
    for cls in get_args(Event)
}
_FIELDS["events"] = _Form(Any, _write, lambda found: _read(found, _EVENTS)).listed(0, _MOST_EVENTS)
_TYPES = _EVENTS | {cls.__name__: _object(cls) for cls in (View, SpectatorView)}
_MOVE_LINE: Any = defstruct("MoveLine", [("move", str)])


def to_json(value: Value) -> str:
    """Return a move, an event or a view as one line of JSON, in ASCII.

    >>> from mahjong_rules import Discarded, Pung
    >>> print(to_json(Pung()), to_json(Discarded(2, 4)))
    {"move": "pung"} {"type": "Discarded", "seat": 2, "tile": "5m"}
    """
    if not isinstance(value, Value):
        raise TypeError(f"this needs a move, an event or a view, not {quoted(value)}")
    if isinstance(value, Move):
        return json.dumps({"move": move_text(value)})
    try:
        return json.dumps(_write(value))
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"{quoted(value)} holds something that no game has: {error}") from None


def from_json(text: str | bytes) -> Value:
    """Return the move, event or view that `to_json` wrote, or raise a `ValueError` with the cause.

    It checks the form of each part, and not whether a game could have led to them.
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"JSON is read from text or bytes, not {quoted(text)}")
    fields = value_of(text.encode(errors="surrogatepass") if isinstance(text, str) else text)
    try:
        if isinstance(fields, dict) and "move" in fields:
            return move_named(validated(fields, _MOVE_LINE).move)
        value: Value = _read(fields, _TYPES)
    except TypeError as error:  # the caller's argument had the right type
        raise ValueError(error) from None
    return value
