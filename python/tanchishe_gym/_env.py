"""One game of Snake."""

import os
from pathlib import Path
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._core import RENDER_FPS, RENDER_MODES, Core
from ._options import read_options


class SnakeEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """Actions 0 to 3 are up, down, left and right. ``docs/python.md`` lists the options."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}

    def __init__(self, *, render_mode: str | None = None, **options: Any) -> None:
        self._core = Core(read_options(**options), 1, 1, render_mode)
        self.render_mode = render_mode
        self.observation_space = self._core.observation_space()
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """With a seed, the game is the one that ``tanchishe play --seed`` gives."""
        self._core.reset(0, seed)
        super().reset(seed=None if seed is None else int(seed))
        observation, mask, score = self._core.games.sight()
        return observation, {"action_mask": mask, "score": score}

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        try:
            (observation, mask, score), reward, ended, starved = self._core.games.step(action)
        except (TypeError, OverflowError):
            raise ValueError(
                f"action must be one whole number from 0 to 3, not {action!r}"
            ) from None
        return observation, reward, ended, starved, {"action_mask": mask, "score": score}

    def render(self) -> Any:
        return self._core.render(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions the snake would survive."""
        mask: NDArray[np.bool_] = self._core.masks()[0]
        return mask

    def expert_action(self) -> int:
        """What the autopilot would do now."""
        return self._core.games.expert_actions()[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for ``tanchishe replay watch``."""
        Path(path).write_bytes(self._core.games.replay().encode())
