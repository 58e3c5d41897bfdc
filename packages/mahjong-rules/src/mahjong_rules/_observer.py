"""A seat's view, kept up from events alone."""

from mahjong_rules._events import Event
from mahjong_rules._rules import legal_moves
from mahjong_rules._table import Table
from mahjong_rules._tiles import SEATS, Seat, whole_number
from mahjong_rules._view import View


class Observer:
    """Follows a game from one seat with no `Game`, so that there is a view after every event.

    Its `legal` moves are those that the latest event offers: it is not told of answers.
    """

    def __init__(self, seat: Seat) -> None:
        self._seat = whole_number("seat", seat, SEATS)
        self._table = Table()

    def see(self, event: Event) -> None:
        """Take in the next event; the first is a `Dealt`. What the seat may not see is dropped."""
        if seen := event.seen_by(self._seat):
            self._table.record(seen)

    def view(self) -> View:
        return self._table.view(self._seat, legal_moves(self._table, self._seat))
