"""The network, and how it looks at a board."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

OWN_BODY, RIVAL_BODIES, HEALTH, FOOD = range(4)
# It sees so many cells each way from its head. Further food is shown at the edge of its view.
REACH = 5
SIDE = 2 * REACH + 1
# Bodies are shown three times: the cells that they still fill after so many moves.
MOVES_AHEAD = torch.tensor([1, 3, 7], dtype=torch.uint8)[:, None]
CHANNELS = len(MOVES_AHEAD) + 3
SCALARS = 7
INPUTS = CHANNELS * SIDE * SIDE + SCALARS
_FOREVER = 255


def look(observations: NDArray[np.uint8]) -> Tensor:
    """A row of bytes for each observation: the cells around the head, and a few numbers.

    With the head always in the middle, a plain network need not learn each place apart.
    """
    planes = torch.from_numpy(observations)
    count, _, height, width = planes.shape
    own, rivals = planes[:, OWN_BODY].flatten(1), planes[:, RIVAL_BODIES].flatten(1)
    length, head = own.max(1)
    rivals_length, rivals_head = rivals.max(1)
    x, y = head % width, head // width

    walls_and_bodies = nn.functional.pad(
        planes[:, OWN_BODY] + planes[:, RIVAL_BODIES], [REACH] * 4, value=_FOREVER
    )
    views = walls_and_bodies.unfold(1, SIDE, 1).unfold(2, SIDE, 1)
    rows = torch.arange(count)
    channels = torch.zeros(count, CHANNELS, SIDE * SIDE, dtype=torch.uint8)
    channels[:, :-3] = views[rows, y, x].flatten(1)[:, None] > MOVES_AHEAD

    def mark(channel: Tensor | int, rows: Tensor, cells: Tensor) -> None:
        across = (cells % width - x[rows]).clamp(-REACH, REACH) + REACH
        along = (cells // width - y[rows]).clamp(-REACH, REACH) + REACH
        # There are few heads and foods among many walls, so they are made to stand out.
        channels[rows, channel, along * SIDE + across] = 3

    mark(-3, *planes[:, FOOD].flatten(1).nonzero(as_tuple=True))
    mark(torch.where(length > rivals_length, -2, -1), rows, rivals_head)

    lead = length.int() - rivals_length.int()
    health = planes[:, HEALTH].flatten(1)[rows, head]
    scalars = [lead > 0, lead > 2, lead < 0, lead < -2, health < 15, health < 40, length // 8]
    return torch.cat([channels.flatten(1), torch.stack([it.byte() for it in scalars], 1)], 1)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(INPUTS, 192), nn.ReLU(), nn.Linear(192, 96), nn.ReLU(), nn.Linear(96, 5)
        )

    def forward(self, seen: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """The log of each action's chance, and the reward that is expected."""
        outputs = self.layers(seen.float())
        return outputs[:, :4].masked_fill(masks == 0, -30).log_softmax(1), outputs[:, 4]

    @torch.no_grad()
    def best_actions(self, observations: NDArray[np.uint8], masks: NDArray[Any]) -> NDArray[Any]:
        actions: NDArray[Any] = (
            self(look(observations), torch.from_numpy(masks))[0].argmax(1).numpy()
        )
        return actions
