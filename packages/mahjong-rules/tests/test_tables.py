"""The fast tables: their rules, their buffers, their threads, and bad actions."""

import ctypes
import gc
import sys
import threading
from array import array

import pytest

from mahjong_rules import IllegalMove
from mahjong_rules.learning import Tables
from tables_beside_games import play_beside, rows


@pytest.mark.parametrize(
    ("seed", "options"),
    [(0, {}), (0, {"table": "botzone", "book": "green", "features": "rich"})],
    ids=["standard", "botzone"],
)
def test_the_tables_play_as_the_game_does_move_for_move(seed, options):
    happened = play_beside(seed, hands=150, count=8, **options)
    rare = "Robbing the Kong", "Out with Replacement Tile", "Last Tile Claim", "Last Tile Draw"
    assert [each for each in (*rare, "ConcealedKong", "drawn") if not happened[each]] == []


def outputs(tables):
    buffers = tables.observations, tables.masks, tables.seats, tables.rewards, tables.done
    return list(map(bytes, buffers))


def last_actions(tables):
    """These make every meld, and so end hands soon."""
    return [mask.rindex(1) for mask in rows(tables.masks)]


@pytest.mark.parametrize("features", ["plain", "rich"])
def test_a_table_depends_on_its_seed_and_number_but_not_on_threads_or_neighbours(features):
    one, many = (Tables(200, "same", threads=threads, features=features) for threads in (1, 3))
    few, other, hands = Tables(3, " same\n", features=features), Tables(3, "other"), 0
    assert len({*rows(one.masks), *rows(other.masks)}) == 203
    for _ in range(120):
        for tables in one, many, few:
            tables.step(last_actions(tables))
        assert outputs(one) == outputs(many)
        assert all(map(bytes.startswith, outputs(one), outputs(few)))
        hands += sum(one.done)
    assert hands > 100
    fresh = Tables(3)
    assert outputs(Tables(3, fresh.seed)) == outputs(fresh) != outputs(Tables(3))


def test_walls_and_rounds_are_even():
    tables = Tables(1360, 0, table="botzone")
    planes = [sum(column) for column in zip(*rows(tables.observations), strict=True)]
    rounds, held = planes[36 + 27 : 36 + 31], [sum(planes[72 + slot :: 36]) for slot in range(34)]
    assert sum((count - 340) ** 2 / 340 for count in rounds) < 14  # 1 in 300 is higher
    assert sum((count - 560) ** 2 / 560 for count in held) < 60  # and so here


def test_numpy_sees_each_step_through_the_same_memory():
    numpy = pytest.importorskip("numpy")
    tables = Tables(5, 0, features="rich")
    buffers = tables.observations, tables.masks, tables.seats, tables.rewards, tables.done
    arrays = list(map(numpy.asarray, buffers))
    assert [(each.shape, each.dtype.name) for each in arrays] == [
        *[((5, 3488), "uint8"), ((5, 235), "bool"), ((5,), "int64")],
        *[((5, 4), "float32"), ((5,), "bool")],
    ]
    before = outputs(tables)
    tables.step(arrays[1].argmax(1))
    after = outputs(tables)
    del tables, buffers
    gc.collect()
    assert [each.tobytes() for each in arrays] == after != before


@pytest.mark.parametrize(
    "form",
    [
        *(lambda actions, code=code: array(code, actions) for code in "BhHiIlLqQ"),
        bytes,
        lambda actions: (ctypes.c_int * 4)(*actions),
        lambda actions: memoryview(array("i", [a for a in actions[::-1] for _ in "12"]))[::-2],
    ],
)
def test_actions_may_be_any_buffer_of_whole_numbers(form):
    tables, twin = Tables(4, 0), Tables(4, 0)
    for _ in range(30):
        twin.step(actions := last_actions(tables))
        tables.step(form(actions))
    assert outputs(tables) == outputs(twin)


@pytest.mark.parametrize("wrong", [0, 1, 234, 235, -1, 256 + 35, 2**32 + 35, -(2**63)])
def test_an_illegal_action_names_its_table_and_changes_nothing(wrong):
    tables, twin = Tables(130, 0, threads=2), Tables(130, 0)
    actions = last_actions(tables)
    with pytest.raises(IllegalMove, match=rf"^table 129 cannot take action {wrong}: .*\[\d+, "):
        tables.step([*actions[:-1], wrong])
    assert outputs(tables) == outputs(twin)
    for each in tables, twin:
        each.step(actions)
    assert outputs(tables) == outputs(twin)


def test_writing_over_the_buffers_does_not_change_the_rules():
    tables, twin = Tables(1, 0), Tables(1, 0)
    actions = last_actions(tables)
    for buffer in tables.masks, tables.observations, tables.seats:
        buffer.cast("B")[:] = b"\1" * buffer.nbytes
    with pytest.raises(IllegalMove):
        tables.step([234])
    for each in tables, twin:
        each.step(actions)
    assert outputs(tables) == outputs(twin)


OTHER_ORDER = ctypes.c_int.__ctype_be__ if sys.byteorder == "little" else ctypes.c_int.__ctype_le__


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (None, "must be a list or a buffer"),
        ([2.0, 2.0], "must be a list or a buffer"),
        ([2, 2**70], "must be a list or a buffer"),
        (array("f", [2, 2]), "not of the format 'f'"),
        ((OTHER_ORDER * 2)(2, 2), "not of the format"),
        ([2], r"shape \(2,\), not \(1,\)"),
        (memoryview(bytes(2)).cast("B", (2, 1)), r"not \(2, 1\)"),
        (array("b", [-100, 2]), "table 0 cannot take action -100"),
    ],
)
def test_actions_of_the_wrong_form_are_refused(actions, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Tables(2, 0).step(actions)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 0}, "count must be a whole number from 1 to 524288"),
        ({"count": 2.0}, "count must be"),
        ({"threads": 0}, "threads must be"),
        ({"seed": 0.5}, "seed must be"),
        ({"table": "round"}, "table must be"),
        ({"book": "red"}, "book must be"),
        ({"features": "all"}, "features must be 'plain' or 'rich'"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Tables(**{"count": 1} | options)


def test_other_threads_run_during_a_step_but_cannot_touch_those_tables():
    tables, stop, refusals = Tables(2000, 0, features="rich"), threading.Event(), []

    def meddle():
        while not stop.wait(0.001):
            try:
                tables.step([235] * len(tables))
            except (IllegalMove, RuntimeError) as error:
                refusals.append(str(error))

    (meddler := threading.Thread(target=meddle)).start()
    try:
        for _ in range(500):
            tables.step(last_actions(tables))
            if any("another thread is stepping" in refusal for refusal in refusals):
                return
    finally:
        stop.set()
        meddler.join()
    pytest.fail("a step never let another thread run")


def test_a_tables_game_is_its_hand_as_it_stands():
    tables = Tables(2, 0, table="botzone", book="green")
    for _ in range(25):
        tables.step(last_actions(tables))
    game = tables.game(1)
    view = game.view(tables.seats[1])
    assert (len(view.legal), view.table, view.book) == (
        sum(rows(tables.masks)[1]),
        "botzone",
        "green",
    )
    assert sum(len(game.decisions(seat)) for seat in range(4)) == 25
    with pytest.raises(ValueError, match="from 0 to 1, not 2"):
        tables.game(2)
