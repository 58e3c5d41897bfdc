"""The numbers that the scripts in `tuning/` have fitted."""

from functools import cache
from pathlib import Path


@cache
def fitted(name: str) -> list[list[float]]:
    """Return a table's rows. Its first line says what they are."""
    lines = Path(__file__).with_name(f"{name}.tsv").read_text("ascii").splitlines()
    return [list(map(float, line.split())) for line in lines[1:]]
