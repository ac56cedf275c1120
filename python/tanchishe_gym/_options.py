"""The options that both environments take. Rust checks what they mean; this checks their types."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ._checks import read_rewards, whole
from ._native import rule_options

MOST_SNAKES = 4
_REWARDS = {"food": 1.0, "death": -1.0, "win": 0.0, "step": 0.0}
_MAX_LEVEL_BYTES = 8 << 20
_RULES = dict(rule_options())


@dataclass(frozen=True)
class Options:
    mode: str
    size: str | None
    level: tuple[str, bytes | None] | None
    observation: str
    rewards: tuple[float, ...]
    max_steps_without_food: int | None
    rules: tuple[tuple[str, str], ...]
    # An older pickle lacks these, and finds them on the class.
    max_episode_steps: int | None = None
    rivals: tuple[str, ...] = ()
    agents: int = 1
    has_seat_axis: bool = False

    @property
    def texts(self) -> list[tuple[str, str]]:
        """The game's options, as a command line would give them."""
        named = [("mode", self.mode), ("size", self.size), ("level", self.level and self.level[0])]
        return [(name, text) for name, text in named if text is not None] + list(self.rules)

    def __setstate__(self, state: dict[str, object]) -> None:
        """A pickle may hold ``wrap`` in place of ``rules``."""
        wrap = state.pop("wrap", False)
        self.__dict__.update({"rules": (_rule("wrap", wrap),), **state})


def read_options(
    *,
    mode: str = "classic",
    size: tuple[int, int] | None = None,
    level: int | str | os.PathLike[str] | None = None,
    twists: Iterable[str] | str = (),
    rivals: Iterable[str] | str = (),
    observation: str = "grid",
    rewards: Mapping[str, float] | None = None,
    max_steps_without_food: int | None = None,
    max_episode_steps: int | None = None,
    **rules: object,
) -> Options:
    if unknown := [name for name in rules if name not in _RULES]:
        known = ", ".join([*(read_options.__kwdefaults__ or {}), *_RULES])
        raise TypeError(f"unknown option {', '.join(unknown)}; the options are {known}")
    if size is not None and level is not None:
        raise ValueError("size cannot be used with level, which has its own")
    if len(rivals := _names("rivals", rivals)) >= MOST_SNAKES:
        raise ValueError(f"rivals may have at most {MOST_SNAKES - 1} names, not {len(rivals)}")
    return Options(
        mode=str(mode),
        size=None if size is None else _size(size),
        level=None if level is None else _level(level),
        observation=str(observation),
        rewards=read_rewards(rewards, _REWARDS),
        max_steps_without_food=_limit("max_steps_without_food", max_steps_without_food),
        max_episode_steps=_limit("max_episode_steps", max_episode_steps),
        rivals=rivals,
        rules=(
            *(_rule(name, value) for name, value in rules.items()),
            ("twist", ",".join(_names("twists", twists))),
        ),
    )


def _rule(name: str, value: object) -> tuple[str, str]:
    if limits := _RULES[name]:
        return name, str(whole(name, value, *limits))
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return name, "yes" if value else "no"


def _limit(name: str, steps: object) -> int | None:
    return None if steps is None else whole(name, steps, 1, 2**63)


def _names(option: str, given: object) -> tuple[str, ...]:
    names = [given] if isinstance(given, str) or not isinstance(given, Iterable) else [*given]
    if not all(isinstance(name, str) for name in names):
        raise ValueError(f"{option} must be a list of names, not {given!r}")
    return tuple(map(str, names))


def _size(size: object) -> str:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise ValueError(f"size must be (width, height), not {size!r}")
    return "x".join(str(whole("each side of size", side, 1, 1024)) for side in size)


def _level(level: object) -> tuple[str, bytes | None]:
    """The contents are kept, so that a pickle works where the file does not exist."""
    if not isinstance(level, str | os.PathLike):
        return str(whole("level, if it is no name or path,", level, 1, 2**32)), None
    if not (path := Path(level)).is_file():
        return str(path), None
    if path.stat().st_size > _MAX_LEVEL_BYTES:
        raise ValueError(f"{path}: larger than the limit of 8 MiB")
    return path.name, path.read_bytes()
