"""Learns 10x10 Snake by tabular Q-learning, and plots the curve: python train.py [curve.png]"""

import sys
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from tanchishe_gym import SnakeVectorEnv

GAMES, ROUNDS, STEPS_A_ROUND = 512, 40, 250
DISCOUNT = 0.9
BITS = 1 << np.arange(11)


def states(features: NDArray[np.uint8]) -> NDArray[Any]:
    """The eleven features are bits, so together they number a row of the table."""
    return features @ BITS


def make() -> SnakeVectorEnv:
    return SnakeVectorEnv(
        GAMES,
        size=(10, 10),
        observation="features",
        rewards={"death": -5},
        autoreset_mode="SameStep",
    )


def evaluate(table: NDArray[np.float64], seed: int) -> float:
    """The mean score of each game's first episode, with no exploring."""
    env = make()
    features, _ = env.reset(seed=seed)
    scores = np.full(GAMES, -1)
    while (scores < 0).any():
        features, _, _, _, infos = env.step(table[states(features)].argmax(axis=1))
        if "final_info" in infos:
            first = infos["_final_info"] & (scores < 0)
            scores[first] = infos["final_info"]["score"][first]
    return float(scores.mean())


def train() -> tuple[NDArray[np.float64], list[float]]:
    env, random = make(), np.random.default_rng(0)
    table, curve = np.zeros((1 << len(BITS), 4)), []
    state = states(env.reset(seed=0)[0])
    for done in range(ROUNDS):
        curve.append(evaluate(table, seed=1_000_000))
        exploring, rate = 0.5 * 0.8**done, 0.02 * 0.93**done
        for _ in range(STEPS_A_ROUND):
            action = table[state].argmax(axis=1)
            action = np.where(
                random.random(GAMES) < exploring, random.integers(4, size=GAMES), action
            )
            features, reward, terminated, truncated, _ = env.step(action)
            following = states(features)
            target = reward + DISCOUNT * table[following].max(axis=1) * ~terminated
            # After a truncation the next state is another game's, so there is nothing to learn.
            np.add.at(table, (state, action), rate * (target - table[state, action]) * ~truncated)
            state = following
    return table, curve


def main() -> None:
    table, curve = train()
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(np.arange(ROUNDS) * GAMES * STEPS_A_ROUND / 1e6, curve)
    axes.set(xlabel="million steps", ylabel="foods a game", title="Q-learning on 10x10")
    figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "curve.png")
    print(f"mean foods on fresh seeds: {evaluate(table, seed=2_000_000):.1f}")


if __name__ == "__main__":
    main()
