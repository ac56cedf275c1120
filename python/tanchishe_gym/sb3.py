"""The native vector environment as a Stable-Baselines3 ``VecEnv``. Needs the extra ``sb3``."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ._checks import refuse_unknown
from ._vector import SnakeVectorEnv

__all__ = ["SnakeVecEnv"]


class SnakeVecEnv(VecEnv):
    """Takes the options of ``SnakeVectorEnv``."""

    _options: list[dict[str, Any]]

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        # The algorithms hold on to one step's observations while they take the next.
        options["copy"] = True
        self._env = SnakeVectorEnv(num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        super().__init__(
            num_envs, self._env.single_observation_space, self._env.single_action_space
        )

    def _split(self, infos: dict[str, Any], index: int) -> dict[str, Any]:
        return {"action_mask": infos["action_mask"][index], "score": int(infos["score"][index])}

    def reset(self) -> NDArray[np.uint8]:
        options, self._options = self._options, [{} for _ in range(self.num_envs)]
        for each in options:
            refuse_unknown(each)
        observations, infos = self._env.reset(seed=self._seeds)
        self.reset_infos = [self._split(infos, index) for index in range(self.num_envs)]
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(
        self,
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, infos = self._env.step(self._actions)
        ended = terminated | truncated
        each = []
        for index in range(self.num_envs):
            info = self._split(infos["final_info"] if ended[index] else infos, index)
            info["TimeLimit.truncated"] = bool(truncated[index] and not terminated[index])
            if ended[index]:
                info["cause"] = infos["final_info"]["cause"][index]
                info["terminal_observation"] = infos["final_obs"][index]
                self.reset_infos[index] = self._split(infos, index)
            each.append(info)
        return observations, rewards.astype(np.float32), ended, each

    def close(self) -> None:
        self._env.close()

    def get_images(self) -> list[Any]:
        return list(self._env.render() or ())

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        values = self._env._attributes(attr_name)
        return [values[index] for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        self._env._set_attribute(attr_name, dict.fromkeys(self._get_indices(indices), value))

    def env_method(
        self, method_name: str, *method_args: Any, indices: Any = None, **method_kwargs: Any
    ) -> list[Any]:
        methods = self.get_attr(method_name, indices)
        return [method(*method_args, **method_kwargs) for method in methods]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: Any = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
