"""Steps a second on one core, beside two peers: pip install jumanji dm-tree gymnasium-snake-game

20x20, random actions drawn beforehand, resets included. The contenders take turns, and each
figure is the median of its rounds.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import tanchishe_gym  # noqa: F401

GAMES, ROUNDS = 1024, 15
ACTIONS = np.random.default_rng(0).integers(4, size=(500, GAMES))

# Plays a round and returns its steps; and the bytes in one game's observation.
Contender = tuple[Callable[[], int], int]


def vector(observation: str, **options: Any) -> Contender:
    env = gymnasium.make_vec(
        "Tanchishe-v0", GAMES, size=(20, 20), observation=observation, **options
    )
    size = env.reset(seed=0)[0][0].nbytes

    def play() -> int:
        for actions in ACTIONS:
            env.step(actions)
        return ACTIONS.size

    return play, size


def single(name: str, **options: Any) -> Contender:
    env = gymnasium.make(name, **options)
    size, actions = np.asarray(env.reset(seed=0)[0]).nbytes, ACTIONS[:20].ravel().tolist()

    def play() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return play, size


def jumanji_snake() -> Contender:
    import jax
    import jumanji
    from jumanji.wrappers import AutoResetWrapper

    env = AutoResetWrapper(jumanji.make("Snake-v1", num_rows=20, num_cols=20))
    step = jax.jit(jax.vmap(env.step))
    state, first = jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(0), GAMES))

    def play() -> int:
        nonlocal state
        for actions in ACTIONS[:10]:
            state, result = step(state, actions)
        jax.block_until_ready(result)
        return 10 * GAMES

    play()
    return play, first.observation.grid[0].nbytes


def main() -> None:
    os.sched_setaffinity(0, {0})
    contenders = {
        "vector, grid": vector("grid"),
        "vector, grid, copy=False": vector("grid", copy=False),
        "vector, local": vector("local"),
        "Jumanji Snake-v1": jumanji_snake(),
        "one environment": single("Tanchishe-v0", size=(20, 20)),
        "gymnasium-snake-game": single("gymnasium_snake_game:Snake-v1", width=20, height=20),
    }
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, (play, _) in contenders.items():
            start = time.perf_counter()
            rates[name].append(play() / (time.perf_counter() - start))
    for name, (_, size) in contenders.items():
        median, best = statistics.median(rates[name]) / 1e6, max(rates[name]) / 1e6
        print(f"{name:26} {median:7.3f} M steps/s (best {best:.3f}), {size} bytes an observation")


if __name__ == "__main__":
    main()
