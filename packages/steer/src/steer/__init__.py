"""Move a cursor to where the key points.

Every function takes things as they are drawn. A cursor is an index. A point is `(x, y)` from the
top left, with y growing downwards, or a box `(x, y, width, height)`. `skip(index)` is true where
the cursor may not stop.
"""

from steer._cursor import Cursor
from steer._keys import way
from steer._lists import clamp, rest, ring
from steer._plane import axis, nearest, unreachable

__all__ = ["Cursor", "axis", "clamp", "nearest", "rest", "ring", "unreachable", "way"]
