"""The options of a Battlesnake game. Rust checks the names; this checks types and ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .._checks import read_rewards, whole

MOVES = ("up", "down", "left", "right")
"""By action, the move as the API spells it."""

CAUSES = (
    None,
    "wall-collision",
    "snake-self-collision",
    "snake-collision",
    "head-collision",
    "out-of-health",
    "hazard",
)
"""By the numbers in a vector's ``info["cause"]``, why a snake died."""

MOST_SNAKES = 16
MOST_POSITIONS = 1_000_000_000
_MOST_TURNS = 20_000
_REWARDS = {"win": 1.0, "death": -1.0, "draw": 0.0, "food": 0.0, "step": 0.0}

Opponents = Mapping[int, str] | Sequence[str] | str


@dataclass(frozen=True)
class Options:
    size: tuple[int, int]
    ruleset: str
    map: str
    timeout: int
    food_spawn_chance: int
    minimum_food: int
    hazard_damage: int
    shrink_every: int
    seats: tuple[str | None, ...]
    master_positions: int
    max_turns: int
    rewards: tuple[float, ...]


def read_options(
    snakes: int,
    size: tuple[int, int],
    ruleset: str,
    *,
    opponents: Opponents = (),
    map: str = "standard",
    food_spawn_chance: int = 15,
    minimum_food: int = 1,
    hazard_damage: int = 14,
    shrink_every: int = 25,
    timeout: int = 500,
    master_positions: int = 2_000,
    max_turns: int = _MOST_TURNS,
    rewards: Mapping[str, float] | None = None,
    **unknown: object,
) -> Options:
    if unknown:
        known = ", ".join(["snakes", "size", "ruleset", *(read_options.__kwdefaults__ or {})])
        raise TypeError(f"unknown option {', '.join(unknown)}; the options are {known}")
    return Options(
        size=read_size(size),
        ruleset=str(ruleset),
        map=str(map),
        timeout=whole("timeout", timeout, 1, 60_000),
        food_spawn_chance=whole("food_spawn_chance", food_spawn_chance, 0, 100),
        minimum_food=whole("minimum_food", minimum_food, 0, 2_500),
        hazard_damage=whole("hazard_damage", hazard_damage, -1_000, 1_000),
        shrink_every=whole("shrink_every", shrink_every, 1, _MOST_TURNS),
        seats=_seats(whole("snakes", snakes, 1, MOST_SNAKES), opponents),
        master_positions=whole("master_positions", master_positions, 1, MOST_POSITIONS),
        max_turns=whole("max_turns", max_turns, 1, _MOST_TURNS),
        rewards=read_rewards(rewards, _REWARDS),
    )


def read_size(size: object) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise ValueError(f"size must be (width, height), not {size!r}")
    return whole("each side of size", size[0], 3, 50), whole("each side of size", size[1], 3, 50)


def count_opponents(opponents: object) -> int:
    return len(opponents) if isinstance(opponents, Mapping | list | tuple) else 1


def _seats(snakes: int, opponents: object) -> tuple[str | None, ...]:
    """A list takes the last seats, a dict those that it names, and one name all but the first."""
    if isinstance(opponents, str):
        opponents = [opponents] * max(1, snakes - 1)
    if not isinstance(opponents, Mapping | list | tuple):
        raise ValueError(f"opponents must be a list of names, or a dict by seat, not {opponents!r}")
    if len(opponents) >= snakes:
        raise ValueError(f"opponents leaves none of the {snakes} snakes for an agent")
    if not isinstance(opponents, Mapping):
        opponents = dict(enumerate(opponents, start=snakes - len(opponents)))
    seats: list[str | None] = [None] * snakes
    for seat, name in opponents.items():
        seats[whole("each seat of opponents", seat, 0, snakes - 1)] = str(name)
    return tuple(seats)
