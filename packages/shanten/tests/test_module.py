"""The tables are the process's, but each copy of the C module has results of its own."""

import subprocess
import sys

import pytest

import shanten

CHECKS = """
assert shanten.read("[123m]E") == ((27,), (((0, 1, 2), False),))
assert shanten.read("E") == ((27,), ())
assert shanten.discards("EE") == [(27, 0, (27,))]
assert list(shanten.batch(shanten.parse("EE"))) == [-1]
"""


def run_in_a_fresh_process(program):
    """Run a program that has CHECKS, and fail if it raises or crashes."""
    command = [sys.executable, "-X", "dev", "-c", f"CHECKS = {CHECKS!r}\n{program}"]
    subprocess.run(command, check=True, timeout=60)


def test_a_copy_of_the_module_outlives_the_others():
    run_in_a_fresh_process("""
import gc, importlib, sys
copies = []
for _ in range(3):
    copies.append(importlib.reload(importlib.import_module("shanten._core")))
    del sys.modules["shanten"], sys.modules["shanten._core"]
assert len(set(copies)) == 3
while copies:
    exec(CHECKS, {"shanten": copies.pop(0)})
    gc.collect()
""")


def test_the_module_outlives_the_subinterpreter_that_first_used_it():
    pytest.importorskip("_testcapi")
    run_in_a_fresh_process("""
import _testcapi
for _ in range(2):
    assert _testcapi.run_in_subinterp("import shanten" + CHECKS) == 0
    exec("import shanten" + CHECKS)
""")


def test_no_function_can_be_called_before_the_module_is_executed():
    run_in_a_fresh_process("""
import importlib.util
shanten = importlib.util.module_from_spec(importlib.util.find_spec("shanten._core"))
assert not hasattr(shanten, "read")
shanten.__loader__.exec_module(shanten)
exec(CHECKS)
""")


def test_tables_stay_under_a_megabyte():
    assert shanten._core.TABLE_BYTES < 1_000_000
