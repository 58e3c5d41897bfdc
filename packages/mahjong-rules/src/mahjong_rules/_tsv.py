"""The tables that come with the package."""

from pathlib import Path


def read_table(name: str) -> tuple[list[str], list[list[str]]]:
    """Return the cells of a table's heading, and of each row. `name` is a path in the package."""
    lines = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()
    heading, *rows = (line.split("\t") for line in lines)
    return heading, rows
