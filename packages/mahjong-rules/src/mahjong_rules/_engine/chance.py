"""All chance comes from here, by an algorithm that no Python release can change."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from mahjong_rules._checks import as_int, quoted

Item = TypeVar("Item")
_KEY_BYTES = 8
_SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none looks like another

_LONGEST_SEED = 2000
LONGEST_PARENT_SEED = 1000
"""For a record or an arena, whose seed is lengthened to make those of bots and games."""


def fresh_seed() -> str:
    """Return 99 bits of chance, such as `k7mqe_2xv9h_t4c8w_rdb3n`: one word, to select or match.

    The shuffle is public, so a seed that could be searched for would give away every wall.
    """
    import secrets  # slow to load, and most programs give their own seeds

    groups = ("".join(secrets.choice(_SEED_LETTERS) for _ in range(5)) for _ in range(4))
    return "_".join(groups)


def clean_seed(seed: object, longest: int = _LONGEST_SEED) -> str:
    """Return a seed as text, the same however it was typed or pasted."""
    if not isinstance(seed, str):
        if (number := as_int(seed)) is None:
            raise TypeError(f"seed must be text or a whole number, not {quoted(seed)}")
        if abs(number) >= 10**longest:
            raise ValueError(f"a seed has at most {longest:,} digits")
        seed = str(number)
    if len(seed) <= longest:  # to normalize a long text can take minutes
        seed = unicodedata.normalize("NFC", seed.replace("\ufeff", "").strip())
    if len(seed) > longest:
        raise ValueError(f"a seed has at most {longest:,} characters, not {len(seed):,}")
    return seed


def _stream(seed: str, occasion: str, keys: int) -> bytes:
    text = f"{occasion}:{seed}".encode("utf-8", "surrogatepass")
    return hashlib.shake_256(text).digest(_KEY_BYTES * keys)


def seed_bits(seed: str, occasion: str) -> int:
    """Return 64 bits for a generator in C."""
    return int.from_bytes(_stream(seed, occasion, 1))


def shuffled(items: Sequence[Item], seed: str, occasion: str) -> list[Item]:
    """Sort the items by keys: successive 8 bytes of SHAKE-256 of `occasion:seed` in UTF-8."""
    stream = _stream(seed, occasion, len(items))
    keys = [stream[start : start + _KEY_BYTES] for start in range(0, len(stream), _KEY_BYTES)]
    return [items[place] for place in sorted(range(len(items)), key=keys.__getitem__)]


def seed_or_fresh(seed: object) -> str:
    return fresh_seed() if seed is None else clean_seed(seed)
