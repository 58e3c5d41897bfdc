"""Botzone's framing: simple or JSON, long-running or restarted with the history."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TextIO

from mahjong_rules._checks import quoted
from mahjong_rules._engine.view import Chooser
from mahjong_rules._formats.botzone.contestant import Contestant
from mahjong_rules._formats.botzone.words import KEEP_RUNNING

_MOST_TURNS = 1000  # a hand has under 250
_LONGEST_LINE = 1_000_000  # in JSON, one line has the history and any saved data
_REQUEST = re.compile(r"[0-3]\s")


class _Input(NamedTuple):
    """A new request, after any earlier requests with the answers that they got."""

    history: list[tuple[str, str]]
    request: str
    in_json: bool


def converse(
    make_bot: Callable[[], Chooser], stream: TextIO, out: TextIO, *, once: bool = False
) -> None:
    """Print an answer to each input, until the stream ends. A malformed one is a `ValueError`."""
    contestant = Contestant(make_bot)
    for history, request, in_json in _inputs(_lines(stream)):
        for earlier, response in history:
            contestant.hear(earlier)
            contestant.recall(response)
        contestant.hear(request)
        answer = contestant.answer()
        print(json.dumps({"response": answer}) if in_json else answer, file=out, flush=once)
        if once:
            return
        print(KEEP_RUNNING, file=out, flush=True)


def _lines(stream: TextIO) -> Iterator[str]:
    """Yield the lines that are not blank, without what editors put around them."""
    while line := stream.readline(_LONGEST_LINE + 1):
        if len(line.removesuffix("\n")) > _LONGEST_LINE:
            raise ValueError(f"a line has at most {_LONGEST_LINE:,} characters")
        if text := line.replace("\ufeff", "").strip():
            yield text


def _inputs(lines: Iterator[str]) -> Iterator[_Input]:
    """Yield each input as soon as it is whole, never reading ahead."""
    in_json = data_may_follow = False
    for line in lines:
        if data_may_follow and not _REQUEST.match(line):
            print(f"mahjong_rules: skipped {quoted(line)} as saved data", file=sys.stderr)
            continue
        data_may_follow = line.isdecimal() and not in_json
        if data_may_follow:
            yield _simple_input(line, lines)
        elif line.startswith(("{", '"', "[")):
            in_json = True
            yield _json_input(line)
        else:
            yield _Input([], line, in_json)


def _simple_input(turn: str, lines: Iterator[str]) -> _Input:
    if len(turn) > len(str(_MOST_TURNS)) or not 1 <= int(turn) <= _MOST_TURNS:
        advice = f"they count a hand's requests, from 1 to at most {_MOST_TURNS:,}"
        raise ValueError(f"{quoted(turn)} is no turn number: {advice}")
    size = 2 * int(turn) - 1
    talk = list(islice(lines, size))
    if len(talk) < size:
        raise ValueError(f"turn {turn} needs {size} more lines, but the input has {len(talk)}")
    return _Input(list(zip(talk[:-1:2], talk[1::2], strict=True)), talk[-1], in_json=False)


def _json_input(line: str) -> _Input:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{quoted(line)} is not JSON: {error}") from None
    if isinstance(found, str):
        return _Input([], found, in_json=True)
    fields = found if isinstance(found, dict) else {}
    requests, responses = fields.get("requests"), fields.get("responses", [])
    if not (
        isinstance(requests, list)
        and isinstance(responses, list)
        and len(requests) == len(responses) + 1
        and all(isinstance(text, str) for text in requests + responses)
    ):
        needed = 'lists of text: "requests", and one fewer "responses"'
        raise ValueError(f"{quoted(line)} needs {needed}")
    if len(requests) > _MOST_TURNS:
        raise ValueError(f"a hand has at most {_MOST_TURNS:,} requests, not {len(requests):,}")
    return _Input(list(zip(requests, responses, strict=False)), requests[-1], in_json=True)
