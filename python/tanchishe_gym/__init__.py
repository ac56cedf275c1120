"""Snake for Gymnasium. Importing this registers ``Tanchishe-v0``."""

import gymnasium

from ._env import SnakeEnv
from ._vector import SnakeVectorEnv

__all__ = ["SnakeEnv", "SnakeVectorEnv"]

gymnasium.register(
    "Tanchishe-v0",
    entry_point="tanchishe_gym:SnakeEnv",
    vector_entry_point="tanchishe_gym:SnakeVectorEnv",
)
