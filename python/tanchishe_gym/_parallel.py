"""Several snakes in one game, for PettingZoo."""

import dataclasses
import os
import warnings
from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from ._checks import read_actions_by_agent, read_agent, read_seed, whole
from ._core import Core
from ._options import MOST_SNAKES, read_options
from ._render import RENDER_FPS, RENDER_MODES
from ._state import State

_Observations = dict[str, NDArray[Any]]
_Infos = dict[str, dict[str, Any]]


class SnakeParallelEnv(ParallelEnv):
    """Agents ``snake_0``, ``snake_1`` and so on take the first seats, and rivals the others."""

    metadata = {"name": "tanchishe_v0", "render_modes": RENDER_MODES, "render_fps": RENDER_FPS}

    def __init__(self, snakes: int = 2, *, render_mode: str | None = None, **options: Any) -> None:
        read = read_options(**options)
        agents = whole("snakes", snakes, len(read.rivals) + 1, MOST_SNAKES) - len(read.rivals)
        self._core = Core(dataclasses.replace(read, agents=agents), 1, 1, render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"snake_{seat}" for seat in range(agents)]
        self.agents: list[str] = []
        self.observation_spaces = {
            it: self._core.observation_space() for it in self.possible_agents
        }
        self.action_spaces = {it: spaces.Discrete(4) for it in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _seat(self, agent: str) -> int:
        return self.possible_agents.index(read_agent(agent, self.possible_agents))

    def _sights(self) -> tuple[_Observations, _Infos]:
        sights = {agent: self._core.sight(self._seat(agent)) for agent in self.agents}
        return {it: sights[it][0] for it in sights}, {it: sights[it][1] for it in sights}

    def _call_the_roll(self) -> None:
        self.agents = [self.possible_agents[seat] for seat in self._core.games.seats_in_play()]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Infos]:
        # PettingZoo's own test passes an option that nobody knows, so this cannot be an error.
        if options:
            warnings.warn(f"reset takes no options, and ignores {options!r}", stacklevel=2)
        self._core.reset(0, read_seed(seed))
        self._core.record(0)
        self._call_the_roll()
        return self._sights()

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[_Observations, dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """Every agent that is still in needs an action. One for an agent that is out is ignored."""
        given = read_actions_by_agent(actions, self.agents, self.possible_agents)
        by_seat = [given.get(agent, 0) for agent in self.possible_agents]
        told = self._core.games.step_agents(by_seat)
        observations, infos = self._sights()
        rewards, terminations, truncations = {}, {}, {}
        for agent in self.agents:
            rewards[agent], terminations[agent], truncations[agent], cause = told[self._seat(agent)]
            if cause:
                infos[agent]["cause"] = cause
        self._core.record(0)
        self._call_the_roll()
        return observations, rewards, terminations, truncations, infos

    def render(self) -> Any:
        return self._core.render(0)

    def get_state(self) -> State:
        """The position, to come back to any number of times."""
        return self._core.get_state()

    def set_state(self, state: State, seed: int | None = None) -> tuple[_Observations, _Infos]:
        """With a seed, the food still to come is drawn anew, so that a search cannot foresee it."""
        self._core.set_state(state, seed)
        self._call_the_roll()
        return self._sights()

    def expert_action(self, agent: str) -> int:
        """What the hardest rival would do in that agent's place."""
        return self._core.games.expert_actions(self._seat(agent))[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for ``tanchishe replay watch``."""
        self._core.save_replay(0, path)
