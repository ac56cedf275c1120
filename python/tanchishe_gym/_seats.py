"""Gymnasium's ``infos``, for the vectors whose arrays have an axis for the seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def with_presence(infos: dict[str, Any]) -> dict[str, Any]:
    """Under ``_key``, Gymnasium's wrappers look for the games that have a ``key``. All do."""
    everyone = np.ones(len(infos["alive"]), np.bool_)
    everyone.flags.writeable = False
    return {**infos, **{f"_{key}": everyone for key in infos}}


def add_final_observations(infos: dict[str, Any], finals: NDArray[Any]) -> None:
    """``finals`` are of the games that ended and were reset in the same step, if any were."""
    if len(finals) == 0:
        return
    infos["final_obs"] = np.full(len(infos["ended"]), None, dtype=object)
    infos["_final_obs"] = infos["ended"].copy()
    for game, final in zip(np.flatnonzero(infos["ended"]), finals, strict=True):
        infos["final_obs"][game] = final
