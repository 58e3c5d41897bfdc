"""For training a bot: fast tables, the same observations from a `View`, and PettingZoo."""

from typing import Any

from mahjong_rules._engine.walls import STANDARD
from mahjong_rules._learning.encoding import PLAIN, encode, legal_actions
from mahjong_rules._learning.tables import Tables
from mahjong_rules._scoring.books import BOOKS

__all__ = ["Tables", "encode", "env", "legal_actions"]


def env(
    *,
    table: str = STANDARD,
    book: str = BOOKS[0],
    features: str = PLAIN,
    render_mode: str | None = None,
) -> Any:
    """Return a PettingZoo `AECEnv` of one hand, with the observations and actions of `Tables`."""
    try:
        from mahjong_rules._learning.environment import wrapped
    except ModuleNotFoundError as error:
        raise ImportError(
            f"env needs the pettingzoo extra: pip install pettingzoo ({error})"
        ) from None
    return wrapped(table=table, book=book, features=features, render_mode=render_mode)
