import ast
import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = sorted(path.parent for path in ROOT.glob("packages/*/pyproject.toml"))


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]


def imports(folder):
    """Yield (module, name) for all that a package's source imports."""
    for path in folder.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((node.module, alias.name) for alias in node.names)


MODULES = {folder: next(folder.glob("src/*/__init__.py")).parent.name for folder in FOLDERS}
DISTRIBUTIONS = {module: project(folder)["name"] for folder, module in MODULES.items()}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_package_declares_just_what_it_imports(folder):
    used = {module.split(".")[0] for module, _ in imports(folder)}
    outside = used - sys.stdlib_module_names - {MODULES[folder]}
    extras = project(folder).get("optional-dependencies", {}).values()
    needs = chain(project(folder)["dependencies"], *extras)
    declared = {need.split(">=")[0] for need in needs}
    assert {DISTRIBUTIONS.get(module, module) for module in outside} == declared


def test_packages_depend_on_each_other_only_along_these_arrows():
    arrows = {
        (MODULES[folder], top)
        for folder in FOLDERS
        for top in {module.split(".")[0] for module, _ in imports(folder)}
        if top in DISTRIBUTIONS and top != MODULES[folder]
    }
    assert arrows == {
        ("mahjong_rules", "shanten"),
        ("mahjong_terminal", "mahjong_rules"),
        ("mahjong_terminal", "route"),
        ("mahjong_terminal", "shanten"),
        ("mahjong_terminal", "steer"),
    }


def test_siblings_use_only_each_others_public_names():
    for folder in FOLDERS:
        for module, name in imports(folder):
            top = module.split(".")[0]
            if top in DISTRIBUTIONS and top != MODULES[folder]:
                assert module == top
                assert name in [None, *__import__(top).__all__]


def test_the_root_installs_every_package():
    expected = {f"{project(f)['name']} @ {{root:uri}}/packages/{f.name}" for f in FOLDERS}
    assert set(project(ROOT)["dependencies"]) == expected


@pytest.mark.parametrize("name", ["hatch_build.py", "LICENSE"])
def test_copies_are_equal(name):
    copies = [path.read_bytes() for path in [*ROOT.glob(name), *ROOT.glob(f"packages/*/{name}")]]
    assert len(copies) > 1
    assert len(set(copies)) == 1
