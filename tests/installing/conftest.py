"""These checks build and install things, so only their own nox sessions collect them."""

import subprocess

import pytest


@pytest.fixture
def run(tmp_path):
    """Run a command outside the checkout, and return what it wrote."""

    def run(*command, fails=False, cwd=tmp_path):
        done = subprocess.run(
            command,
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        assert bool(done.returncode) == fails, done.stdout
        return done.stdout

    return run


@pytest.fixture
def plays(run):
    """Say whether a `mahjong` command plays a whole game."""

    def plays(*command):
        told = run(*command, "--auto", "--seed", "evening")
        return "Hand 16/16" in told and "Final standings" in told

    return plays
