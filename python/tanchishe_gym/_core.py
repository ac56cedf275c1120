"""What the single and the vector environment share: seeding, drawing and pickling."""

import secrets
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import Games
from ._options import Options, whole

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 8

# One for each value of a grid.
_COLOURS = np.array(
    [
        [29, 58, 50],
        [75, 114, 98],
        [255, 93, 93],
        [200, 250, 130],
        [120, 210, 100],
        [47, 179, 137],
        [48, 200, 224],
        [176, 112, 240],
        [152, 156, 164],
        [240, 184, 40],
        [255, 224, 96],
        [208, 144, 80],
        [110, 90, 60],
        [140, 60, 45],
        [0, 0, 0],
    ],
    dtype=np.uint8,
)
_PICTURE_SIDE = 320


class Core:
    def __init__(self, options: Options, count: int, threads: int, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self._arguments = (options, count, threads, render_mode)
        self._render_mode = render_mode
        self.games = Games(options, count, threads)
        self.is_seeded = [False] * count

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, self.games.highest, tuple(self.games.shape), np.uint8)

    def reset(self, index: int, seed: int | None) -> None:
        if seed is not None:
            seed = whole("seed", seed, 0, 2**64 - 1)
        elif not self.is_seeded[index]:
            seed = secrets.randbits(64)
        self.games.reset(index, seed)
        self.is_seeded[index] = True

    def masks(self) -> NDArray[np.bool_]:
        return np.array(self.games.masks(), dtype=np.bool_)

    def render(self, index: int) -> Any:
        if self._render_mode == "ansi":
            return self.games.text(index)
        if self._render_mode == "rgb_array":
            grid = self.games.grid(index)
            scale = max(1, _PICTURE_SIDE // max(grid.shape))
            return _COLOURS[grid].repeat(scale, axis=0).repeat(scale, axis=1)
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        """A game is its seed and its moves, so a copy plays them again."""
        return Core, self._arguments, (self.games.histories(), self.is_seeded)

    def __setstate__(self, state: tuple[list[tuple[int, bytes, bool]], list[bool]]) -> None:
        self.games.relive(state[0])
        self.is_seeded = list(state[1])
