"""What all the environments share: seeding, drawing, copying and pickling."""

import copy
import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._checks import read_seed
from ._native import Games
from ._options import Options
from ._render import RENDER_MODES, Screen, frame
from ._state import State


class Core:
    def __init__(self, options: Options, count: int, threads: int, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self._arguments = (options, count, threads, render_mode)
        self._render_mode = render_mode or ""
        self.games = Games(options, count, threads)
        self.dtype = np.dtype(np.float32 if self.games.has_planes else np.uint8)
        # The last seed that each game was given, or drew for want of one.
        self.seeds: list[int | None] = [None] * count
        self.records = self._render_mode == "human" or self._render_mode.endswith("_list")
        self._frames: dict[int, list[Any]] = {}
        self._screen = Screen()

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self.games.highest, tuple(self.games.shape), self.dtype.type)

    def reset(self, index: int, seed: int | None) -> int | None:
        """Returns the seed, unless it follows from the last episode's."""
        if seed is None and self.seeds[index] is None:
            seed = secrets.randbits(64)
        if seed is not None:
            self.seeds[index] = seed
        self.games.reset(index, seed)
        return seed

    def reset_chosen(self, chosen: NDArray[np.bool_], seeds: Sequence[int | None]) -> None:
        for index in np.flatnonzero(chosen).tolist():
            self.reset(index, seeds[index])
            self.record(index)

    def sight(self, seat: int) -> tuple[NDArray[Any], dict[str, Any]]:
        observation, mask, score = self.games.sight(seat)
        return observation, {"action_mask": mask, "score": score}

    def masks(self) -> NDArray[np.bool_]:
        return np.array(self.games.masks(), dtype=np.bool_)

    def get_state(self) -> State:
        return State(self._arguments[0], self.games.state())

    def set_state(self, state: State, seed: int | None) -> None:
        if not isinstance(state, State):
            raise TypeError(f"state must come from get_state(), not be {type(state).__name__}")
        self.games.set_state(state.native, read_seed(seed))
        self.seeds[0] = self.seeds[0] or 0

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(self.games.replay(index).encode())

    def record(self, index: int) -> None:
        """Follows each reset and step, in the modes that need no call of ``render``."""
        if self._render_mode == "human" and index == 0:
            self._screen.show(self.games.grid(0))
        elif self._render_mode.endswith("_list"):
            if self.games.ticks(index) == 0:
                self._frames[index] = []
            self._frames.setdefault(index, []).append(frame(self.games, index, self._render_mode))

    def render(self, index: int) -> Any:
        if self._render_mode.endswith("_list"):
            return self._frames.pop(index, [])
        if self._render_mode in ("", "human"):
            return None
        return frame(self.games, index, self._render_mode)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Core":
        twin = Core.__new__(Core)
        shared = {**memo, id(self.games): self.games.copy(), id(self._arguments): self._arguments}
        vars(twin).update(copy.deepcopy(vars(self), shared))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """A game is its seed and its moves, so a pickle plays them again."""
        played, asides = self.games.histories()
        return Core, self._arguments, (played, self.seeds, asides)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        """An older pickle has no asides, and says only whether each game has a seed."""
        played, seeds, *asides = state
        self.games.relive(played, asides[0] if asides else [])
        self.seeds = [
            (own if seed else None) if isinstance(seed, bool) else seed
            for seed, (own, _, _) in zip(seeds, played, strict=True)
        ]
