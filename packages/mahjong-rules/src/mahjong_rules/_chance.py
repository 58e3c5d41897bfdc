"""All chance comes from here, by an algorithm that no Python release can change."""

import hashlib
import os
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")
_KEY_BYTES = 8


def fresh_seed() -> str:
    return os.urandom(4).hex()


def clean_seed(seed: object) -> str:
    """Return a seed as text, the same however it was typed or pasted."""
    if not isinstance(seed, str | int):
        raise TypeError(f"seed must be text or a whole number, not {seed!r}")
    return unicodedata.normalize("NFC", str(seed).replace("\ufeff", "").strip())


def shuffled(items: Sequence[Item], seed: str, occasion: str) -> list[Item]:
    """Sort the items by keys: successive 8 bytes of SHAKE-256 of `occasion:seed` in UTF-8."""
    text = f"{occasion}:{seed}".encode("utf-8", "surrogatepass")
    stream = hashlib.shake_256(text).digest(_KEY_BYTES * len(items))
    keys = [stream[start : start + _KEY_BYTES] for start in range(0, len(stream), _KEY_BYTES)]
    return [items[place] for place in sorted(range(len(items)), key=keys.__getitem__)]
