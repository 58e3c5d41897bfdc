"""Botzone's framing: simple or JSON, long-running or restarted with the history."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from mahjong_rules._botzone.contestant import Contestant
from mahjong_rules._view import Chooser

KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<"


class _Input(NamedTuple):
    """A new request, after any earlier requests with the answers that they got."""

    history: list[tuple[str, str]]
    request: str
    in_json: bool


def converse(bot: Chooser, lines: Iterable[str], *, once: bool = False) -> None:
    """Print an answer to each input, until the lines end. A malformed one is a `ValueError`."""
    contestant = Contestant(bot)
    for history, request, in_json in _inputs(lines):
        for earlier, response in history:
            contestant.hear(earlier)
            contestant.recall(response)
        contestant.hear(request)
        answer = contestant.answer()
        print(json.dumps({"response": answer}) if in_json else answer, flush=once)
        if once:
            return
        print(KEEP_RUNNING, flush=True)


def _inputs(raw_lines: Iterable[str]) -> Iterator[_Input]:
    """Yield each input as soon as it is whole, never reading ahead."""
    lines = filter(None, (line.replace("\ufeff", "").strip() for line in raw_lines))
    in_json = data_may_follow = False
    for line in lines:
        if data_may_follow and not re.match(r"[0-3]\s", line):
            print(f"mahjong_rules: skipped {line[:40]!r} as saved data", file=sys.stderr)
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
    if len(turn) > 6 or not int(turn):
        raise ValueError(f"{turn!r} is no turn number: they count a hand's requests, from 1")
    size = 2 * int(turn) - 1
    talk = list(islice(lines, size))
    if len(talk) < size:
        raise ValueError(f"turn {turn} needs {size} more lines, but the input has {len(talk)}")
    return _Input(list(zip(talk[:-1:2], talk[1::2], strict=True)), talk[-1], in_json=False)


def _json_input(line: str) -> _Input:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{line!r} is not JSON: {error}") from None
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
        raise ValueError(f'{line!r} needs lists of text: "requests", and one fewer "responses"')
    return _Input(list(zip(requests, responses, strict=False)), requests[-1], in_json=True)
