import copy
import json
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tanchishe_gym import SnakeEnv

UP, DOWN, LEFT, RIGHT = range(4)
MARKS = str.maketrans("0123456", ".#*@oo%")
OPTIONS = [
    {"size": (5, 4)},
    {"size": (6, 3), "wrap": True},
    {"mode": "sprint", "size": (7, 7)},
    {"mode": "puzzle", "size": (3, 3)},
    {"level": "islands"},
]


def wander(env, steps):
    """Mostly safe moves, yielding the mask before each and all that the step returns."""
    random = np.random.default_rng(0)
    for _ in range(steps):
        mask = env.action_masks()
        action = random.choice(np.flatnonzero(mask) if mask.any() and random.random() > 0.03 else 4)
        result = env.step(action)
        yield mask[action], result
        if result[2] or result[3]:
            env.reset()


@pytest.mark.parametrize("observation", ["grid", "local", "features", "planes"])
def test_check_env_has_nothing_to_say(observation):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Tanchishe-v0", size=(20, 20), observation=observation).unwrapped)


@pytest.mark.parametrize("options", OPTIONS)
def test_observations_and_masks_match_the_game(options):
    grid = SnakeEnv(render_mode="ansi", **options)
    local = SnakeEnv(observation="local", **options)
    grid.reset(seed=1), local.reset(seed=1)
    steps = zip(wander(grid, 2000), wander(local, 2000), strict=True)
    for (was_safe, (board, reward, *_)), (_, (window, *_)) in steps:
        assert was_safe == (reward != -1)
        assert "".join(map(str, board.ravel())).translate(MARKS) == grid.render().replace("\n", "")
        padding = {"mode": "wrap"} if options.get("wrap") else {"constant_values": 1}
        [[y, x]] = np.argwhere(board == 3)
        assert (np.pad(board, 5, **padding)[y : y + 11, x : x + 11] == window).all()


def test_the_first_position_is_the_games_own():
    assert SnakeEnv(size=(6, 4)).reset(seed=3)[0].tolist() == [
        [0, 0, 2, 0, 0, 0],
        [0, 0, 0, 0, 0, 0],
        [0, 5, 4, 3, 0, 0],
        [0, 0, 0, 0, 0, 0],
    ]
    env = SnakeEnv(size=(6, 4), observation="features")
    env.reset(seed=3)
    assert env.step(DOWN)[0].tolist() == [1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0]


def test_rewards_terminations_and_truncations():
    env = SnakeEnv(size=(2, 2), rewards={"win": 10, "step": -0.25})
    env.reset(seed=1)
    assert [env.step(action)[1:4] for action in (UP, LEFT)] == [
        (0.75, False, False),
        (10.75, True, False),
    ]
    env = SnakeEnv(size=(6, 4))
    env.reset(seed=3)
    flags = [env.step(action)[1:4] for action in [DOWN, LEFT, UP, RIGHT] * 12]
    assert flags == [(0, False, False)] * 47 + [(0, False, True)]
    with pytest.raises(RuntimeError, match="reset"):
        env.step(UP)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_mid_game_plays_on_the_same(clone):
    env = SnakeEnv(size=(6, 6))
    env.reset()
    list(wander(env, 55))
    twin = clone(env)
    np.testing.assert_equal(list(wander(twin, 300)), list(wander(env, 300)))


def test_the_expert_wins_and_the_game_verifies_its_replay(tanchishe, tmp_path):
    env = SnakeEnv(size=(7, 5), render_mode="rgb_array")
    env.reset(seed=9)
    while not env.step(env.expert_action())[2]:
        assert env.expert_action() == env.expert_action()
    env.save_replay(tmp_path / "a.replay")
    verified = tanchishe("replay", "verify", tmp_path / "a.replay", "--json")
    assert (verified.returncode, json.loads(verified.stdout)["outcome"]) == (0, "won")
    assert env.render().shape == (226, 316, 3)


@pytest.mark.parametrize("action", [4, -1, 1.5, "up", None, [0, 1], 2**70])
def test_a_wrong_action_is_named(action):
    env = SnakeEnv()
    env.reset()
    with pytest.raises(ValueError, match="action"):
        env.step(action)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"size": (1, 5)}, "from 2 to 1024"),
        ({"size": 20}, "width, height"),
        ({"mode": "snail"}, "mode: 'snail'"),
        ({"observation": "pixels"}, "observation: 'pixels'"),
        ({"rewards": {"apple": 1}}, "food, death"),
        ({"level": "nowhere"}, "no such file or level"),
        ({"max_steps_without_food": 0}, "max_steps_without_food"),
        ({"render_mode": "film"}, "render_mode"),
        ({"colour": 1}, "unknown option colour"),
    ],
)
def test_a_wrong_option_is_named(options, said):
    with pytest.raises((ValueError, TypeError), match=said):
        SnakeEnv(**options)
