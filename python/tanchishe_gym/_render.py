"""A game as a picture, as text, or live in the terminal."""

import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import Games

RENDER_MODES = ["human", "ansi", "rgb_array", "ansi_list", "rgb_array_list"]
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
        [170, 210, 255],
        [70, 150, 240],
    ],
    dtype=np.uint8,
)
_PICTURE_SIDE = 320


def frame(games: Games, index: int, mode: str) -> Any:
    return games.text(index) if mode.startswith("ansi") else _picture(games.grid(index))


def _picture(grid: NDArray[np.uint8]) -> NDArray[np.uint8]:
    scale = max(1, _PICTURE_SIDE // max(grid.shape))
    pixels = grid.repeat(scale, axis=0).repeat(scale, axis=1)
    # Video encoders want even sides.
    return _COLOURS[np.pad(pixels, [(0, side % 2) for side in pixels.shape], mode="edge")]


class Screen:
    """Draws each position over the last one, at the pace of a game."""

    def __init__(self) -> None:
        self._lines, self._due = 0, 0.0

    def show(self, grid: NDArray[np.uint8]) -> None:
        time.sleep(min(max(0.0, self._due - time.monotonic()), 1 / RENDER_FPS))
        self._due = time.monotonic() + 1 / RENDER_FPS
        rows = ("".join(f"\x1b[48;2;{r};{g};{b}m  " for r, g, b in row) for row in _COLOURS[grid])
        back = f"\x1b[{self._lines}F" if self._lines else ""
        print(back + "".join(f"{row}\x1b[0m\n" for row in rows), end="", flush=True)
        self._lines = len(grid)
