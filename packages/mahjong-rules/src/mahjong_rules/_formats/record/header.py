"""A record's first line: who plays, for how long, and by which rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple

from msgspec import structs

from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.chance import LONGEST_PARENT_SEED, clean_seed
from mahjong_rules._engine.walls import WITHOUT_FLOWERS
from mahjong_rules._formats.json_lines import as_line
from mahjong_rules._formats.record.schema import Header1, Header2, Player, Rules
from mahjong_rules._formats.validation import validated
from mahjong_rules._scoring.books import book_named
from mahjong_rules._tiles import ALL_TILES, HANDS_IN_GAME, SEATS, Tile

FORMAT, VERSION = "mahjong-record", 2
STANDARD_RULES = structs.asdict(Rules())

# Every platform can turn the times between these into local time.
_EARLIEST, _TOO_LATE = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Participant:
    """One of a record's players: a bot of that `level`, or with None, a person.

    Level 0 is a bot from elsewhere.
    """

    name: str
    level: int | None = None


class Header(NamedTuple):
    """What a header of either format says."""

    version: int
    seed: str
    hand_numbers: range
    book: str
    started: datetime
    players: tuple[Participant, ...]
    seatings: tuple[tuple[int, ...], ...]
    rules: dict[str, Any]
    switches: dict[str, bool]
    origin: dict[str, str] | None

    @property
    def first_person(self) -> int:
        return next((at for at, player in enumerate(self.players) if player.level is None), 0)

    @property
    def first_level(self) -> int:
        return next((player.level for player in self.players if player.level), 0)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """All that a wall is made of."""
        return ALL_TILES if self.rules["flowers"] else WITHOUT_FLOWERS

    def seating(self, hand_number: int) -> tuple[int, ...]:
        """Return the player in each seat."""
        return self.seatings[hand_number // len(SEATS)]


def read_header(fields: object) -> Header:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ValueError("this is not a mahjong record")
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise ValueError(f"format {version} is newer than the {VERSION} known here: upgrade")
    return _header(whole_number("version", version, range(1, VERSION + 1)), fields)


def header_line(options: Mapping[str, object], started: datetime) -> bytes:
    """Return a new record's header. The options may give the players as either format does."""
    if not isinstance(started, datetime):
        raise TypeError(f"started must be a datetime, not {quoted(started)}")
    time = f"{_in_range(started).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    header = _header(VERSION if "players" in options else 1, {**options, "started": time})
    return as_line(
        {
            "format": FORMAT,
            "version": VERSION,
            "seed": header.seed,
            "hands": len(header.hand_numbers),
            "book": header.book,
            "players": list(map(asdict, header.players)),
            "started": time,
            "switches": header.switches,
        }
    )


def _header(version: int, fields: dict[str, object]) -> Header:
    line = _upgraded(validated(fields, Header1)) if version == 1 else validated(fields, Header2)
    if line.first_hand + line.hands > HANDS_IN_GAME:
        raise ValueError(f"a game has no {line.hands} hands from hand {line.first_hand} on")
    if any(len(set(seating)) < len(SEATS) for seating in line.seatings):
        raise ValueError("each of the seatings must have each player once")
    if line.seatings[line.first_hand // len(SEATS)] != tuple(SEATS):
        raise ValueError("the seating of the first hand must be [0, 1, 2, 3]")
    validated(line.rules, Rules)
    return Header(
        version,
        clean_seed(line.seed, LONGEST_PARENT_SEED),
        range(line.first_hand, line.first_hand + line.hands),
        book_named(line.book),
        _in_range(_time(line.started)),
        tuple([Participant(player.name, player.level) for player in line.players]),
        line.seatings,
        STANDARD_RULES | line.rules,
        line.switches,
        structs.asdict(line.origin) if line.origin else None,
    )


def _upgraded(old: Header1) -> Header2:
    players = [Player(old.names[at], None if at == old.seat else old.level) for at in SEATS]
    return Header2(old.seed, old.hands, old.book, old.started, tuple(players), old.switches)


def _time(text: str) -> datetime:
    try:
        if (time := datetime.fromisoformat(text)).tzinfo:
            return time
    except ValueError:
        pass
    raise ValueError(f"started must be a time such as 2026-01-31T19:30:00Z, not {quoted(text)}")


def _in_range(started: datetime) -> datetime:
    if not _EARLIEST <= started.replace(tzinfo=started.tzinfo or UTC) < _TOO_LATE:
        years = f"from {_EARLIEST.year} to {_TOO_LATE.year - 1}"
        raise ValueError(f"started must be a time {years}, not {started}")
    return started
