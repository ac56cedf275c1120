"""Many games of Battlesnake, with every snake of each stepped in one call."""

import json
import os
import secrets
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._checks import (
    check_version,
    read_actions,
    read_autoreset_mode,
    read_reset_mask,
    read_seeds,
    whole,
)
from .._native import BattlesnakeGames
from .._seats import add_final_observations, with_presence
from ._options import MOST_POSITIONS, Options, read_options

_Flags = NDArray[np.bool_]
_Observations = NDArray[np.uint8]

RENDER_MODES = ["ansi"]
_PICKLE_VERSION = 1
_MOST_OBSERVATION_BYTES = 4 << 30


class VectorEnv(gymnasium.vector.VectorEnv[_Observations, ArrayLike, NDArray[Any]]):
    """Every array has an axis for the game, and then one for the seat.

    With ``copy=False``, each step overwrites the observations that the last one returned.
    """

    metadata = {"render_modes": RENDER_MODES, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        snakes: int = 2,
        size: tuple[int, int] = (11, 11),
        ruleset: str = "standard",
        copy: bool = True,
        *,
        num_threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        if not isinstance(copy, bool):
            raise ValueError(f"copy must be True or False, not {copy!r}")
        self._set_up(
            whole("num_envs", num_envs, 1, 1 << 20),
            read_options(snakes, size, ruleset, **options),
            copy,
            whole("num_threads", num_threads, 1, 1024),
            read_autoreset_mode(autoreset_mode).value,
            render_mode,
        )

    def _set_up(
        self,
        games: int,
        options: Options,
        copy: bool,
        threads: int,
        autoreset: str,
        render_mode: str | None,
    ) -> None:
        self._arguments = games, options, copy, threads, autoreset, render_mode
        self._options = options
        self.num_envs = games
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "autoreset_mode": AutoresetMode(autoreset)}
        self.snakes = len(self._options.seats)
        # The seats that no built-in opponent has.
        self.agent_seats = [seat for seat, name in enumerate(self._options.seats) if name is None]

        width, height = self._options.size
        planes = BattlesnakeGames(self._options, 1, 1).planes
        self._shape = (self.num_envs, self.snakes, planes, height, width)
        if np.prod(self._shape, dtype=np.int64) > _MOST_OBSERVATION_BYTES:
            raise ValueError(f"num_envs is too large: observations of {self._shape} are over 4 GiB")
        self._games = BattlesnakeGames(self._options, games, threads)
        self.snake_observation_space = spaces.Box(0, 255, self._shape[2:], np.uint8)
        self.single_observation_space = batch_space(self.snake_observation_space, self.snakes)
        self.single_action_space = spaces.MultiDiscrete([4] * self.snakes)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = spaces.MultiDiscrete(np.full(self._shape[:2], 4))

        self._reused = None if copy else np.empty(self._shape, np.uint8)
        self._resets_at_once = self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
        self._never_resets = self.metadata["autoreset_mode"] is AutoresetMode.DISABLED
        self._is_seeded = np.zeros(self.num_envs, np.bool_)
        self._was_reset = False

    def _observations(self) -> _Observations:
        return np.empty(self._shape, np.uint8) if self._reused is None else self._reused

    def _check_was_reset(self) -> None:
        if not self._was_reset:
            raise RuntimeError("a game is not running: call reset() first")

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, dict[str, Any]]:
        """Game ``i`` is the one that ``tanchishe arena --seed`` gives for ``seed + i``."""
        chosen = read_reset_mask(options, self.num_envs)
        seeds = read_seeds(seed, self.num_envs)
        if isinstance(seeds, range):
            super().reset(seed=seeds[0])
        for game in np.flatnonzero(chosen).tolist():
            needs_seed = seeds[game] is None and not self._is_seeded[game]
            self._games.reset(game, secrets.randbits(63) if needs_seed else seeds[game])
        self._is_seeded |= chosen
        self._was_reset = bool(self._is_seeded.all())
        observations = self._observations()
        return observations, with_presence(self._games.look(observations))

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Observations, NDArray[np.float64], _Flags, _Flags, dict[str, Any]]:
        """The actions of dead snakes and of built-in opponents are checked, and then ignored."""
        given = read_actions(actions, self._shape[:2])
        self._check_was_reset()
        if self._never_resets and self._games.any_has_ended():
            raise RuntimeError("a game has ended: call reset() first")
        observations = self._observations()
        rewards, terminated, truncated, infos, finals = self._games.step(
            given, observations, self._resets_at_once
        )
        infos = with_presence(infos)
        add_final_observations(infos, finals.reshape(-1, *self._shape[1:]))
        return observations, rewards, terminated, truncated, infos

    def action_masks(self) -> _Flags:
        """``info["action_mask"]``, as booleans."""
        self._check_was_reset()
        masks: _Flags = self._games.look(np.empty(self._shape, np.uint8))["action_mask"] == 1
        return masks

    def teacher_actions(
        self, teacher: str = "master", positions: int | None = None
    ) -> NDArray[np.int64]:
        """What a built-in opponent would do in every seat. ``positions`` is for ``master``."""
        self._check_was_reset()
        if positions is None:
            positions = self._options.master_positions
        return self._games.advise(str(teacher), whole("positions", positions, 1, MOST_POSITIONS))

    def request(self, game: int, seat: int) -> dict[str, Any]:
        """The body of the ``/move`` request that the arena would send to that seat now."""
        text = self._games.request(self._game(game), whole("seat", seat, 0, self.snakes - 1))
        request: dict[str, Any] = json.loads(text)
        return request

    def save_game(self, game: int, path: str | os.PathLike[str], *, ended: bool = False) -> None:
        """Writes a game so far, or with ``ended`` the last one in that place that has ended."""
        log = self._games.log(self._game(game), ended)
        if log is None:
            raise RuntimeError(f"game {game} has not ended yet")
        Path(path).write_bytes(log.encode())

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self._games.text(self._game(game)) for game in range(self.num_envs))

    def _game(self, game: int) -> int:
        self._check_was_reset()
        return whole("game", game, 0, self.num_envs - 1)

    def __getstate__(self) -> tuple[Any, ...]:
        """A game is its seed and its moves, so a copy plays them again."""
        return _PICKLE_VERSION, self._arguments, self._is_seeded.tolist(), self._games.histories()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_version(state[0], _PICKLE_VERSION)
        _, arguments, is_seeded, histories = state
        self._set_up(*arguments)
        self._is_seeded[:] = is_seeded
        self._was_reset = all(is_seeded)
        self._games.relive(histories)
