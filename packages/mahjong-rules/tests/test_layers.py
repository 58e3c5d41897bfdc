"""Each part of the package imports only from those before it."""

import ast
import re
from pathlib import Path

import mahjong_rules

PACKAGE = Path(mahjong_rules.__file__).parent
LAYERS = [
    *["_core", "_checks", "_tsv", "_tiles"],
    *["_scoring", "_engine", "_bots", "_formats", "_arena", "_learning"],
    *["_cli", "learning", "__init__", "__main__"],
]
C_LAYERS = ["csrc", "scoring", "search", "opponent_model", "learning", "binding"]


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def imported_parts(path):
    """Yield the parts that a file imports, in any form and at any depth."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        assert not getattr(node, "level", 0), f"{path} has a relative import"
        prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for alias in node.names:
            package, part, *_ = f"{prefix}{alias.name}.".split(".")
            if package == "mahjong_rules":
                yield part if part in LAYERS else "__init__"


def backwards(arrows, layers):
    return [(user, used) for user, used in arrows if layers.index(used) > layers.index(user)]


def test_every_part_has_its_place():
    assert {part_of(path) for path in PACKAGE.rglob("*.py")} == set(LAYERS) - {"_core"}


def test_no_part_imports_from_a_later_one():
    files = PACKAGE.rglob("*.py")
    arrows = {(part_of(path), used) for path in files for used in imported_parts(path)}
    assert {("_bots", "_engine"), ("_scoring", "_core")} <= arrows
    assert backwards(arrows, LAYERS) == []


def test_no_folder_of_the_c_includes_a_later_one():
    arrows = {
        (path.parent.name, used)
        for path in (Path(__file__).parents[1] / "csrc").rglob("*.[ch]")
        for used in re.findall(r'#include "(.+)/', path.read_text("utf-8"))
    }
    assert ("search", "scoring") in arrows
    assert backwards(arrows, C_LAYERS) == []
