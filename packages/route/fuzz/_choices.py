"""A fuzzer's bytes, read as a series of choices."""

import math
from decimal import Decimal
from fractions import Fraction

LONGEST_SIDE = 2**31 - 1
ODD_INTEGERS = [-1, 0, 1, 2, 63, 64, 2**14 + 1, LONGEST_SIDE, 2**31, -(2**31), 2**63, 10**400]
ODD_FLOATS = [-0.0, -0.2, 0.5, 1 - 1e-16, 5e-324, 1e300, 1.7e308, math.inf, -math.inf, math.nan]
ODD_OBJECTS = [
    *(None, True, False, "", "1", "#.", b"", b"\1", 1j, (), (1,), (1, 1), [0, 1, 2], {0, 1}, {}),
    *(Fraction(1, 3), Decimal("2.5"), Decimal("sNaN"), range(10**30), object()),
]


class Raised(Exception):
    """What the caller's own code raises. It must pass through."""


class Meddler:
    """A number that runs some code whenever it is read."""

    def __init__(self, value, meddle):
        self.value, self.meddle = value, meddle

    def __index__(self):
        self.meddle()
        return self.value

    def __bool__(self):
        return bool(self.__index__())


class Choices:
    """Once the bytes run out, every choice is the first."""

    def __init__(self, data):
        self.data = iter(data)

    def below(self, count):
        return next(self.data, 0) % count

    def flag(self):
        return bool(self.below(2))

    def seldom(self):
        return self.below(16) == 15

    def one_of(self, options):
        return options[self.below(len(options))]

    def bytes(self, count):
        return bytes(self.below(256) for _ in range(count))

    def anything(self):
        return self.one_of(self.one_of([ODD_INTEGERS, ODD_FLOATS, ODD_OBJECTS]))

    def mostly(self, value):
        return self.anything() if self.seldom() else value
