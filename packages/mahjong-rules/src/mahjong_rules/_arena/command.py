"""`python -m mahjong_rules arena`, once its arguments are read."""

import json
import sys
from argparse import Namespace
from contextlib import ExitStack, redirect_stdout
from dataclasses import asdict

from mahjong_rules._arena.cluster import dask_executor
from mahjong_rules._arena.progress import progress_bar
from mahjong_rules._arena.ratings import ArenaReport
from mahjong_rules._arena.run import ArenaInterrupted, arena


def rate(asked: Namespace) -> None:
    """Run the arena and print its report: after Ctrl-C, that of the walls finished."""
    try:
        report = _run(asked)
    except ArenaInterrupted as stopped:
        if stopped.report:
            _show(stopped.report, as_json=asked.json)
        raise
    _show(report, as_json=asked.json)


def _run(asked: Namespace) -> ArenaReport:
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))  # players may print
        executor = None
        if asked.scheduler is not None:
            executor = stack.enter_context(dask_executor(asked.scheduler))
        return arena(
            asked.players,
            walls=asked.walls,
            seed=asked.seed,
            first_wall=asked.first_wall,
            book=asked.book,
            table=asked.table,
            time_limit=asked.time_limit,
            workers=asked.workers,
            executor=executor,
            progress=stack.enter_context(progress_bar(sys.stderr, asked.walls)),
        )


def _show(report: ArenaReport, *, as_json: bool) -> None:
    print(json.dumps(asdict(report), indent=2) if as_json else report, flush=True)
