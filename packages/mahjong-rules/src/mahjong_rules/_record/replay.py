"""A game that follows a record as far as that goes, and from there on adds to it."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import takewhile

from mahjong_rules._events import Event, FellShort, Victory
from mahjong_rules._game import Game
from mahjong_rules._moves import Move, Pass, Win
from mahjong_rules._record.lines import Deal, Entry, Header, Outcome, Played
from mahjong_rules._rules import worth_now
from mahjong_rules._score import Score
from mahjong_rules._setup import wall_for
from mahjong_rules._tiles import Seat, Tile, melded_kinds


class RecordedGame(Game):
    """The loop is `Game`'s. The record overrules it on the walls, who may win, and for how much.

    `entries` come with their line numbers, and in a possible order: a `Deal`, moves, an `Outcome`.
    """

    def __init__(
        self, header: Header, entries: Iterable[tuple[int, Entry]], add: Callable[[Entry], None]
    ) -> None:
        self._coming, self._add, self._line = deque(entries), add, 1
        try:
            super().__init__(header.seed, header.hands, book=header.book)
            while self._coming:
                self._follow(self._take())
        except ValueError as error:
            raise ValueError(f"line {self._line}: {error}") from None

    def apply(self, seat: Seat, move: Move) -> tuple[Event, ...]:
        if move in self.legal(seat):  # it is written before all that follows from it
            self._add(Played(int(seat), move, answer=self._table.offer is not None))
        return super().apply(seat, move)

    def _take(self) -> Entry:
        self._line, entry = self._coming.popleft()
        return entry

    def _follow(self, entry: Entry) -> None:
        if not isinstance(entry, Played):
            raise ValueError("a result comes before the hand has ended")
        if entry.answer and not self._table.offer:
            raise ValueError("an answer comes when no tile is on offer")
        if self._table.offer and not entry.answer:
            raise ValueError("a move comes before the answers are complete")
        super().apply(entry.seat, entry.move)

    def _replies(self) -> dict[Seat, Move]:
        """Return what the record says that each seat does about the choice that has just arisen."""
        entries = (entry for _, entry in self._coming)
        if self._table.offer:
            replies = [*takewhile(lambda e: isinstance(e, Played) and e.answer, entries)]
        else:
            replies = [next(entries)] if self._coming else []
        return {reply.seat: reply.move for reply in replies if isinstance(reply, Played)}

    def _outcome_after(self, moves: int) -> Outcome | None:
        entry = self._coming[moves][1] if moves < len(self._coming) else None
        return entry if isinstance(entry, Outcome) else None

    # Where the record overrules the game

    def _deal(self, hand_number: int, wall: list[Tile] | None = None) -> None:
        if self._coming:
            deal = self._take()
            assert isinstance(deal, Deal)
        else:
            self._add(deal := Deal(hand_number, wall_for(self.seed, hand_number)))
        super()._deal(hand_number, list(deal.wall))

    def _ask(self, *seats: Seat) -> None:
        super()._ask(*seats)
        table, replies = self._table, self._replies()
        settled = table.offer is not None and len(replies) < len(self._coming)
        has_result = self._outcome_after(len(replies)) is not None
        choices = {}
        for seat in seats:
            legal = self._choices.get(seat, ())
            if seat in replies and table.offer:
                legal = legal or (Pass(),)  # a win was on offer then
            elif settled:
                legal = ()  # and none was, if there is no answer
            if replies.get(seat) == Win() and Win() not in legal:
                has_tile = table.tile_before(seat) is not None
                if has_tile and (has_result or worth_now(table, seat)):
                    legal = (Win(), *legal)
            if legal:
                choices[seat] = legal
        self._choices = choices

    def _happen(self, event: Event) -> None:
        if not (isinstance(event, FellShort) and self._replies().get(event.seat) == Win()):
            super()._happen(event)

    def _worth(self, seat: Seat) -> Score | None:
        outcome = self._outcome_after(0)
        if outcome is None:
            return super()._worth(seat)
        return outcome.victory.score if outcome.victory else Score((), ())  # `_end` refuses that

    def _end(self, victory: Victory | None = None, gains: tuple[int, ...] = (0, 0, 0, 0)) -> None:
        if not self._coming:
            self._add(outcome := Outcome(victory, gains))
        elif not isinstance(stored := self._take(), Outcome):
            raise ValueError("the hand has ended, but its result is missing")
        elif (outcome := stored).victory != victory or (victory and not self._holds(victory)):
            raise ValueError("this result is not the one that the wall and the moves lead to")
        super()._end(*outcome)

    def _holds(self, victory: Victory) -> bool:
        """Whether the winner has just the tiles of the reading."""
        winner = self._table.places[victory.winner].player()
        held = [*winner.tiles, *melded_kinds(winner.melds), victory.tile]
        return sorted(held) == sorted(kind for group in victory.score.reading for kind in group)
