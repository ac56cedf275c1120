"""Checks of what a caller gives. Each error names the argument that is wrong."""

import math
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray


def whole(name: str, value: object, least: int, most: int) -> int:
    # Asking about `Integral` is slow, and nearly every value is a plain `int`.
    if type(value) is int and least <= value <= most:
        return value
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


def read_seed(seed: object) -> int | None:
    return None if seed is None else whole("seed", seed, 0, 2**64 - 1)


def read_seeds(seed: Any, games: int) -> Sequence[int | None]:
    """One number gives a range that starts with it."""
    if seed is None:
        return [None] * games
    if not isinstance(seed, Sequence) and np.ndim(seed) == 0:
        first = whole("seed", seed, 0, 2**64 - games)
        return range(first, first + games)
    seeds = [read_seed(each) for each in seed]
    if len(seeds) != games:
        raise ValueError(f"seed has {len(seeds)} entries for {games} games")
    return seeds


def read_action(name: str, action: object) -> int:
    """Models often answer with an array of one number."""
    is_wrapped = isinstance(action, np.ndarray) and action.size == 1
    return whole(name, np.asarray(action).item() if is_wrapped else action, 0, 3)


def read_actions(actions: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """The native half checks that each is from 0 to 3."""
    try:
        given = np.asarray(actions)
    except ValueError:
        raise ValueError(f"actions must be integers of shape {shape}, not ragged") from None
    if given.shape != shape or given.dtype.kind not in "iu":
        raise ValueError(
            f"actions must be integers of shape {shape}, not {given.dtype} {given.shape}"
        )
    return np.ascontiguousarray(given, np.int64)


def read_agent(agent: str, possible: Collection[str]) -> str:
    if agent not in possible:
        raise ValueError(f"agent must be one of {list(possible)}, not {agent!r}")
    return agent


def read_actions_by_agent(
    actions: object, playing: Collection[str], possible: Collection[str]
) -> dict[str, int]:
    if not isinstance(actions, Mapping):
        raise ValueError(f"actions must map each agent to its action, not be {actions!r}")
    for agent in actions:
        read_agent(agent, possible)
    return {agent: read_action(f"the action of {agent}", actions.get(agent)) for agent in playing}


def refuse_unknown(options: object, *known: str) -> None:
    """For ``reset``, whose options are not those of the game."""
    if options is not None and not isinstance(options, Mapping):
        raise ValueError(f"options must be a dict, not {options!r}")
    if unknown := [repr(name) for name in options or () if name not in known]:
        takes = ", ".join(known) or "none; a game's options go to the constructor"
        raise ValueError(f"unknown option {', '.join(unknown)}: reset takes {takes}")


def read_reset_mask(options: Mapping[str, Any] | None, games: int) -> NDArray[np.bool_]:
    refuse_unknown(options, "reset_mask")
    chosen = np.asarray((options or {}).get("reset_mask", np.ones(games, np.bool_)))
    if chosen.shape != (games,) or chosen.dtype != np.bool_ or not chosen.any():
        raise ValueError(f"reset_mask must be {games} booleans, at least one true")
    return chosen


def read_autoreset_mode(mode: object) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(repr(each.value) for each in AutoresetMode)
        raise ValueError(
            f"autoreset_mode must be an AutoresetMode or one of {known}, not {mode!r}"
        ) from None


def check_version(version: int, newest: int) -> None:
    if version > newest:
        raise ValueError(f"this pickle has version {version}, and needs a newer tanchishe-gym")


def read_rewards(given: object, defaults: Mapping[str, float]) -> tuple[float, ...]:
    if given is None:
        given = {}
    if not isinstance(given, Mapping) or any(
        name not in defaults or not isinstance(value, Real) or not math.isfinite(value)
        for name, value in given.items()
    ):
        raise ValueError(
            f"rewards must map some of {', '.join(defaults)} to numbers, not {given!r}"
        )
    return tuple(float(given.get(name, default)) for name, default in defaults.items())
