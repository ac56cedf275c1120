"""Several Battlesnakes in one game, for PettingZoo."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from .._checks import read_actions_by_agent, read_agent, read_seed
from ._env import METADATA, info_of_seat, one_game

_Observations = dict[str, NDArray[np.uint8]]
_Infos = dict[str, dict[str, Any]]


class ParallelEnv(pettingzoo.ParallelEnv):
    """An agent is named by its seat: ``snake_0``, ``snake_1`` and so on."""

    metadata = {"name": "tanchishe_battlesnake_v0", **METADATA}

    def __init__(self, snakes: int = 2, **options: Any) -> None:
        self._game = one_game(snakes, **options)
        self._seats = {f"snake_{seat}": seat for seat in self._game.agent_seats}
        self.render_mode = self._game.render_mode
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = dict.fromkeys(self._seats, self._game.snake_observation_space)
        self.action_spaces = {agent: spaces.Discrete(4) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _by_agent(self, values: Any) -> dict[str, Any]:
        return {agent: values[0][self._seats[agent]] for agent in self.agents}

    def _infos(self, infos: dict[str, Any]) -> _Infos:
        return {agent: info_of_seat(infos, self._seats[agent]) for agent in self.agents}

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Infos]:
        # PettingZoo's own test passes an option that nobody knows, so this cannot be an error.
        if options:
            warnings.warn(f"reset takes no options, and ignores {options!r}", stacklevel=2)
        observations, infos = self._game.reset(seed=read_seed(seed))
        self.agents = list(self.possible_agents)
        return self._by_agent(observations), self._infos(infos)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[_Observations, dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Every agent that is still in needs an action. One for an agent that is out is ignored."""
        by_seat = np.zeros((1, self._game.snakes), np.int64)
        for agent, action in read_actions_by_agent(actions, self.agents, self._seats).items():
            by_seat[0, self._seats[agent]] = action
        observations, rewards, terminated, truncated, infos = self._game.step(by_seat)
        results = (
            self._by_agent(observations),
            self._by_agent(rewards.tolist()),
            self._by_agent(terminated.tolist()),
            self._by_agent(truncated.tolist()),
            self._infos(infos),
        )
        is_out = self._by_agent(terminated | truncated)
        self.agents = [agent for agent in self.agents if not is_out[agent]]
        return results

    def render(self) -> Any:
        texts = self._game.render()
        return texts[0] if texts else None

    def teacher_action(
        self, agent: str, teacher: str = "master", positions: int | None = None
    ) -> int:
        seat = self._seats[read_agent(agent, self._seats)]
        return int(self._game.teacher_actions(teacher, positions)[0, seat])

    def request(self, agent: str) -> dict[str, Any]:
        return self._game.request(0, self._seats[read_agent(agent, self._seats)])

    def save_game(self, path: str | os.PathLike[str]) -> None:
        self._game.save_game(0, path)
