"""Finding fans by name, points or description."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from mahjong_rules import Fan

# The table has simplified characters and American spelling.
_SIMPLIFIED = str.maketrans(
    "龍綠蓮寶燈槓連對么雙會順節於風無撈開搶門齊帶絕歸斷邊張單釣將組胡",
    "龙绿莲宝灯杠连对幺双会顺节于风无捞开抢门齐带绝归断边张单钓将组和",
)
_UNITS = "point", "pt", "pts", "番", "分"


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIMPLIFIED)
    words = re.findall(r"[a-z]+|[0-9]+|[^\W_a-z0-9]+", text.replace("honour", "honor"))
    return [re.sub(r"(?<=...)s$", "", word) for word in words]  # a plural finds the singular


def search(fans: Sequence[Fan], query: str) -> list[Fan]:
    """Return the fans that the strictest of several tests finds, an exact name first.

    A number asks for the points.
    """
    if not query.strip():
        return list(fans)
    words = _words(query)
    if points := {word for word in words if word.isdecimal()}:
        fans = [fan for fan in fans if {str(fan.points)} == points]
        words = [word for word in words if word not in points and word not in _UNITS]
    elif not words:
        return []
    phrase = " ".join(words)
    tests: list[Callable[[str, str], bool]] = [
        lambda names, _: all((f" {w}" if w.isascii() else w) in names for w in words),
        lambda names, _: all(word in names.replace(" ", "") for word in words),
        lambda _, description: f" {phrase}" in description,
        lambda names, description: all(f" {word}" in names + description for word in words),
    ]
    texts = {fan: (_spaced(f"{fan.name} {fan.chinese}"), _spaced(fan.description)) for fan in fans}
    for test in tests:
        if found := [fan for fan in fans if test(*texts[fan])]:
            return sorted(found, key=lambda f: words not in (_words(f.name), _words(f.chinese)))
    return []


def _spaced(text: str) -> str:
    """Put a space before each word, so that a search can ask for a word's start."""
    return "".join(f" {word}" for word in _words(text))
