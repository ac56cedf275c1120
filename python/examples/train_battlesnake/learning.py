"""The two ways in which the network learns from lessons."""

from collections.abc import Callable

import torch
from network import Network
from playing import Lessons
from torch import Tensor

BATCH = 1024
# PPO gains nothing by changing the chance of an action by more than this share.
CLIP = 0.2
ENTROPY_BONUS = 0.005

Loss = Callable[[Network, Lessons], Tensor]


def imitation_loss(network: Network, lessons: Lessons) -> Tensor:
    log_chances, _ = network(lessons.seen, lessons.masks)
    # A snake with no way out has no move to learn.
    is_open = lessons.masks.gather(1, lessons.actions[:, None])
    loss: Tensor = -(log_chances.gather(1, lessons.actions[:, None]) * is_open).mean()
    return loss


def ppo_loss(network: Network, lessons: Lessons) -> Tensor:
    log_chances, values = network(lessons.seen, lessons.masks)
    ratios = (log_chances.gather(1, lessons.actions[:, None])[:, 0] - lessons.log_chances).exp()
    advantages = (lessons.advantages - lessons.advantages.mean()) / (
        lessons.advantages.std() + 1e-8
    )
    gain = torch.minimum(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    loss: Tensor = (values - lessons.returns).square().mean() - gain - ENTROPY_BONUS * entropy
    return loss


def learn(
    network: Network, optimiser: torch.optim.Optimizer, lessons: Lessons, loss: Loss, rate: float
) -> None:
    """One pass over the lessons, in a random order."""
    optimiser.param_groups[0]["lr"] = rate
    for rows in torch.randperm(len(lessons.seen)).split(BATCH):
        optimiser.zero_grad()
        torch.autograd.backward(loss(network, lessons.rows(rows)))
        optimiser.step()
