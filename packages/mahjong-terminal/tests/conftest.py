import io
import json
import shlex
import sys

import pytest

from data_folders import data_folder  # noqa: F401
from mahjong_terminal import run


@pytest.fixture
def mahjong(capsys, monkeypatch):
    """Run the command in this process, for its status, its output and its complaints."""

    def mahjong(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        status = run(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return mahjong


@pytest.fixture
def ask(capsys):
    """Run a command that must succeed, for its text or its JSON."""

    def answer(command):
        status = run(shlex.split(command) if isinstance(command, str) else command)
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in command else out

    return answer
