"""Tile notation, and a mahjong hand's exact distance to winning.

A kind is 0 to 33, in the order 1m-9m, 1p-9p, 1s-9s, E S W N R G B. A hand is text such as
`123m456p789sEESS`, or 34 counts.
"""

from shanten._core import after_discard, batch, discards, forms, parse, read, shanten, text, ukeire

__all__ = [
    "after_discard",
    "batch",
    "discards",
    "forms",
    "parse",
    "read",
    "shanten",
    "text",
    "ukeire",
]
