"""A seat's view, kept up from events and its own answers."""

from mahjong_rules._checks import quoted, whole_number
from mahjong_rules._engine.events import Event, FellShort
from mahjong_rules._engine.legal import legal_moves
from mahjong_rules._engine.possible import check_event
from mahjong_rules._engine.table import Table
from mahjong_rules._engine.view import View
from mahjong_rules._tiles import SEATS, Seat


class Observer:
    """Follows a game from one seat with no `Game`, so that there is a view after every event.

    An answer to a tile on offer makes no event until all are in, so tell it with `answered`.
    """

    def __init__(self, seat: Seat) -> None:
        self._seat = whole_number("seat", seat, SEATS)
        self._table = Table()
        self._has_answered = False

    def __copy__(self) -> "Observer":
        twin = Observer(self._seat)
        twin._table, twin._has_answered = self._table.copy(), self._has_answered
        return twin

    def see(self, event: Event) -> None:
        """Take in the next event; the first is a `Dealt`. What the seat may not see is dropped.

        An event that cannot come next is a `ValueError`, and changes nothing. The players in a
        deal or a result are taken on trust.
        """
        if not isinstance(event, Event):
            raise TypeError(f"this needs one Event, such as game.events[0], not {quoted(event)}")
        if seen := event.seen_by(self._seat):
            check_event(self._table, self._seat, seen)
            self._table.follow(seen)
            if not isinstance(seen, FellShort):  # any other event ends the offer
                self._has_answered = False

    def answered(self) -> None:
        """Take note that the seat has made its move. Call it before you `see` what that led to.

        If the move answered a tile on offer, the view has no more legal moves for that tile.
        """
        self._has_answered = self._table.offer is not None

    def view(self) -> View:
        """Return the view after the latest event. Before the first, it is of an empty table."""
        legal = () if self._has_answered else legal_moves(self._table, self._seat)
        return self._table.view(self._seat, legal)
