"""A rough look at a hand that has no horizon. `csrc/learning/outlook.h` says more."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mahjong_rules import _core
from mahjong_rules._bots.search_input import SearchInput

suit_cache = cache(_core.new_cache)  # the GIL guards it


class Outlook(NamedTuple):
    missing: int
    """The tiles that the nearest pattern lacks."""
    weight: float
    """Of the patterns within two tiles of that one."""
    helped: Sequence[float]
    """For each kind, the share of the weight that it brings nearer."""


def outlook_of(hand: SearchInput) -> Outlook:
    return Outlook(*_core.outlook(hand, suit_cache()))
