"""Games, and the lessons that they give. With Ray, each worker has a `Player` of its own."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from network import Network, look
from numpy.typing import NDArray
from torch import Tensor

from tanchishe_gym import battlesnake

GAMES, TURNS = 256, 64
TEACHER_POSITIONS = 40
DISCOUNT, TRACE_DECAY = 0.99, 0.9
REWARDS = {"win": 1.0, "death": -1.0, "draw": -0.5, "food": 0.03}

Weights = dict[str, Tensor]


@dataclass
class Lessons:
    """A row for each move of each snake."""

    seen: Tensor
    masks: Tensor
    actions: Tensor
    # Only self-play fills these in.
    log_chances: Tensor
    advantages: Tensor
    returns: Tensor

    @staticmethod
    def joined(parts: list["Lessons"]) -> "Lessons":
        return Lessons(*map(torch.cat, zip(*(vars(part).values() for part in parts), strict=True)))

    def rows(self, chosen: Tensor) -> "Lessons":
        return Lessons(*(column[chosen] for column in vars(self).values()))


def by_snake(by_game_and_seat: NDArray[Any]) -> NDArray[Any]:
    return by_game_and_seat.reshape(-1, *by_game_and_seat.shape[2:])


class Player:
    """Both seats of every game are the network's."""

    def __init__(self, seed: int, threads: int) -> None:
        torch.manual_seed(seed)
        self.random = np.random.default_rng(seed)
        self.network = Network()
        self.envs = battlesnake.VectorEnv(
            GAMES,
            copy=False,
            num_threads=threads,
            autoreset_mode="SameStep",
            max_turns=500,
            rewards=REWARDS,
        )
        self.observations, self.infos = self.envs.reset(seed=seed * GAMES)

    def _sight(self, symmetry: battlesnake.Symmetry) -> tuple[Tensor, Tensor]:
        masks = symmetry.by_action(by_snake(self.infos["action_mask"]))
        return look(symmetry.observations(by_snake(self.observations))), torch.from_numpy(masks)

    def _step(self, actions: Tensor) -> tuple[Tensor, Tensor]:
        """The rewards, and whether each snake's game goes on."""
        self.observations, rewards, terminated, truncated, self.infos = self.envs.step(
            actions.numpy().reshape(GAMES, -1)
        )
        goes_on = ~by_snake(terminated | truncated)
        return torch.from_numpy(by_snake(rewards)).float(), torch.from_numpy(goes_on)

    @torch.no_grad()
    def ask_teacher(self, weights: Weights) -> Lessons:
        """The network plays, so the teacher shows the way out of the network's own troubles."""
        self.network.load_state_dict(weights)
        turns = []
        for _ in range(TURNS):
            symmetry = battlesnake.symmetries()[self.random.integers(8)]
            advice = symmetry.actions(
                by_snake(self.envs.teacher_actions("master", TEACHER_POSITIONS))
            )
            seen, masks = self._sight(symmetry)
            nothing = torch.zeros(len(seen))
            turns.append(Lessons(seen, masks, torch.from_numpy(advice), nothing, nothing, nothing))
            chosen = self.network(seen, masks)[0].argmax(1).numpy()
            self._step(torch.from_numpy(symmetry.inverse.actions(chosen)))
        return Lessons.joined(turns)

    @torch.no_grad()
    def play_itself(self, weights: Weights) -> Lessons:
        self.network.load_state_dict(weights)
        turns, results = [], []
        for _ in range(TURNS):
            seen, masks = self._sight(battlesnake.Symmetry())
            log_chances, values = self.network(seen, masks)
            actions = log_chances.exp().multinomial(1)
            turns.append(
                Lessons(
                    seen, masks, actions[:, 0], log_chances.gather(1, actions)[:, 0], values, values
                )
            )
            results.append(self._step(actions))

        # Generalised advantage estimation works back from the last turn.
        next_values = self.network(*self._sight(battlesnake.Symmetry()))[1]
        advantages = torch.zeros_like(next_values)
        for turn, (rewards, goes_on) in zip(reversed(turns), reversed(results), strict=True):
            values = turn.returns
            surprise = rewards + DISCOUNT * goes_on * next_values - values
            advantages = surprise + DISCOUNT * TRACE_DECAY * goes_on * advantages
            turn.advantages, turn.returns, next_values = advantages, values + advantages, values
        return Lessons.joined(turns)


def win_rate(network: Network, opponent: str, games: int = 200) -> float:
    """Of each game's first episode, on seeds that training never sees."""
    envs = battlesnake.VectorEnv(games, opponents=opponent, max_turns=1_000)
    observations, infos = envs.reset(seed=1 << 40)
    has_ended, has_won = np.zeros(games, bool), np.zeros(games, bool)
    while not has_ended.all():
        actions = network.best_actions(observations[:, 0], infos["action_mask"][:, 0])
        observations, rewards, _, _, infos = envs.step(np.stack([actions, actions], 1))
        has_won |= (rewards[:, 0] > 0) & ~has_ended
        has_ended |= infos["ended"]
    return float(has_won.mean())
