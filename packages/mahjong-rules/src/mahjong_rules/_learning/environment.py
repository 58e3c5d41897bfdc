"""A game as a PettingZoo environment. Nothing else needs the `pettingzoo` extra."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from mahjong_rules import _core
from mahjong_rules._checks import as_int, one_of
from mahjong_rules._engine.chance import clean_seed
from mahjong_rules._engine.game import Game
from mahjong_rules._formats.notation import row
from mahjong_rules._learning.encoding import (
    PLAIN,
    SHAPES,
    encode,
    features_named,
    illegal_action,
    legal_actions,
)
from mahjong_rules._tiles import HANDS_IN_GAME, SEATS, WIND_NAMES

_AGENTS = [f"player_{seat}" for seat in SEATS]
_RENDER_MODES = ["ansi", "human"]


def wrapped(**options: Any) -> Any:
    return OrderEnforcingWrapper(Mahjong(**options))


class Mahjong(AECEnv):  # type: ignore[misc]
    """An episode is one hand, dealt by `player_0` in any of the four rounds."""

    metadata: ClassVar = {
        "name": "mcr_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, table: str, book: str, features: str, render_mode: str | None) -> None:
        super().__init__()
        self.game = Game(hands=1, table=table, book=book)  # to refuse bad options at once
        self._table, self._book, self._features = table, book, features_named(features)
        self.render_mode = render_mode and one_of("render_mode", render_mode, _RENDER_MODES)
        self.possible_agents = _AGENTS.copy()
        self._chance = random.Random()
        highest, shape = 1 if self._features == PLAIN else 255, SHAPES[self._features]
        self.action_spaces = {agent: spaces.Discrete(_core.ACTIONS) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest, shape, np.uint8),
                action_mask=spaces.Box(0, 1, (_core.ACTIONS,), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        """A seed fixes this episode, and those that follow it with none."""
        if seed is not None:
            self._chance.seed(clean_seed(seed))
        first_hand = self._chance.choice(range(0, HANDS_IN_GAME, len(SEATS)))
        wall_seed = self._chance.getrandbits(128)
        self.game = Game(wall_seed, 1, first_hand=first_hand, table=self._table, book=self._book)
        self.agents = _AGENTS.copy()
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self.agent_selection = _AGENTS[self.game.waiting_on[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = encode(self.game.view(_AGENTS.index(agent)), self._features)
        is_selected = agent == self.agent_selection  # others may have a claim to answer after it
        return {
            "observation": np.asarray(observation),
            "action_mask": np.array(mask, np.int8) * np.int8(is_selected),
        }

    def step(self, action: Any) -> None:
        if self.game.finished:
            self._was_dead_step(action)
            return
        seat = self.game.waiting_on[0]
        moves = legal_actions(self.game.view(seat))
        if (number := as_int(action)) is None or number not in moves:
            raise illegal_action(self.agent_selection, action, moves)
        self.game.apply(seat, moves[number])
        if self.game.finished:
            self.rewards = dict(zip(_AGENTS, self.game.totals, strict=True))
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = _AGENTS[self.game.waiting_on[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show every seat's tiles, melds and pool."""
        lines = []
        for view in map(self.game.view, SEATS):
            melds = [f"[{row(meld.tiles)}]" for meld in view.melds]
            lines.append(" ".join([f"{WIND_NAMES[view.seat_wind]:<5}", row(view.tiles), *melds]))
            lines.append(f"  pool: {row(view.players[view.seat].pool)}")
        text = "\n".join([*lines, f"wall: {view.wall}"])
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to let go of."""
