"""The ways to mirror and turn a board, which leave the game the same."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._options import read_size

_UP, _DOWN, _LEFT, _RIGHT = range(4)


@dataclass(frozen=True)
class Symmetry:
    """Mirrors x, mirrors y, and then swaps the two, each if asked."""

    mirrors_x: bool = False
    mirrors_y: bool = False
    swaps_axes: bool = False

    @property
    def inverse(self) -> "Symmetry":
        """Takes a policy's answer on the changed board back to the real one."""
        if self.swaps_axes:
            return Symmetry(self.mirrors_y, self.mirrors_x, swaps_axes=True)
        return self

    def observations(self, observations: ArrayLike) -> NDArray[Any]:
        """The last two axes must be y and x."""
        changed = np.asarray(observations)
        if changed.ndim < 2:
            raise ValueError(f"observations must end in axes for y and x, not be {changed.shape}")
        if self.mirrors_x:
            changed = changed[..., ::-1]
        if self.mirrors_y:
            changed = changed[..., ::-1, :]
        if self.swaps_axes:
            changed = changed.swapaxes(-1, -2)
        return changed.copy()

    def actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The same moves on the changed board."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or ((given < 0) | (given > 3)).any():
            raise ValueError(f"actions must be whole numbers from 0 to 3, not {actions!r}")
        images = np.arange(4)
        if self.mirrors_x:
            images = np.array([_UP, _DOWN, _RIGHT, _LEFT])[images]
        if self.mirrors_y:
            images = np.array([_DOWN, _UP, _LEFT, _RIGHT])[images]
        if self.swaps_axes:
            images = np.array([_RIGHT, _LEFT, _DOWN, _UP])[images]
        return np.asarray(images[given], np.int64)

    def by_action(self, values: ArrayLike) -> NDArray[Any]:
        """For masks, chances or anything else whose last axis has an entry for each action."""
        given = np.asarray(values)
        if given.shape[-1:] != (4,):
            raise ValueError(f"values must end in an axis of 4 actions, not be {given.shape}")
        return given[..., self.inverse.actions(np.arange(4))]


def symmetries(size: tuple[int, int] = (11, 11)) -> list[Symmetry]:
    """Eight for a square board, and four for any other. The first changes nothing."""
    width, height = read_size(size)
    swaps = [False, True] if width == height else [False]
    return [Symmetry(x, y, swap) for swap, y, x in product(swaps, [False, True], [False, True])]
