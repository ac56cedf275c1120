"""What an environment's wrappers do to a policy's observations and actions, outside an episode."""

from collections.abc import Callable
from typing import Any

import gymnasium

from ._core import Core

Policy = Callable[[Any, dict[str, Any]], Any]

# These change nothing that a policy sees or does. The last two are Stable-Baselines3's.
_BYSTANDERS = {
    "HumanRendering",
    "NormalizeReward",
    "OrderEnforcing",
    "PassiveEnvChecker",
    "RecordEpisodeStatistics",
    "RecordVideo",
    "RenderCollection",
    "TimeLimit",
    "ActionMasker",
    "Monitor",
}


def unwrap(env: Any, policy: Policy) -> tuple[Core, Policy]:
    """The core of ``env``, and a policy for it that works through every wrapper."""
    while env is not getattr(env, "unwrapped", env):
        policy = _through(env, policy)
        env = env.env
    if not isinstance(core := getattr(env, "_core", None), Core):
        raise TypeError(f"env must be an environment of Tanchishe-v0, not {type(env).__name__}")
    return core, policy


def _is_only(wrapper: Any, kind: type[gymnasium.Wrapper[Any, Any, Any, Any]]) -> bool:
    """One with its own ``step`` or ``reset`` follows an episode, and a room gives it none."""
    own = type(wrapper)
    return isinstance(wrapper, kind) and own.step is kind.step and own.reset is kind.reset


def _through(wrapper: Any, policy: Policy) -> Policy:
    if _is_only(wrapper, gymnasium.ObservationWrapper):
        return lambda observation, info: policy(wrapper.observation(observation), info)
    if _is_only(wrapper, gymnasium.ActionWrapper):
        return lambda observation, info: wrapper.action(policy(observation, info))
    name = type(wrapper).__name__
    if _is_only(wrapper, gymnasium.RewardWrapper) or name in _BYSTANDERS:
        return policy
    raise TypeError(
        f"env has the wrapper {name}, which cannot be applied in a room. "
        "Give the environment inside it, and do its work in the policy"
    )
