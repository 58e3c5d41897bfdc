"""What both targets share: the written positions to start from, and the check on all output."""

from sittings import early

_NEAR = "[123m]678m56p289sGG"

# Each is a hand, the wall, and the seat whose turn it is.
POSITIONS = [
    ("23467m77p337sEGG", "5p 6p 4s 5s 6s 4p 5p 6p 4s", 0),  # a plain throw
    ("3455567m77p33sGG", "5m 6p 4s F1 1p 2p 3p", 3),  # five claims on one tile
    ("5555m3333p77sGGB", "5p 6p 4s 5s 6s 4p F2", 0),  # a choice of kongs
    ("12346789m333sGG", "5m 6p 5m", 0),  # a win by drawing
    ("123456789m45pGG", "3p", 2),  # a win on the last discard
    ("[234p]46m345567sGG", "5m 6p 5m 4p", 2),  # complete, but short
    ("[555m][666p](7777s)[444p]B", "5m 6p 3p 3p 2m", 0),  # a kong to add, and two tiles
    (_NEAR, early(_NEAR, "B"), 0),  # a long wall, so that the coach has ways to give
]


def check_is_text(written):
    """With colour and wiping off, nothing written may control a terminal."""
    assert written.replace("\n", "").isprintable(), written
