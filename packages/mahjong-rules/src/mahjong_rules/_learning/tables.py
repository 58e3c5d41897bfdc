"""Thousands of tables, stepped together in C."""

import sys
from array import array
from typing import Any

from mahjong_rules import _core
from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.chance import seed_bits, seed_or_fresh
from mahjong_rules._engine.game import Game
from mahjong_rules._engine.walls import BOTZONE, STANDARD, table_named
from mahjong_rules._learning.encoding import (
    PLAIN,
    RICH,
    SHAPES,
    features_named,
    illegal_action,
    unchecked_actions,
)
from mahjong_rules._scoring.books import BOOKS, book_named
from mahjong_rules._tiles import SEATS

_OWN_BYTE_ORDER = "@=" + ("<" if sys.byteorder == "little" else ">!")
_WHOLE_NUMBERS = frozenset("bBhHiIlLqQnN")


class Tables:
    """So many tables, each of which is always waiting for one seat's action.

    The buffers have a row for each table, and every step writes over them. `seats` has the seat to
    act, where 0 is East, and `observations` and `masks` are that seat's. Where the latest step
    ended a hand, `done` is true, `rewards` has each seat's payment, and the rest is of a new deal.

    >>> tables = Tables(2, seed="evening")
    >>> tables.step([mask.index(True) for mask in tables.masks.tolist()])
    >>> tables.observations.shape, tables.masks.shape, tables.rewards.shape
    ((2, 6, 4, 9), (2, 235), (2, 4))
    """

    def __init__(
        self,
        count: int,
        seed: str | int | None = None,
        threads: int = 1,
        table: str = STANDARD,
        book: str = BOOKS[0],
        features: str = PLAIN,
    ) -> None:
        self._count = count = whole_number("count", count, range(1, _core.MAX_TABLES + 1))
        threads = whole_number("threads", threads, range(1, _core.MAX_THREADS + 1))
        self._seed = seed_or_fresh(seed)
        self._table, self._book = table_named(table), book_named(book)
        features = features_named(features)
        self._batch, outputs = _core.new_tables(
            count,
            seed_bits(self._seed, "tables"),
            threads,
            self._table == BOTZONE,
            BOOKS.index(self._book),
            features == RICH,
        )
        observations, masks, seats, rewards, done = (memoryview(each) for each in outputs)
        self.observations = observations.cast("B", (count, *SHAPES[features]))
        self.masks = masks.cast("?", (count, _core.ACTIONS))
        self.seats = seats.cast("q")
        self.rewards = rewards.cast("f", (count, len(SEATS)))
        self.done = done.cast("?")

    def __len__(self) -> int:
        return self._count

    @property
    def seed(self) -> str:
        """The seed as text, from which the same walls can be made again."""
        return self._seed

    def step(self, actions: Any) -> None:
        """Take one action at each table: a buffer of whole numbers, such as NumPy's, or a list.

        An illegal one is an `IllegalMove` that names its table, and then no table changes.
        """
        if refused := _core.step_tables(self._batch, self._buffer_of(actions)):
            number, action = refused
            game = self.game(number)
            legal = unchecked_actions(game.view(game.waiting_on[0]))
            raise illegal_action(f"table {number}", action, legal)

    def game(self, number: int) -> Game:
        """Return a `Game` of one table's hand as it stands, to look at or to play on by itself."""
        number = whole_number("a table's number", number, range(self._count))
        round_number, wall, actions = _core.hand_so_far(self._batch, number)
        first = round_number * len(SEATS)
        game = Game(self._seed, 1, first_hand=first, wall=wall, book=self._book, table=self._table)
        for action in actions:
            seat = game.waiting_on[0]
            game.apply(seat, unchecked_actions(game.view(seat))[action])
        return game

    def _buffer_of(self, actions: Any) -> memoryview:
        try:
            buffer = memoryview(array("q", actions) if isinstance(actions, list) else actions)
        except (TypeError, OverflowError):
            wanted = "a list or a buffer of whole numbers, such as a tensor's .numpy()"
            raise TypeError(f"actions must be {wanted}, not {quoted(actions)}") from None
        if buffer.format.lstrip(_OWN_BYTE_ORDER) not in _WHOLE_NUMBERS:
            raise TypeError(f"actions must be whole numbers, not of the format {buffer.format!r}")
        if buffer.shape != (self._count,):
            raise ValueError(f"actions must have the shape ({self._count},), not {buffer.shape}")
        return buffer
