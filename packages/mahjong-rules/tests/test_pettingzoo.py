"""The PettingZoo environment, by PettingZoo's own tests and against the game."""

import sys

import pytest

from mahjong_rules import Bot, IllegalMove
from mahjong_rules.learning import encode, env
from tables_beside_games import number_of

zoo = pytest.importorskip("pettingzoo.test")


# These warn of what PettingZoo's own classic games do too.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each|has more than)")
@pytest.mark.parametrize("options", [{}, {"table": "botzone", "book": "green", "features": "rich"}])
def test_it_passes_pettingzoos_tests(options):
    zoo.api_test(env(**options), num_cycles=100)
    zoo.seed_test(lambda: env(**options), num_cycles=50)
    zoo.render_test(lambda render_mode: env(render_mode=render_mode, **options))


def test_an_episode_is_a_hand_and_its_rewards_are_the_payments():
    table, rewards, rounds = env(), {}, set()
    table.reset(seed=1)
    game = table.unwrapped.game
    for agent in table.agent_iter():
        seen, rewards[agent], ended, _, _ = table.last()
        view = game.view(int(agent[-1]))
        assert (seen["observation"].tobytes(), seen["action_mask"].tobytes()) == tuple(
            map(bytes, encode(view))
        )
        table.step(None if ended else number_of(view, Bot(2).choose(view)))
    assert [rewards[f"player_{seat}"] for seat in range(4)] == list(game.totals) != [0] * 4
    for _ in range(20):
        table.reset()
        rounds.add(table.unwrapped.game.view(0).round_wind)
    assert len(rounds) == 4


@pytest.mark.parametrize("action", [0, 235, None, 2.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env(render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(IllegalMove, match=f"player_0 cannot take action {action}"):
        table.step(action)
    assert (table.render(), table.agent_selection) == (before, "player_0")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "mahjong_rules._learning.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match="pip install pettingzoo"):
        env()
