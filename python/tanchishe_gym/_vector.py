"""Many games of Snake, stepped together in Rust."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._core import RENDER_FPS, RENDER_MODES, Core
from ._options import read_options, whole

_Sights = tuple[NDArray[np.uint8], NDArray[np.int8], NDArray[np.int64]]
_Flags = NDArray[np.bool_]


class SnakeVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Gives what ``SyncVectorEnv`` over ``SnakeEnv`` does, on any number of threads.

    With ``copy=False``, each step overwrites the observations that the last one returned.
    """

    metadata = {
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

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
        self._autoreset = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._autoreset}
        self.render_mode = render_mode
        self.single_observation_space = self._core.observation_space()
        self.single_action_space = spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._shape = (self.num_envs, *self._core.games.shape)
        self._reused = None if copy else np.empty(self._shape, np.uint8)
        self._all = np.ones(self.num_envs, np.bool_)
        self._was_reset = False

    def _sights(self, observations: NDArray[np.uint8] | None) -> _Sights:
        if observations is None:
            observations = np.empty(self._shape, np.uint8)
        return (
            observations,
            np.empty((self.num_envs, 4), np.int8),
            np.empty(self.num_envs, np.int64),
        )

    def _infos(self, sights: _Sights, present: _Flags) -> dict[str, Any]:
        _, masks, scores = sights
        if present is not self._all:
            masks[~present], scores[~present] = 0, 0
        return {
            "action_mask": masks,
            "_action_mask": present.copy(),
            "score": scores,
            "_score": present.copy(),
        }

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Game ``i`` gets ``seed + i``. ``options["reset_mask"]`` picks the games to reset."""
        if seed is None or isinstance(seed, Sequence):
            seeds = [None] * self.num_envs if seed is None else seed
        else:
            first = whole("seed", seed, 0, 2**64 - self.num_envs)
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise ValueError(f"seed has {len(seeds)} entries for {self.num_envs} games")
        chosen = np.asarray((options or {}).get("reset_mask", self._all))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_ or not chosen.any():
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, at least one true")
        for index in np.flatnonzero(chosen).tolist():
            self._core.reset(index, seeds[index])
        self._was_reset = all(self._core.is_seeded)
        sights = self._sights(self._reused)
        self._core.games.write_sights(sights)
        return sights[0], self._infos(sights, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        count, games, given = self.num_envs, self._core.games, np.asarray(actions)
        if given.shape != (count,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be integers of shape ({count},), not {given.dtype} {given.shape}"
            )
        if not self._was_reset or (
            self._autoreset is AutoresetMode.DISABLED and games.any_has_ended()
        ):
            raise RuntimeError("a game is not running: call reset() first")
        sights = self._sights(self._reused)
        last = self._sights(None) if self._autoreset is AutoresetMode.SAME_STEP else None
        results = np.empty(count, np.float64), np.empty(count, np.bool_), np.empty(count, np.bool_)
        games.step_all(np.ascontiguousarray(given, np.int64), sights, last, results)

        infos = self._infos(sights, self._all)
        if last is not None and (ended := results[1] | results[2]).any():
            final = np.full(count, None, dtype=object)
            for index, observation in zip(np.flatnonzero(ended), last[0][ended], strict=True):
                final[index] = observation
            infos["final_obs"], infos["_final_obs"] = final, ended.copy()
            infos["final_info"], infos["_final_info"] = self._infos(last, ended), ended
        return sights[0], *results, infos

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._core.render(index) for index in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, which actions the snake would survive."""
        return self._core.masks()

    def expert_actions(self) -> NDArray[np.int64]:
        """What the autopilot would do in each game."""
        return np.array(self._core.games.expert_actions(), dtype=np.int64)
