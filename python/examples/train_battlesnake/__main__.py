"""Trains a Battlesnake by imitation and then by self-play, and enters it in the arena.

    python train_battlesnake [FOLDER] [--rounds N] [--workers N] [--serve PORT]

Writes curve.png and network.pt. The table at the end needs `tanchishe` on the PATH.
"""

import argparse
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from learning import imitation_loss, learn, ppo_loss
from matplotlib.figure import Figure
from network import Network
from numpy.typing import NDArray
from playing import Lessons, Player, Weights, win_rate

from tanchishe_gym import battlesnake

OPPONENTS = ["easy", "medium"]
IMITATION_SHARE = 0.35
IMITATION_RATE, SELF_PLAY_RATE = 2e-3, 5e-4
POINTS_ON_CURVE = 20

# Takes the name of a method of `Player`, and gives the lessons of every player.
Gather = Callable[[str, Weights], Lessons]


def one_player() -> Gather:
    player = Player(seed=0, threads=torch.get_num_threads())
    return lambda method, weights: getattr(player, method)(weights)


def players_on_ray(workers: int) -> Gather:
    """Each worker plays its own games, so a round has so many times the lessons."""
    import ray

    # Workers on other machines get this folder's modules from here.
    ray.init(include_dashboard=False, runtime_env={"working_dir": str(Path(__file__).parent)})
    players: list[Any] = [ray.remote(Player).remote(seed, 1) for seed in range(workers)]
    return lambda method, weights: Lessons.joined(
        ray.get([getattr(player, method).remote(weights) for player in players])
    )


def train(gather: Gather, rounds: int, picture: Path) -> Network:
    network = Network()
    optimiser = torch.optim.Adam(network.parameters())
    imitations = max(1, round(IMITATION_SHARE * rounds))
    start, curve = time.monotonic(), []
    for number in range(1, rounds + 1):
        if number <= imitations:
            stage, lessons = "imitation", gather("ask_teacher", network.state_dict())
            learn(
                network,
                optimiser,
                lessons,
                imitation_loss,
                IMITATION_RATE * (1.1 - number / imitations),
            )
        else:
            stage, lessons = "self-play", gather("play_itself", network.state_dict())
            left = (rounds + 1 - number) / (rounds - imitations)
            learn(network, optimiser, lessons, ppo_loss, SELF_PLAY_RATE * left)
        if (rounds - number) % max(1, rounds // POINTS_ON_CURVE) == 0:
            rates = [win_rate(network, opponent) for opponent in OPPONENTS]
            curve.append([number, *rates])
            told = ", ".join(
                f"{rate:.0%} against {name}" for name, rate in zip(OPPONENTS, rates, strict=True)
            )
            print(
                f"{time.monotonic() - start:4.0f} s, round {number} ({stage}): {told}", flush=True
            )
    plot(np.array(curve), imitations, picture)
    return network


def plot(curve: NDArray[Any], imitations: int, path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(curve[:, 0], 100 * curve[:, 1:], label=[f"against {name}" for name in OPPONENTS])
    axes.axvline(imitations, color="grey", linestyle=":", label="self-play begins")
    axes.set(xlabel="round", ylabel="% of duels won", ylim=(0, 101), title="Battlesnake on 11x11")
    axes.legend()
    figure.savefig(path)


def policy_of(network: Network) -> Callable[[NDArray[np.uint8], dict[str, Any]], Any]:
    # For one move, more threads would only wait for each other.
    torch.set_num_threads(1)
    return lambda observation, info: network.best_actions(
        observation[None], info["action_mask"][None]
    )


def enter_the_arena(network: Network, program: str, games: int) -> None:
    with battlesnake.Server(policy_of(network), port=0) as server:
        for opponent in OPPONENTS:
            seats = ["-n", "network", "-u", server.url, "-u", opponent]
            subprocess.run([program, "arena", *seats, "--games", str(games), "-r", "1"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python train_battlesnake", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path())
    parser.add_argument("--rounds", type=int, default=300, help="of playing and then learning")
    parser.add_argument("--workers", type=int, default=0, help="play on so many workers of Ray")
    parser.add_argument("--games", type=int, default=200, help="against each opponent in the arena")
    parser.add_argument("--serve", type=int, metavar="PORT", help="only serve the folder's network")
    given = parser.parse_args()
    weights = given.folder / "network.pt"
    if given.serve is not None:
        if not weights.is_file():
            parser.error(f"{weights} is not there: train first")
        network = Network()
        network.load_state_dict(torch.load(weights, weights_only=True))
        return battlesnake.serve(policy_of(network), given.serve)
    if min(given.rounds, given.games) < 1 or given.workers < 0:
        parser.error("--rounds and --games must be at least 1, and --workers at least 0")
    if (program := shutil.which("tanchishe")) is None:
        parser.error("the arena needs tanchishe on the PATH: cargo install --path .")

    given.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    gather = players_on_ray(given.workers) if given.workers else one_player()
    network = train(gather, given.rounds, given.folder / "curve.png")
    torch.save(network.state_dict(), weights)
    enter_the_arena(network, program, given.games)


if __name__ == "__main__":
    main()
