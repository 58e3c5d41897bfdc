"""The rulebooks that a hand can be scored by."""

from mahjong_rules._checks import one_of

BOOKS: tuple[str, ...] = ("chinese", "green")
"""The books' names: the default, and the Green Book that is used in Europe."""


def book_named(name: str) -> str:
    return one_of("book", name, BOOKS)
