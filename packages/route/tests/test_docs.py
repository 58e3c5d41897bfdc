import doctest
import importlib
import pkgutil
from pathlib import Path

import route


def test_the_readmes_examples():
    readme = Path(__file__).parents[1] / "README.md"
    result = doctest.testfile(str(readme), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_docstrings_examples():
    found = pkgutil.iter_modules(route.__path__, "route.")
    results = [doctest.testmod(importlib.import_module(module.name)) for module in found]
    assert any(result.attempted for result in results)
    assert not any(result.failed for result in results)
