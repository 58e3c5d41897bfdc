"""Play moves out at the fast tables, with the stand-in in all four seats."""

from typing import NamedTuple

import numpy as np

from mahjong_rules import _core
from mahjong_rules.learning import Tables

AT_ONCE = 768  # tables


class Trial(NamedTuple):
    """An action at the first table of `source`, whose wall is then shuffled by `seed`."""

    source: Tables
    action: int
    seed: int


def one_table(seed, book):
    """Each seat draws from a wall of its own there, so that a claim moves nobody's luck."""
    return Tables(1, seed, table="botzone", book=book)


def play_out(trials, stand_in):
    """Return what the seat that acts gains in each. A source is copied as its trial is yielded."""
    tables, trials, gains = Tables(AT_ONCE, 0, features="rich"), iter(trials), []
    buffers = tables.observations, tables.masks, tables.rewards, tables.done
    observations, masks, rewards, done = map(np.asarray, buffers)
    playing = {}  # by table: the trial's number, and its seat
    free = range(AT_ONCE)
    while True:
        actions = stand_in.choose(observations, masks)
        for table, trial in zip(free, trials, strict=False):
            _core.branch_table(tables._batch, table, trial.source._batch, trial.seed)
            actions[table], playing[table] = trial.action, (len(gains), trial.source.seats[0])
            gains.append(None)
        if not playing:
            return np.array(gains)
        tables.step(actions)
        free = np.flatnonzero(done).tolist()
        for table in filter(playing.__contains__, free):
            number, seat = playing.pop(table)
            gains[number] = rewards[table, seat]
