"""A second copy of the C module, as a reload or a test tool may make."""

import importlib.util

import pytest

from mahjong_rules import _core, score

FOUR_PUNGS = (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4), (), 27, 27, 0, 4, 0, *[False] * 4


def test_no_function_can_be_called_before_the_module_is_executed():
    copy = importlib.util.module_from_spec(_core.__spec__)
    assert [name for name in dir(copy) if not name.startswith("__")] == []


def test_a_copy_that_python_has_not_set_up_refuses_to_score_and_spoils_nothing():
    copy = importlib.util.module_from_spec(_core.__spec__)
    copy.__loader__.exec_module(copy)
    with pytest.raises(RuntimeError, match="set_results"):
        copy.score(*FOUR_PUNGS)
    del copy
    assert _core.score(*FOUR_PUNGS) == score("1112223334445m", "5m")
