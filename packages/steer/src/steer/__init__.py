"""Move a cursor to where the key points.

Every function takes things as they are drawn. A cursor is an index, and a point is `(x, y)` from
the top left, with y growing downwards. `skip(index)` is true where the cursor may not stop.
"""

from steer._keys import way
from steer._lists import clamp, rest, ring
from steer._plane import axis, nearest

__all__ = ["axis", "clamp", "nearest", "rest", "ring", "way"]
