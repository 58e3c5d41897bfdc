"""A cursor that remembers how it came."""

from typing import NamedTuple

from steer import _checks as check
from steer._checks import CheckedPoints, Direction, Points, Skip
from steer._geometry import as_boxes, best_ahead, offsets


class _Run(NamedTuple):
    """The latest moves that kept to one axis."""

    anchor: int  # where they began
    direction: Direction
    trail: tuple[int, ...]  # the items left behind while going that way, oldest first


class Cursor:
    """`nearest` with a memory: it keeps its column or row, and the opposite key goes back.

    Here two narrow buttons stand above a wide one, and two below. `nearest` would give 2, 3, 2, 0.

    >>> menu = [(0, 0, 4, 1), (16, 0, 4, 1), (0, 2, 20, 1), (0, 4, 4, 1), (16, 4, 4, 1)]
    >>> cursor = Cursor(menu, at=1)
    >>> [cursor.move(0, dy) for dy in (1, 1, -1, -1)]
    [2, 4, 2, 1]

    `skip` is asked afresh at each move. A call or an assignment that raises changes nothing.
    """

    # Slots make `cursor.skip = ...` an error, where it would otherwise be ignored.
    __slots__ = ("_at", "_boxes", "_cone", "_points", "_run", "_skip")

    def __init__(
        self, points: Points, at: int = 0, *, cone: bool = False, skip: Skip | None = None
    ) -> None:
        self._run: _Run | None
        self.points = points
        self.at = at
        check.callback("skip", skip)
        self._cone, self._skip = cone, skip

    def __repr__(self) -> str:
        return f"Cursor({self._points!r}, at={self._at}, cone={self._cone!r}, skip={self._skip!r})"

    @property
    def at(self) -> int:
        """The index under the cursor. Assigning it, as for a click, clears the memory.

        Any integer will do. Outside the list the cursor stays put.
        """
        return self._at

    @at.setter
    def at(self, at: int) -> None:
        self._at = check.integer("at", at)
        self._run = None

    @property
    def points(self) -> CheckedPoints:
        """A copy of the layout, as tuples. Assigning a new one clears the memory and keeps `at`."""
        return self._points

    @points.setter
    def points(self, points: Points) -> None:
        self._points = check.points(points)
        self._boxes = as_boxes(self._points)
        self._run = None

    def move(self, dx: float, dy: float) -> int:
        """Move in direction `(dx, dy)`, of any length, and return the new `at`.

        A press that finds nothing changes nothing, the memory included.
        """
        forwards = check.direction(dx, dy)
        backwards = (-forwards[0], -forwards[1])
        if not 0 <= self._at < len(self._boxes):
            return self._at

        run = self._run
        if run is None or run.direction not in (forwards, backwards):
            run = _Run(self._at, forwards, ())
        elif run.direction == backwards:
            if run.trail and (self._skip is None or not self._skip(run.trail[-1])):
                self._at, self._run = run.trail[-1], run._replace(trail=run.trail[:-1])
                return self._at
            run = _Run(run.anchor, forwards, ())

        to = self._search(forwards, run.anchor)
        if to is not None:
            self._at, self._run = to, run._replace(trail=(*run.trail, self._at))
        return self._at

    def _search(self, direction: Direction, anchor: int) -> int | None:
        """Return the best item ahead, with `across` measured from the anchor."""
        around = offsets(self._boxes, self._at)
        to = best_ahead(around, direction, self._cone, self._skip, offsets(self._boxes, anchor))
        if to is None and self._cone:
            # Seen from the anchor, even an item straight ahead can be outside the cone. The memory
            # must not strand the cursor where `nearest` would move.
            return best_ahead(around, direction, self._cone, self._skip)
        return to
