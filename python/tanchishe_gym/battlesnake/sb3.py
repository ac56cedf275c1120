"""The Battlesnake vector as a Stable-Baselines3 ``VecEnv``. Needs the extra ``sb3``."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from .._checks import read_actions, refuse_unknown
from ._env import info_of_seat
from ._vector import VectorEnv

__all__ = ["BattlesnakeVecEnv"]


class BattlesnakeVecEnv(VecEnv):
    """Each agent's seat of each game is one environment, so one policy plays itself.

    It takes the options of ``VectorEnv``. Where several agents share a game, one that has died
    waits with no reward, and all their episodes end together.
    """

    _options: list[dict[str, Any]]

    def __init__(self, num_envs: int = 1, *arguments: Any, **options: Any) -> None:
        options["autoreset_mode"] = AutoresetMode.SAME_STEP
        self.games = VectorEnv(num_envs, *arguments, **options)
        self._seats = self.games.agent_seats
        self._places = [(game, seat) for game in range(num_envs) for seat in self._seats]
        self._attributes: dict[tuple[str, int], Any] = {}
        self.render_mode = self.games.render_mode
        space = self.games.snake_observation_space
        super().__init__(len(self._places), space, gymnasium.spaces.Discrete(4))

    def _flat(self, by_game_and_seat: NDArray[Any]) -> NDArray[Any]:
        """It always copies, since the algorithms keep one step's observations during the next."""
        return by_game_and_seat[:, self._seats].reshape(-1, *by_game_and_seat.shape[2:])

    def reset(self) -> NDArray[np.uint8]:
        options, self._options = self._options, [{} for _ in range(self.num_envs)]
        for each in options:
            refuse_unknown(each)
        observations, infos = self.games.reset(seed=self._seeds[:: len(self._seats)])
        self.reset_infos = [info_of_seat(infos, seat, game) for game, seat in self._places]
        self._reset_seeds()
        return self._flat(observations)

    def step_async(self, actions: NDArray[Any]) -> None:
        given = read_actions(actions, (self.num_envs,))
        self._actions = np.zeros((self.games.num_envs, self.games.snakes), np.int64)
        self._actions[:, self._seats] = given.reshape(-1, len(self._seats))

    def step_wait(
        self,
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observations, rewards, _, truncated, infos = self.games.step(self._actions)
        each = []
        for game, seat in self._places:
            info = info_of_seat(infos, seat, game)
            info["TimeLimit.truncated"] = bool(truncated[game, seat])
            if infos["ended"][game]:
                info["terminal_observation"] = infos["final_obs"][game][seat]
            each.append(info)
        ended = infos["ended"].repeat(len(self._seats))
        return self._flat(observations), self._flat(rewards).astype(np.float32), ended, each

    def close(self) -> None:
        self.games.close()

    def action_masks(self) -> NDArray[np.bool_]:
        return self._flat(self.games.action_masks())

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        def of(index: int) -> Any:
            key = attr_name, index
            return self._attributes[key] if key in self._attributes else getattr(self, attr_name)

        return [of(index) for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        for index in self._get_indices(indices):
            self._attributes[attr_name, index] = value

    def env_method(
        self, method_name: str, *method_args: Any, indices: Any = None, **method_kwargs: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"a seat has action_masks, and no method {method_name}")
        masks = self.action_masks()
        return [masks[index] for index in self._get_indices(indices)]

    def env_is_wrapped(
        self, wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]], indices: Any = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
