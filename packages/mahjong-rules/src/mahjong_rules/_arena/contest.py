"""`python -m mahjong_rules botzone`: any of the arena's Python players, before another judge."""

import io
import sys
from contextlib import redirect_stdout
from functools import partial

from mahjong_rules._arena.entrants import Entrant, entrant_for
from mahjong_rules._arena.fouls import Foul, players_code
from mahjong_rules._arena.program import Command
from mahjong_rules._checks import quoted
from mahjong_rules._engine.moves import Move
from mahjong_rules._engine.view import View
from mahjong_rules._formats.botzone.framing import converse


def enter(player: str | int, *, once: bool) -> None:
    """Answer a judge on standard input and output. A player that fails is a `Foul`."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    to_judge = sys.stdout
    with redirect_stdout(sys.stderr):  # a player may print, even as it is imported
        if isinstance((entrant := entrant_for(player)).maker, Command):
            raise ValueError("a cmd: player speaks the protocol already, so the judge can run it")
        converse(partial(_Checked, entrant), sys.stdin or io.StringIO(), to_judge, once=once)


class _Checked:
    def __init__(self, entrant: Entrant) -> None:
        with players_code():
            self._chooser = entrant.make(seed="0")

    def choose(self, view: View) -> Move:
        with players_code():
            move = self._chooser.choose(view)
        if move not in view.legal:
            raise Foul("illegal", f"moved illegally: {quoted(move)} is not one of view.legal")
        return move
