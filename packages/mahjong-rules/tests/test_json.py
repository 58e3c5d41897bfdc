"""Moves, events and views as JSON and as text."""

import json
import random
import typing
from dataclasses import replace
from functools import cache

import pytest

from checked_play import lumpy_record, random_move
from mahjong_rules import (
    Chow,
    Discard,
    Drew,
    Event,
    Game,
    HandEnded,
    Kong,
    Pass,
    Pung,
    Win,
    from_json,
    move_text,
    read_move,
    to_json,
)

VIEW = Game("wire", table="botzone", book="green").view(0)


@cache
def played():
    """Return some records of hands with every sort of event, and views from along the way."""
    records, views = [], [VIEW]
    for seed in range(12):
        chance = random.Random(seed)
        records.append(record := lumpy_record(chance, seed, hands=1 + (seed == 0)))
        game = record.replay()
        while not game.finished:
            view = game.view(game.waiting_on[0])
            if chance.random() < 0.1:
                views += view, game.spectator_view()
            game.apply(view.seat, random_move(chance, view.legal, view.tiles))
        views += game.view(0), game.finished_view(1), game.finished_view()
    return records, views


def test_every_sort_of_event_comes_back_whole_or_as_a_seat_saw_it():
    events = [event for record in played()[0] for event in record.replay().events]
    assert set(map(type, events)) == set(typing.get_args(Event))
    for event in filter(None, [*events, *(event.seen_by(1) for event in events)]):
        assert from_json(to_json(event)) == event


def test_views_come_back_however_the_text_was_saved():
    for view in played()[1]:
        assert from_json(to_json(view)) == view
    pretty = json.dumps(json.loads(to_json(VIEW)) | {"unknown": 1}, indent=2).replace("\n", "\r\n")
    assert from_json(f"\ufeff{pretty}") == from_json(pretty.encode("utf-8-sig")) == VIEW


def test_moves_and_results_are_written_as_a_record_writes_them():
    for record in played()[0]:
        lines = list(map(json.loads, bytes(record).splitlines()))
        game = record.replay()
        texts = [line.get("move") or line.get("answer") for line in lines if line.get("seat") == 0]
        moves = [decision.move for decision in game.decisions(0)]
        assert list(map(move_text, moves)) == texts
        assert list(map(read_move, texts)) == moves == [from_json(to_json(m)) for m in moves]
        result = json.loads(to_json(HandEnded(game.results[-1])))["result"]
        assert lines[-1].items() <= result.items()


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("\ufeff DISCARD   5M \r\n", Discard(4)),
        ("ｄｉｓｃａｒｄ\u3000５ｐ", Discard(13)),
        ("discard e", Discard(27)),
        ("kong 中", Kong(31)),
        ("chow 7s", Chow(24)),
        ("chow 5p 3p 4p", Chow(11)),
        ("Pung", Pung()),
        ("win\n", Win()),
        ("pass", Pass()),
    ],
)
def test_a_move_is_read_as_people_type_it(text, move):
    assert read_move(text) == move


@pytest.mark.parametrize(
    "text",
    [
        *("", "discard", "discard 55m", "discard 0x", "chow 8m", "chow E", "chow 89m1p", "pung 5m"),
        *("discard F1", "pass [123m]", "dance\x1b[2J", "discard " + "5m" * 99, "discard \ud800"),
    ],
    ids=ascii,
)
def test_any_other_text_is_refused(text):
    with pytest.raises(ValueError, match="a move") as refused:
        read_move(text)
    assert str(refused.value).isprintable()


def changed(**fields):
    return json.dumps(json.loads(to_json(VIEW)) | fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[1]", 'needs a "type"'),
        ('{"type": ["View"]}', 'needs a "type"'),
        ('{"move": 5}', "move must be text, not 5"),
        ('{"move": "discard 0m"}', "'discard 0m' is not a move"),
        ('{"type": "Discarded", "seat": 0}', "'tile' is missing"),
        ('{"type": "Discarded", "seat": 0, "tile": null}', "tile must be text, not None"),
        (
            '{"type": "Discarded", "seat": 4, "tile": "E"}',
            "seat must be a whole number from 0 to 3",
        ),
        ('{"type": "DrewFlower", "seat": 0, "flower": "E", "wall": 9}', "flowers are F1"),
        ('{"type": "DrewFlower", "seat": 0, "flower": "", "wall": 9}', "not one flower"),
        pytest.param(changed(players=[]), "players must be a list of 4", id="players"),
        pytest.param(changed(table="round"), "table must be 'botzone' or 'standard'", id="table"),
        pytest.param(changed(offer={"seat": 9}), "offer.seat must be a whole", id="offer"),
        pytest.param(changed(events=[json.loads(changed())]), 'needs a "type"', id="events"),
        pytest.param("[" * 90_000, "too deep", id="deep"),
        pytest.param(" 1" * 60_000, "over 100,000 bytes", id="long"),
        pytest.param("\ud800", "not UTF-8", id="surrogate"),
    ],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        from_json(text)


def test_json_with_any_part_spoilt_is_read_or_refused():
    chance, refused = random.Random(0), 0
    for _ in range(300):
        part = fields = json.loads(to_json(chance.choice(played()[1])))
        while True:
            key = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (isinstance(part[key], dict | list) and part[key]) or chance.random() < 0.2:
                break
            part = part[key]
        part[key] = chance.choice([None, True, -1, 10**30, 0.5, "", "\x1b", "F1", [], [[]], {}])
        try:
            value = from_json(json.dumps(fields))
        except ValueError as error:
            refused += str(error).isprintable() or pytest.fail(repr(error))
        else:
            assert from_json(to_json(value)) == value
    assert refused > 200


@pytest.mark.parametrize(
    "value", [None, "pung", Discard(-1), Drew(0, -1, 5), replace(VIEW, players=(1, 2, 3, 4))]
)
def test_what_no_game_has_is_not_written(value):
    with pytest.raises((TypeError, ValueError), match=r"a move|no game has"):
        to_json(value)
