"""The options that both environments take. Rust checks what they mean; this checks their types."""

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path

from ._native import rule_options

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

    @property
    def texts(self) -> list[tuple[str, str]]:
        """The game's options, as a command line would give them."""
        named = [("mode", self.mode), ("size", self.size), ("level", self.level and self.level[0])]
        return [(name, text) for name, text in named if text is not None] + list(self.rules)

    def __setstate__(self, state: dict[str, object]) -> None:
        """A pickle may hold ``wrap`` in place of ``rules``."""
        wrap = state.pop("wrap", False)
        self.__dict__.update({"rules": (_rule("wrap", wrap),), **state})


def whole(name: str, value: object, least: int, most: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
    return int(value)


def read_options(
    *,
    mode: str = "classic",
    size: tuple[int, int] | None = None,
    level: str | os.PathLike[str] | None = None,
    twists: Iterable[str] | str = (),
    observation: str = "grid",
    rewards: Mapping[str, float] | None = None,
    max_steps_without_food: int | None = None,
    **rules: object,
) -> Options:
    if unknown := [name for name in rules if name not in _RULES]:
        known = ", ".join([*(read_options.__kwdefaults__ or {}), *_RULES])
        raise TypeError(f"unknown option {', '.join(unknown)}; the options are {known}")
    if size is not None and level is not None:
        raise ValueError("size cannot be used with level, which has its own")
    if max_steps_without_food is not None:
        max_steps_without_food = whole("max_steps_without_food", max_steps_without_food, 1, 2**63)
    return Options(
        mode=str(mode),
        size=None if size is None else _size(size),
        level=None if level is None else _level(Path(level)),
        observation=str(observation),
        rewards=_rewards({} if rewards is None else rewards),
        max_steps_without_food=max_steps_without_food,
        rules=(*(_rule(name, value) for name, value in rules.items()), _twists(twists)),
    )


def _rule(name: str, value: object) -> tuple[str, str]:
    if limits := _RULES[name]:
        return name, str(whole(name, value, *limits))
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return name, "yes" if value else "no"


def _twists(twists: object) -> tuple[str, str]:
    names = [twists] if isinstance(twists, str) or not isinstance(twists, Iterable) else [*twists]
    if not all(isinstance(name, str) for name in names):
        raise ValueError(f"twists must be a list of names, not {twists!r}")
    return "twist", ",".join(map(str, names))


def _size(size: object) -> str:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise ValueError(f"size must be (width, height), not {size!r}")
    return "x".join(str(whole("each side of size", side, 1, 1024)) for side in size)


def _level(path: Path) -> tuple[str, bytes | None]:
    """The contents are kept, so that a pickle works where the file does not exist."""
    if not path.is_file():
        return str(path), None
    if path.stat().st_size > _MAX_LEVEL_BYTES:
        raise ValueError(f"{path}: larger than the limit of 8 MiB")
    return path.name, path.read_bytes()


def _rewards(given: object) -> tuple[float, ...]:
    if not isinstance(given, Mapping) or any(
        name not in _REWARDS or not isinstance(value, Real) or not math.isfinite(value)
        for name, value in given.items()
    ):
        raise ValueError(
            f"rewards must map some of {', '.join(_REWARDS)} to numbers, not {given!r}"
        )
    return tuple(float(given.get(name, default)) for name, default in _REWARDS.items())
