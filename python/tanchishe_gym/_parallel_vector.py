"""Many games of several agents each, stepped together in Rust."""

import dataclasses
import os
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._checks import read_actions, read_autoreset_mode, read_reset_mask, read_seeds, whole
from ._core import Core
from ._options import MOST_SNAKES, read_options
from ._render import RENDER_FPS, RENDER_MODES
from ._seats import add_final_observations, with_presence

_Flags = NDArray[np.bool_]


class SnakeParallelVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Each game is that of ``parallel_env``. Arrays are by game, and then by agent."""

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        snakes: int = 2,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        num_threads: int = 1,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, 1 << 20)
        threads = whole("num_threads", num_threads, 1, 1024)
        read = read_options(**options)
        self.agents = whole("snakes", snakes, len(read.rivals) + 1, MOST_SNAKES) - len(read.rivals)
        read = dataclasses.replace(read, agents=self.agents, has_seat_axis=True)
        self._core = Core(read, self.num_envs, threads, render_mode)
        self._autoreset = read_autoreset_mode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._autoreset}
        self.render_mode = render_mode
        self.single_observation_space = batch_space(self._core.observation_space(), self.agents)
        self.single_action_space = spaces.MultiDiscrete([4] * self.agents)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = spaces.MultiDiscrete(np.full((self.num_envs, self.agents), 4))
        self._shape = (self.num_envs, self.agents, *self._core.games.shape)
        self._reused = None if copy else np.empty(self._shape, self._core.dtype)
        self._was_reset = False

    def _observations(self) -> NDArray[Any]:
        return np.empty(self._shape, self._core.dtype) if self._reused is None else self._reused

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Game ``i`` gets ``seed + i``. ``options["reset_mask"]`` picks the games to reset."""
        chosen = read_reset_mask(options, self.num_envs)
        seeds = read_seeds(seed, self.num_envs)
        if isinstance(seeds, range):
            super().reset(seed=seeds[0])
        self._core.reset_chosen(chosen, seeds)
        self._was_reset = None not in self._core.seeds
        observations = self._observations()
        return observations, with_presence(
            self._core.games.agents_sights(observations.view(np.uint8))
        )

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        """The action of an agent that is out is checked, and then ignored."""
        given, games = read_actions(actions, self._shape[:2]), self._core.games
        never_resets = self._autoreset is AutoresetMode.DISABLED
        if not self._was_reset or (never_resets and games.any_has_ended()):
            raise RuntimeError("a game is not running: call reset() first")
        observations = self._observations()
        rewards, terminated, truncated, infos, finals = games.step_all_agents(
            given, observations.view(np.uint8), self._autoreset is AutoresetMode.SAME_STEP
        )
        infos = with_presence(infos)
        add_final_observations(infos, finals.view(self._core.dtype).reshape(-1, *self._shape[1:]))
        if self._core.records:
            for index in range(self.num_envs):
                self._core.record(index)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._core.render(index) for index in range(self.num_envs))

    def expert_actions(self) -> NDArray[np.int64]:
        """What the hardest rival would do in each agent's place."""
        by_seat = [self._core.games.expert_actions(seat) for seat in range(self.agents)]
        return np.array(by_seat, np.int64).T

    def save_replay(self, game: int, path: str | os.PathLike[str]) -> None:
        """Writes a game's episode so far, for ``tanchishe replay watch``."""
        self._core.save_replay(whole("game", game, 0, self.num_envs - 1), path)
