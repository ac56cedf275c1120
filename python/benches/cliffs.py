"""What each kind of game costs, as a share of the plain one-snake vector in the same run.

    pip install ./python hisss && python python/benches/cliffs.py [WORD]

1,024 games of 11x11 on one core, with `copy=False`, and resets included. Actions are random, and
drawn beforehand. Each contender takes turns with the plain vector and with a bare copy of its own
observations, and each figure is the median of its rounds. WORD picks the rows that have it.
"""

import importlib.util
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tanchishe_gym import SnakeParallelVectorEnv, SnakeVectorEnv, battlesnake

GAMES, SIZE, ROUNDS, STEPS = 1024, (11, 11), 15, 60
TWISTS = "peaceful walls warp poison keys mirror flip bonus flying feast boxes mines shed dark"
TWISTS += " trail closing blender"
LEVEL_WITH_TWISTS = 15

Work = Callable[[], object]


def stepping(env: Any, avoids_walls: bool = False) -> tuple[Work, NDArray[Any]]:
    """Blind actions end a duel in three turns. Those that avoid walls and bodies make it last."""
    random = np.random.default_rng(0)
    observations, infos = env.reset(seed=0)
    all_actions = []
    for _ in range(STEPS * ROUNDS):
        masks = infos["action_mask"]
        if avoids_walls:
            all_actions.append((masks * random.random(masks.shape)).argmax(-1))
            infos = env.step(all_actions[-1])[4]
        else:
            all_actions.append(random.integers(4, size=masks.shape[:-1]))
    env.reset(seed=0)
    actions = iter(all_actions)
    return lambda: [env.step(next(actions)) and None for _ in range(STEPS)], observations


def copying(observations: NDArray[Any]) -> Work:
    source, target = observations.copy(), observations.copy()
    return lambda: [np.copyto(target, source) for _ in range(STEPS)]


def rates(works: list[Work]) -> list[float]:
    def rate(work: Work) -> float:
        start = time.perf_counter()
        work()
        return GAMES * STEPS / (time.perf_counter() - start)

    rounds = [[rate(work) for work in works] for _ in range(ROUNDS)]
    return [statistics.median(each) for each in zip(*rounds, strict=True)]


def own(**options: Any) -> SnakeVectorEnv:
    size = {} if "level" in options else {"size": SIZE}
    return SnakeVectorEnv(GAMES, copy=False, **size, **options)


def contenders() -> Iterator[tuple[str, Any, bool]]:
    duels = battlesnake.VectorEnv(GAMES, copy=False)
    yield "battlesnake duels, blind", duels, False
    yield "battlesnake duels, avoiding walls", duels, True
    yield "battlesnake, four snakes", battlesnake.VectorEnv(GAMES, 4, copy=False), True
    yield "two agents", SnakeParallelVectorEnv(GAMES, 2, size=SIZE, copy=False), False
    yield "wrapped local", own(observation="local", wrap=True), False
    yield "features", own(observation="features"), False
    yield "planes", own(observation="planes"), False
    yield "planes with a twist", own(observation="planes", twists="poison"), False
    yield f"level {LEVEL_WITH_TWISTS}", own(level=LEVEL_WITH_TWISTS), False
    for twist in TWISTS.split():
        yield f"twist {twist}", own(twists=twist), False


def hisss_duels() -> None:
    """It steps one game at a time. Its turns include both observations, and its resets."""
    import hisss

    game = hisss.BattleSnakeGame(hisss.duel_config())
    random = np.random.default_rng(0)
    turns, start = 10_000, time.perf_counter()
    for _ in range(turns):
        choices = game.available_joint_actions()
        game.step(choices[random.integers(len(choices))])
        if game.is_terminal():
            game.reset()
        observations = game.get_obs()[0]
    rate = turns / (time.perf_counter() - start)
    print(f"hisss duels: {rate:,.0f} turns/s, {observations[0].nbytes} bytes an observation")


def main() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    word = sys.argv[1] if len(sys.argv) > 1 else ""
    for name, env, avoids_walls in contenders():
        if word in name:
            work, observations = stepping(env, avoids_walls)
            ours, plain, limit = rates([work, stepping(own())[0], copying(observations)])
            size = observations.nbytes // env.action_space.nvec.size
            print(
                f"{name}: {ours / 1e6:.2f} M/s, 1/{plain / ours:.1f} of {plain / 1e6:.1f} M/s, "
                f"{ours / limit:.0%} of a bare copy, {size} bytes an observation"
            )
    if word in "battlesnake" and importlib.util.find_spec("hisss"):
        hisss_duels()


if __name__ == "__main__":
    main()
