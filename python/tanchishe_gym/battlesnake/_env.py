"""One snake against built-in opponents, for Gymnasium."""

import os
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from .._checks import read_action, read_seed, refuse_unknown
from ._options import CAUSES, Opponents, count_opponents
from ._vector import RENDER_MODES, VectorEnv

METADATA = {"render_modes": RENDER_MODES, "render_fps": 8}


def one_game(snakes: int, **options: Any) -> VectorEnv:
    if for_vectors := {"num_envs", "num_threads", "autoreset_mode", "copy"} & options.keys():
        raise TypeError(f"option {', '.join(sorted(for_vectors))} is only for VectorEnv")
    return VectorEnv(1, snakes, autoreset_mode=AutoresetMode.DISABLED, **options)


def info_of_seat(infos: dict[str, Any], seat: int, game: int = 0) -> dict[str, Any]:
    info = {"action_mask": infos["action_mask"][game, seat], "turn": int(infos["turn"][game])}
    if "cause" in infos and (cause := CAUSES[infos["cause"][game, seat]]):
        info["cause"] = cause
    return info


class Env(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """It takes the options of ``VectorEnv``. Every seat but one is an opponent's."""

    metadata = METADATA

    def __init__(
        self, opponents: Opponents = "medium", *, snakes: int | None = None, **options: Any
    ) -> None:
        if snakes is None:
            snakes = count_opponents(opponents) + 1
        self._game = one_game(snakes, opponents=opponents, **options)
        if len(self._game.agent_seats) != 1:
            raise ValueError(f"opponents must fill all but one of the {snakes} seats")
        self._seat = self._game.agent_seats[0]
        self.render_mode = self._game.render_mode
        self.observation_space = self._game.snake_observation_space
        self.action_space = gymnasium.spaces.Discrete(4)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        refuse_unknown(options)
        super().reset(seed=read_seed(seed))
        observations, infos = self._game.reset(seed=seed)
        return observations[0, self._seat], info_of_seat(infos, self._seat)

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        actions = np.full((1, self._game.snakes), read_action("action", action))
        observations, rewards, terminated, truncated, infos = self._game.step(actions)
        own = 0, self._seat
        info = info_of_seat(infos, self._seat)
        return (
            observations[own],
            float(rewards[own]),
            bool(terminated[own]),
            bool(truncated[own]),
            info,
        )

    def render(self) -> Any:
        texts = self._game.render()
        return texts[0] if texts else None

    def action_masks(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._game.action_masks()[0, self._seat]
        return mask

    def teacher_action(self, teacher: str = "master", positions: int | None = None) -> int:
        return int(self._game.teacher_actions(teacher, positions)[0, self._seat])

    def request(self) -> dict[str, Any]:
        return self._game.request(0, self._seat)

    def save_game(self, path: str | os.PathLike[str]) -> None:
        self._game.save_game(0, path)
