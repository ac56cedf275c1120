"""One game of Snake."""

import os
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._checks import read_seed, refuse_unknown
from ._core import Core
from ._options import read_options
from ._render import RENDER_FPS, RENDER_MODES
from ._state import State


class SnakeEnv(gymnasium.Env[NDArray[Any], SupportsIndex]):
    """Actions 0 to 3 are up, down, left and right. ``docs/python.md`` lists the options."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self._core = Core(read_options(**options), 1, 1, render_mode)
        self.render_mode = render_mode
        self.observation_space = self._core.observation_space()
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """With a seed, the game is the one that ``tanchishe play --seed`` gives."""
        refuse_unknown(options)
        super().reset(seed=self._core.reset(0, read_seed(seed)))
        self._core.record(0)
        return self._core.sight(0)

    def step(self, action: SupportsIndex) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        core = self._core
        try:
            (observation, mask, score), (reward, ended, cut, cause) = core.games.step(action)
        except (TypeError, OverflowError):
            raise ValueError(
                f"action must be one whole number from 0 to 3, not {action!r}"
            ) from None
        info = {"action_mask": mask, "score": score}
        if cause:
            info["cause"] = cause
        if core.records:
            core.record(0)
        return observation, reward, ended, cut, info

    def render(self) -> Any:
        return self._core.render(0)

    def get_state(self) -> State:
        """The position, to come back to any number of times."""
        return self._core.get_state()

    def set_state(
        self, state: State, seed: int | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """With a seed, the food still to come is drawn anew, so that a search cannot foresee it."""
        self._core.set_state(state, seed)
        return self._core.sight(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the snake would survive."""
        mask: NDArray[np.bool_] = self._core.masks()[0]
        return mask

    def expert_action(self) -> int:
        """What the autopilot would do now, or among rivals the hardest of them."""
        return self._core.games.expert_actions(0)[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for ``tanchishe replay watch``."""
        self._core.save_replay(0, path)
