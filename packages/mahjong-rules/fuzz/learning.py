"""The C of learning: any call, any view, and tables whose actions the input chooses."""

from _dice import Dice

from altered_views import altered, real_views
from core_calls import LEARNING, answer, random_call
from mahjong_rules import BOOKS, TABLES
from mahjong_rules.learning import Tables, encode, legal_actions

SEEDS = [bytes([check, number]) for check in range(3) for number in range(24)]


def check_a_call(dice):
    answer(*random_call(dice, LEARNING))


def check_a_view(dice):
    view = altered(dice, dice.choice(real_views()))
    try:
        mask = encode(view, "rich").mask
    except (TypeError, ValueError) as error:
        if "view" not in str(error):  # it came from deep inside by accident
            raise
    else:
        assert sum(mask) == len(legal_actions(view))


def check_a_table(dice):
    options = {"table": dice.choice(TABLES), "book": dice.choice(BOOKS), "features": "rich"}
    tables = Tables(1, dice.randrange(256), **options)
    for _ in range(dice.randrange(256)):
        tables.step([dice.choice([n for n, legal in enumerate(bytes(tables.masks)) if legal])])
    observation, mask = encode(tables.game(0).view(tables.seats[0]), "rich")
    assert (bytes(observation), bytes(mask)) == (bytes(tables.observations), bytes(tables.masks))


CHECKS = check_a_call, check_a_view, check_a_table


def check(data):
    if data:
        CHECKS[data[0] % len(CHECKS)](Dice(data[1:]))
