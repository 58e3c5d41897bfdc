"""What a player can do wrong."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

Sort: TypeAlias = Literal["illegal", "crash", "timeout"]


class Foul(Exception):
    """`deed` goes after the player's name, in a sentence. `trace` is its own traceback, if any."""

    def __init__(self, sort: Sort, deed: str, trace: str = "") -> None:
        super().__init__(sort, deed, trace)
        self.sort, self.deed, self.trace = sort, deed, trace


def too_slow(seconds: float) -> Foul:
    return Foul("timeout", f"took over {seconds:g} s")


@contextmanager
def players_code() -> Iterator[None]:
    """Turn whatever is raised into a `Foul`: it might not survive the trip back from a worker."""
    try:
        yield
    except (Exception, SystemExit) as error:
        deed = f"raised {type(error).__name__}: {error}".removesuffix(": ")
        raise Foul("crash", deed, "".join(traceback.format_exception(error))) from None
