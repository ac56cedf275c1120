import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from tanchishe_gym import SnakeEnv, SnakeVectorEnv

OPTIONS = {"size": (5, 4), "max_steps_without_food": 6}


def play(env, steps=300):
    random, results = np.random.default_rng(0), []
    for _ in range(steps):
        results.append(env.step(random.integers(4, size=env.num_envs)))
        ended = results[-1][2] | results[-1][3]
        if env.metadata["autoreset_mode"] is AutoresetMode.DISABLED and ended.any():
            results.append(env.reset(options={"reset_mask": ended}))
    return results


def plain(value):
    """Arrays as lists with their types, so that == compares everything."""
    if isinstance(value, np.ndarray):
        return str(value.dtype), [plain(item) for item in value.tolist()]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(("observation", "threads"), [("grid", 1), ("local", 3), ("features", 9)])
def test_it_equals_the_sync_vector_env(mode, observation, threads):
    options = {**OPTIONS, "observation": observation}
    ours = gymnasium.make_vec(
        "Tanchishe-v0", 7, autoreset_mode=mode, num_threads=threads, **options
    )
    theirs = SyncVectorEnv([lambda: SnakeEnv(**options)] * 7, autoreset_mode=mode)
    assert isinstance(ours, SnakeVectorEnv) and ours.metadata["autoreset_mode"] is mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    # Compared only at the end, so an array that was overwritten later would show.
    assert plain([ours.reset(seed=5), play(ours)]) == plain([theirs.reset(seed=5), play(theirs)])


def test_copy_false_reuses_the_observations():
    env = SnakeVectorEnv(2, copy=False)
    assert env.reset()[0] is env.step([0, 0])[0]


def test_it_pickles_mid_game():
    env = SnakeVectorEnv(5, num_threads=2, **OPTIONS)
    env.reset()
    play(env, 17)
    assert plain(play(pickle.loads(pickle.dumps(env)))) == plain(play(env))


@pytest.mark.parametrize("actions", [[0, 4], [0], [[0, 1]], [0.0, 1.0], [0, -1]])
def test_wrong_actions_are_refused_before_any_is_played(actions):
    env = SnakeVectorEnv(2, render_mode="ansi")
    env.reset()
    before = env.render()
    with pytest.raises(ValueError, match="action"):
        env.step(actions)
    assert env.render() == before
