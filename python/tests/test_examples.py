import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest


def run_example(root, name, *arguments):
    command = [sys.executable, root / "python/examples" / name, *arguments]
    path = f"{root / 'target/debug'}{os.pathsep}{os.environ['PATH']}"
    variables = {**os.environ, "PATH": path, "LANG": "en"}
    return subprocess.run(command, capture_output=True, text=True, check=True, env=variables).stdout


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
    ours = SnakeVecEnv(4, copy=False, max_episode_steps=12, **options)
    theirs = DummyVecEnv([lambda: SnakeEnv(max_episode_steps=12, **options)] * 4)
    ours.seed(3), theirs.seed(3)
    np.testing.assert_equal(ours.reset(), theirs.reset())
    all_actions = np.random.default_rng(0).integers(4, size=(200, 4))
    # Compared only at the end, so an array that was overwritten later would show.
    np.testing.assert_equal(*([env.step(it) for it in all_actions] for env in (ours, theirs)))
    np.testing.assert_equal(
        *(env.env_method("action_masks", indices=[2]) for env in (ours, theirs))
    )
    assert ours.get_attr("action_space") == theirs.get_attr("action_space")
    assert PPO("MlpPolicy", ours, n_steps=32, device="cpu").learn(256).num_timesteps == 256


@pytest.mark.extras
def test_the_network_learns_and_its_replay_verifies(root, tanchishe, tmp_path):
    last = run_example(root, "train_network.py", tmp_path, "500000").splitlines()[-1]
    assert float(last.split()[2]) >= 8 and (tmp_path / "curve.png").stat().st_size > 1000
    assert tanchishe("replay", "verify", tmp_path / "network.replay").returncode == 0


def test_the_starter_bot_beats_the_easy_opponent(root, tanchishe):
    command = [sys.executable, root / "examples/starter_bot.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        url = bot.stdout.readline().split()[-1]
        table = tanchishe("arena", "-u", url, *"-u easy -t 9000 -r 1 --games 10 --json".split())
        bot.kill()
    best = json.loads(table.stdout)["players"][0]
    assert best["name"] in url and best["wins"] >= 7 and best["errors"] == 0


@pytest.mark.extras
@pytest.mark.parametrize("workers", ["0", "2"])
def test_the_battlesnake_example_goes_the_whole_way(root, tmp_path, workers):
    flags = ["--rounds", "8", "--games", "20", "--workers", workers]
    told = run_example(root, "train_battlesnake", tmp_path, *flags)
    assert int(re.findall(r"^network +(\d+)", told, re.MULTILINE)[0]) >= 14
    assert (tmp_path / "curve.png").stat().st_size > 1000


@pytest.mark.extras
def test_stable_baselines_takes_the_battlesnake_vector():
    from stable_baselines3 import PPO

    from tanchishe_gym.battlesnake import VectorEnv
    from tanchishe_gym.battlesnake.sb3 import BattlesnakeVecEnv

    options = {"snakes": 3, "opponents": {1: "easy"}}
    ours, plain = (
        BattlesnakeVecEnv(1, **options),
        VectorEnv(1, autoreset_mode="SameStep", **options),
    )
    ours.seed(3)
    np.testing.assert_equal(ours.reset(), plain.reset(seed=3)[0][0, [0, 2]])
    for actions in np.random.default_rng(0).integers(4, size=(50, 3)):
        observations, rewards, ended, infos = ours.step(actions[[0, 2]])
        expected = plain.step(actions[None])
        np.testing.assert_equal([observations, rewards], [it[0, [0, 2]] for it in expected[:2]])
        assert ended.all() == expected[4]["ended"][0] == ("terminal_observation" in infos[0])
    envs = BattlesnakeVecEnv(4)
    assert PPO("MlpPolicy", envs, n_steps=32, device="cpu").learn(256).num_timesteps == 256
