"""The latest commit, installed from its git URL. `nox -s from_git` runs this."""

import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
URL = f"git+{ROOT.as_uri()}"

pytestmark = pytest.mark.skipif(
    not ((ROOT / ".git").exists() and shutil.which("git")), reason="this is not a git checkout"
)


def test_with_pip(run, plays, tmp_path):
    run(sys.executable, "-m", "venv", "empty")
    scripts = tmp_path / "empty" / ("Scripts" if os.name == "nt" else "bin")
    run(shutil.which("pip", path=scripts), "install", URL)
    assert plays(shutil.which("mahjong", path=scripts))


def test_with_pipx(plays, tmp_path, monkeypatch):
    monkeypatch.setenv("PIPX_HOME", str(tmp_path))
    assert plays("pipx", "run", "--spec", URL, "mahjong")


def test_with_uvx(plays, monkeypatch):
    monkeypatch.delenv("UV_NO_SOURCES", raising=False)  # as a user has it
    assert plays("uvx", "--no-cache", "--from", URL, "mahjong")
