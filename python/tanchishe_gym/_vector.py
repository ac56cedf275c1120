"""Many games of Snake, stepped together in Rust."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._checks import read_actions, read_autoreset_mode, read_reset_mask, read_seeds, whole
from ._core import Core
from ._options import read_options
from ._render import RENDER_FPS, RENDER_MODES

_Sights = tuple[NDArray[np.int8], NDArray[np.int64]]
_Flags = NDArray[np.bool_]
# A member of an enum is slow to look up.
_DISABLED, _SAME_STEP = AutoresetMode.DISABLED, AutoresetMode.SAME_STEP


class SnakeVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Gives what ``SyncVectorEnv`` over ``SnakeEnv`` does, on any number of threads.

    With ``copy=False``, each step overwrites the observations that the last one returned.
    """

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    # What `set_attr` has set, for each game. It is replaced and never changed.
    _own: dict[str, dict[int, Any]] = {}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        num_threads: int = 1,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, 1 << 20)
        threads = whole("num_threads", num_threads, 1, 1024)
        self._core = Core(read_options(**options), self.num_envs, threads, render_mode)
        self._autoreset = read_autoreset_mode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._autoreset}
        self.render_mode = render_mode
        self.single_observation_space = self._core.observation_space()
        self.single_action_space = spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._shape = (self.num_envs, *self._core.games.shape)
        self._reused = None if copy else np.empty(self._shape, self._core.dtype)
        self._was_reset = False

    def _observations(self) -> NDArray[Any]:
        return np.empty(self._shape, self._core.dtype) if self._reused is None else self._reused

    def _infos(self, sights: _Sights, present: _Flags) -> dict[str, Any]:
        return {
            "action_mask": sights[0],
            "_action_mask": present.copy(),
            "score": sights[1],
            "_score": present.copy(),
        }

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | NDArray[np.integer[Any]] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Game ``i`` gets ``seed + i``. ``options["reset_mask"]`` picks the games to reset."""
        chosen = read_reset_mask(options, self.num_envs)
        seeds = read_seeds(seed, self.num_envs)
        if isinstance(seeds, range):
            super().reset(seed=seeds[0])
        self._core.reset_chosen(chosen, seeds)
        self._was_reset = None not in self._core.seeds
        observations = self._observations()
        masks, scores = self._core.games.sights(observations.view(np.uint8))
        masks[~chosen], scores[~chosen] = 0, 0
        return observations, self._infos((masks, scores), chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[Any], NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        count, core = self.num_envs, self._core
        given = read_actions(actions, (count,))
        if not self._was_reset or (self._autoreset is _DISABLED and core.games.any_has_ended()):
            raise RuntimeError("a game is not running: call reset() first")
        observations = self._observations()
        rewards, terminated, truncated, infos, last = core.games.step_all(
            given,
            observations if core.dtype.itemsize == 1 else observations.view(np.uint8),
            self._autoreset is _SAME_STEP,
        )
        if last is not None:
            self._add_finals(infos, *last)
        if core.records:
            for index in range(count):
                core.record(index)
        return observations, rewards, terminated, truncated, infos

    def _add_finals(
        self, infos: dict[str, Any], observed: NDArray[np.uint8], last: _Sights
    ) -> None:
        """Spreads the last sights of the games that ended over all the games."""
        causes, ended = infos.pop("cause"), infos.pop("_cause")
        final = np.full(self.num_envs, None, dtype=object)
        observations = observed.view(self._core.dtype).reshape(-1, *self._shape[1:])
        for index, observation in zip(np.flatnonzero(ended), observations, strict=True):
            final[index] = observation
        masks, scores = np.zeros_like(infos["action_mask"]), np.zeros_like(infos["score"])
        masks[ended], scores[ended] = last
        final_info = {**self._infos((masks, scores), ended), "cause": causes, "_cause": ended}
        infos["final_obs"], infos["_final_obs"] = final, ended.copy()
        infos["final_info"], infos["_final_info"] = final_info, ended.copy()

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._core.render(index) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, which actions the snake would survive."""
        return self._core.masks()

    def expert_actions(self) -> NDArray[np.int64]:
        """What the expert would do in each game."""
        return np.array(self._core.games.expert_actions(0), dtype=np.int64)

    @property
    def np_random_seed(self) -> tuple[int | None, ...]:  # type: ignore[override]
        """The seed that each game was last given, or drew for want of one."""
        return tuple(self._core.seeds)

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """For each game, an attribute of a single environment, called if it is a method."""
        found = self._attributes(name)
        return tuple(each(*arguments, **keywords) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Takes a list or a tuple with a value for each game, or one value for all."""
        if not isinstance(values, list | tuple):
            values = [values] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"{name} has {len(values)} values for {self.num_envs} games")
        self._set_attribute(name, dict(enumerate(values)))

    def _set_attribute(self, name: str, values: dict[int, Any]) -> None:
        self._own = {**self._own, name: {**self._own.get(name, {}), **values}}

    def _attributes(self, name: str) -> list[Any]:
        games, own = range(self.num_envs), self._own.get(name, {})
        for_all: dict[str, Callable[[], Any]] = {
            "action_masks": cache(self.action_masks),
            "expert_action": cache(lambda: self.expert_actions().tolist()),
            "expert_actions": cache(self.expert_actions),
        }
        if name in for_all:
            return [partial(lambda index: for_all[name]()[index], index) for index in games]
        if name in ("render", "save_replay"):
            return [partial(getattr(self._core, name), index) for index in games]
        if name == "np_random_seed":
            return list(self.np_random_seed)
        if name in ("step", "reset", "close"):
            raise ValueError(f"{name} is for the whole vector, and cannot be called for each game")
        shared = f"single_{name}" if name in ("observation_space", "action_space") else name
        usual = getattr(self, shared, None) if own else getattr(self, shared)
        return [own.get(index, usual) for index in games]
