"""The vector environment beside an earlier release, and beside copying its observations alone.

    pip install --no-deps --target FOLDER OLD_CHECKOUT/python && python kernel.py FOLDER

20x20, random actions drawn beforehand, resets included. The contenders take turns, and each
figure is the median of its rounds.
"""

import copy
import importlib.util
import os
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import tanchishe_gym

ROUNDS, STEPS = 41, 100

Work = Callable[[], object]


def load_release(folder: Path) -> Any:
    spec = importlib.util.spec_from_file_location("release", folder / "tanchishe_gym/__init__.py")
    assert spec and spec.loader
    package = sys.modules["release"] = importlib.util.module_from_spec(spec)
    # It registers the same name again.
    with warnings.catch_warnings(action="ignore"):
        spec.loader.exec_module(package)
    return package


def medians(works: list[Work]) -> list[float]:
    def seconds(work: Work) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    rounds = [[seconds(work) for work in works] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def stepping(package: Any, games: int, **options: Any) -> Work:
    env = package.SnakeVectorEnv(games, size=(20, 20), **options)
    env.reset(seed=0)
    all_actions = np.random.default_rng(0).integers(4, size=(STEPS, games))

    def work() -> None:
        for actions in all_actions:
            env.step(actions)

    return work


def copying(games: int, size: int) -> Work:
    observations = np.ones((games, size), np.uint8)

    def work() -> None:
        for _ in range(STEPS):
            observations.copy()

    return work


def one_core(release: Any) -> None:
    for name, size in [("grid", 400), ("local", 121)]:
        works = [stepping(it, 1024, observation=name) for it in (tanchishe_gym, release)]
        ours, old, limit = medians([*works, copying(1024, size)])
        print(
            f"{name}, {size} bytes: {1024 * STEPS / ours / 1e6:.1f} M steps/s, "
            f"{old / ours:.2f}x the release, {limit / ours:.0%} of the limit"
        )


def two_threads() -> None:
    works = [stepping(tanchishe_gym, 8192, num_threads=threads) for threads in (1, 2)]
    one, two, limit = medians([*works, copying(8192, 400)])
    print(
        f"two threads: {8192 * STEPS / two / 1e6:.1f} M steps/s, {one / two:.2f}x one, "
        f"{limit / two:.0%} of one core's limit"
    )


def states(release: Any) -> None:
    ours, old = envs = [it.SnakeEnv(size=(20, 20)) for it in (tanchishe_gym, release)]
    for env in envs:
        env.reset(seed=0)
        for _ in range(200):
            env.step(env.expert_action())
    there_and_back, deep = medians(
        [
            lambda: [ours.set_state(ours.get_state()) for _ in range(STEPS)],
            lambda: [copy.deepcopy(old) for _ in range(STEPS)],
        ]
    )
    print(
        f"get_state and set_state after 200 moves: {there_and_back / STEPS * 1e6:.1f} us, "
        f"{there_and_back / deep:.1%} of the release's deepcopy"
    )


def main() -> None:
    release = load_release(Path(sys.argv[1]))
    two_threads()
    os.sched_setaffinity(0, {0})
    one_core(release)
    states(release)


if __name__ == "__main__":
    main()
