"""A player in any language, which speaks Botzone's protocol: the judge's side of the framing."""

import json
import re
from dataclasses import dataclass
from typing import Self

from mahjong_rules._arena.fouls import Foul, too_slow
from mahjong_rules._arena.process import Process
from mahjong_rules._checks import quoted
from mahjong_rules._formats.botzone.words import KEEP_RUNNING

_WRITTEN = re.compile(r"\s*cmd:((?:\s*(?:json|keep):)*)(.*)", re.DOTALL | re.IGNORECASE)
_LONGEST_COMMAND = 10_000
_SHELL_CANNOT_RUN = 126, 127


@dataclass(frozen=True, slots=True)
class Command:
    """A player as it is `written`: `cmd:`, then optionally `json:` and `keep:`, then a `line`."""

    written: str
    line: str
    in_json: bool
    is_kept: bool

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not (found := _WRITTEN.fullmatch(text)):
            return None
        options, line = found[1].lower(), found[2].strip()
        if not line or "\0" in line or len(line) > _LONGEST_COMMAND:
            wanted = f"a shell command of 1 to {_LONGEST_COMMAND:,} characters, as in cmd:./mybot"
            raise ValueError(f"after cmd: comes {wanted}, not {quoted(line)}")
        return cls(text.strip(), line, "json:" in options, "keep:" in options)


class Program:
    """Is started with the hand's history whenever it is asked and is not running."""

    def __init__(self, command: Command, folder: str) -> None:
        self._command, self._folder = command, folder
        self._process: Process | None = None
        self._talk: list[str] = []  # this hand's requests and answers in turn
        self._data = ""  # what it asked to be told again at a restart

    def end_hand(self) -> None:
        self._talk, self._data = [], ""
        if not self._command.is_kept:
            self.stop()

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def ask(self, request: str, seconds: float) -> str:
        """Return the answer, or raise a `Foul` if none comes."""
        self._talk.append(request)
        try:
            answer = self._answer_in(self._output(seconds * (2 if len(self._talk) == 1 else 1)))
        except Foul as foul:
            self.stop()
            raise Foul(foul.sort, f"{foul.deed} when asked {request!r}") from None
        self._talk.append(answer)
        return answer

    def _output(self, seconds: float) -> str:
        text = self._input()
        process = self._process = self._process or Process(self._command.line, self._folder)
        try:
            said, keeps_running = process.exchange(f"{text}\n", KEEP_RUNNING, seconds)
        except TimeoutError:
            raise too_slow(seconds) from None
        if not said.strip():
            status = None if keeps_running else process.exit_status()
            if status in _SHELL_CANNOT_RUN and len(self._talk) == 1:
                raise ValueError(f"the shell cannot run {quoted(self._command.line)}")
            raise Foul("crash", "said nothing" if status is None else f"exited with {status}")
        if not keeps_running:
            self.stop()
        return said.strip()

    def _input(self) -> str:
        requests, answers = self._talk[::2], self._talk[1::2]
        if self._process:
            return json.dumps(requests[-1]) if self._command.in_json else requests[-1]
        if self._command.in_json:
            return json.dumps({"requests": requests, "responses": answers, "data": self._data})
        return "\n".join([str(len(requests)), *self._talk, *filter(None, [self._data])])

    def _answer_in(self, said: str) -> str:
        if not self._command.in_json:
            answer, _debug, self._data, *_ = *said.splitlines(), "", ""
        else:
            try:
                fields = json.loads(said)
                answer, self._data = str(fields["response"]), fields.get("data", "")
            except (ValueError, LookupError, TypeError, RecursionError):
                raise Foul("illegal", f'gave no JSON "response" in {quoted(said)}') from None
        return " ".join(answer.split())
