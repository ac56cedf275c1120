import copy

import gymnasium
import numpy as np
import pytest

from tanchishe_gym import SnakeEnv

TWISTS = (
    "peaceful walls warp poison keys mirror flip bonus flying feast boxes mines shed dark trail"
    " closing blender"
).split()


@pytest.mark.parametrize("twist", TWISTS)
def test_the_mask_and_the_rewards_tell_the_truth_and_a_copy_goes_on_alike(twist):
    env = SnakeEnv(twists=[twist], size=(11, 9), render_mode="rgb_array")
    random, (_, info), earned = np.random.default_rng(0), env.reset(seed=1), 0
    for _ in range(400):
        action = env.expert_action() if random.random() > 0.05 else random.integers(4)
        before = info
        board, reward, terminated, truncated, info = env.step(action)
        assert board in env.observation_space and (board == 3).sum() == 1
        assert before["action_mask"][action] == (reward != -1)
        assert max(reward, 0) == info["score"] - before["score"]
        earned += max(reward, 0)
        if terminated or truncated:
            _, info = env.reset()
    assert earned > 5 and env.render().ndim == 3
    assert (copy.deepcopy(env).step(0)[0] == env.step(0)[0]).all()


def test_things_have_numbers_of_their_own():
    board, _ = SnakeEnv(twists=["Poison", "keys", "dark"]).reset(seed=2)
    assert [(board == mark).sum() for mark in (2, 7, 8, 9)] == [0, 1, 1, 1]
    assert board[0, 16] == 14 and board[7, 5] == 0


def test_a_vector_takes_twists():
    envs = gymnasium.make_vec("Tanchishe-v0", num_envs=3, twists="boxes")
    assert (envs.reset(seed=0)[0] == 11).sum(axis=(1, 2)).tolist() == [1, 1, 1]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"twists": ["wals"]}, "did you mean 'walls'"),
        ({"twists": [3]}, "list of names"),
        ({"twists": ["dark"], "mode": "puzzle"}, "takes no twist"),
    ],
)
def test_a_wrong_twist_is_named(options, said):
    with pytest.raises(ValueError, match=said):
        SnakeEnv(**options)
