"""JSON Lines as editors save them, and as crashes leave them."""

import codecs
import json
from collections.abc import Mapping

LINE_ENDS = b"\n", b"\r"
_MOST_LINES, _LONGEST_LINE = 100_000, 100_000


def as_line(fields: Mapping[str, object]) -> bytes:
    return json.dumps(fields).encode() + b"\n"


def split_lines(data: bytes) -> list[bytes]:
    """Return the lines, each with its end."""
    if sum(map(data.count, LINE_ENDS)) - data.count(b"\r\n") > _MOST_LINES:
        raise ValueError(f"it has over {_MOST_LINES:,} lines, too many to be a record")
    return data.splitlines(keepends=True)


def bare(line: bytes) -> bytes:
    return line.removeprefix(codecs.BOM_UTF8).strip()


def value_of(line: bytes) -> object:
    """Return a line's JSON value, or raise a `ValueError` with the cause."""
    if len(text := bare(line)) > _LONGEST_LINE:
        raise ValueError(f"this is over {_LONGEST_LINE:,} bytes long")
    try:
        return json.loads(text.decode())
    except UnicodeDecodeError:
        raise ValueError("this is not UTF-8") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON, from column {error.colno}") from None
    except (RecursionError, ValueError):
        raise ValueError("a value is too deep or too long") from None


def is_torn(line: bytes) -> bool:
    """Whether a last line was cut short. An editor may have given it a line end since."""
    try:
        value_of(line)
    except ValueError:
        text = bare(line)
        return not line.endswith(LINE_ENDS) or (text[:1] == b"{" and text[-1:] != b"}")
    return False
