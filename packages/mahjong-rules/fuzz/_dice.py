"""Lets a fuzzer steer the tests' random generators."""

import random
import zlib


class Dice(random.Random):
    """Takes its numbers from `data`, and when that runs out from a generator that it seeds."""

    def __init__(self, data):
        super().__init__(zlib.crc32(data))
        self.left = iter(data)

    def getrandbits(self, count):
        byte = next(self.left, None) if count <= 8 else None
        return super().getrandbits(count) if byte is None else byte % (1 << count)

    def random(self):
        return self.getrandbits(8) / 256
