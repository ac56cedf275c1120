import subprocess
import sys

import numpy as np
import pytest


def run_example(root, name, *arguments):
    command = [sys.executable, root / "python/examples" / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_training_reaches_fifteen_foods(root, tmp_path):
    assert float(run_example(root, "train.py", tmp_path / "curve.png").split()[-1]) >= 15
    assert (tmp_path / "curve.png").stat().st_size > 1000


@pytest.mark.extras
def test_evaluation_on_a_local_ray(root):
    assert "200 games, mean score 97.0" in run_example(root, "evaluate_on_ray.py")


@pytest.mark.extras
def test_the_adapter_equals_dummy_vec_env_and_trains():
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import DummyVecEnv

    from tanchishe_gym import SnakeEnv
    from tanchishe_gym.sb3 import SnakeVecEnv

    options = {"size": (5, 5), "observation": "features", "max_steps_without_food": 8}
    ours, theirs = SnakeVecEnv(4, **options), DummyVecEnv([lambda: SnakeEnv(**options)] * 4)
    ours.seed(3), theirs.seed(3)
    np.testing.assert_equal(ours.reset(), theirs.reset())
    for actions in np.random.default_rng(0).integers(4, size=(200, 4)):
        np.testing.assert_equal(ours.step(actions), theirs.step(actions))
    assert PPO("MlpPolicy", ours, n_steps=32, device="cpu").learn(256).num_timesteps == 256
