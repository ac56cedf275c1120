"""Trains a small network with Stable-Baselines3: python train_network.py [FOLDER] [STEPS]

Writes curve.png, network.zip, and network.replay for `tanchishe replay watch`.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

from tanchishe_gym import SnakeEnv, SnakeVectorEnv
from tanchishe_gym.sb3 import SnakeVecEnv

SIZE = (10, 10)
GAMES, STEPS_AN_UPDATE, POINTS, TEST_GAMES = 256, 32, 15, 100
WALL, FOOD, BODY = 1, 2, 4

Player = Callable[[SnakeVectorEnv, NDArray[Any]], NDArray[Any]]


class DangerAndFood(BaseFeaturesExtractor):
    """A cell's number is a name, not an amount, so the network gets a flag for each kind."""

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, 2 * int(np.prod(space.shape)))

    def forward(self, cells: torch.Tensor) -> torch.Tensor:
        cells = cells.flatten(1)
        # There is one food among many walls, so it is made to stand out.
        return torch.cat([((cells == WALL) | (cells == BODY)).float(), 4.0 * (cells == FOOD)], 1)


def mean_score(player: Player, observation: str = "local") -> float:
    """Of each game's first episode, on seeds that training never sees."""
    env = SnakeVectorEnv(TEST_GAMES, size=SIZE, observation=observation)
    observations, _ = env.reset(seed=1_000_000)
    scores = np.full(TEST_GAMES, -1)
    while (scores < 0).any():
        observations, _, terminated, truncated, infos = env.step(player(env, observations))
        scores = np.where((terminated | truncated) & (scores < 0), infos["score"], scores)
    return float(scores.mean())


def greedy(env: SnakeVectorEnv, features: NDArray[Any]) -> NDArray[Any]:
    """A safe way, and towards the food if it can. Turning back would only go straight on."""
    is_back = features[:, [4, 3, 6, 5]]
    choice: NDArray[Any] = ((2 * env.action_masks() + features[:, 7:]) * (1 - is_back)).argmax(1)
    return choice


def save_replay(model: PPO, path: Path) -> None:
    env = SnakeEnv(size=SIZE, observation="local")
    observation, info = env.reset(seed=1)
    while "cause" not in info:
        observation, _, _, _, info = env.step(
            int(model.predict(observation, deterministic=True)[0])
        )
    env.save_replay(path)


def plot(curve: list[tuple[float, float]], path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*curve, strict=True), label="network")
    axes.axhline(mean_score(greedy, "features"), color="grey", linestyle=":", label="greedy")
    autopilot = mean_score(lambda env, _: env.expert_actions())
    axes.axhline(autopilot, color="green", linestyle="--", label="autopilot")
    axes.set(xlabel="million steps", ylabel="foods a game", title="PPO on 10x10")
    axes.legend()
    figure.savefig(path)


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    steps = int(sys.argv[2]) if len(sys.argv) > 2 else 2_000_000
    folder.mkdir(parents=True, exist_ok=True)
    model = PPO(
        "MlpPolicy",
        SnakeVecEnv(GAMES, size=SIZE, observation="local"),
        n_steps=STEPS_AN_UPDATE,
        batch_size=1024,
        n_epochs=3,
        learning_rate=1.5e-3,
        gamma=0.96,
        ent_coef=0.005,
        policy_kwargs={"features_extractor_class": DangerAndFood, "net_arch": [96, 64]},
        device="cpu",
        seed=0,
    )
    curve = []
    for _ in range(POINTS):
        model.learn(steps // POINTS, reset_num_timesteps=False)
        score = mean_score(lambda _, seen: model.predict(seen, deterministic=True)[0])
        curve.append((model.num_timesteps / 1e6, score))
        print(f"{model.num_timesteps:>9} steps: {score:.1f} foods a game", flush=True)
    plot(curve, folder / "curve.png")
    model.save(folder / "network.zip")
    save_replay(model, folder / "network.replay")


if __name__ == "__main__":
    main()
