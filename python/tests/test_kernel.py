"""The batch kernel against the engine's own step, which the single environment uses."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from tanchishe_gym import SnakeEnv, SnakeVectorEnv

GAMES = 5
TWISTS = "peaceful walls warp poison keys mirror flip bonus flying feast boxes mines shed dark"
TWISTS = f"{TWISTS} trail closing".split()


def random_options(random):
    options = {
        "mode": str(random.choice(["classic", "classic", "console"])),
        "observation": str(random.choice(["grid", "local", "features", "planes"])),
        "foods": int(random.choice([1, 1, 2, 5])),
        "growth": int(random.choice([1, 1, 2, 7, 1000])),
        "rewards": {"step": -0.125, "win": 3},
        "max_steps_without_food": int(random.choice([3, 33, 500])),
        "max_episode_steps": int(random.choice([32, 70, 10**6])),
    }
    if random.random() < 0.25:
        return {**options, "level": int(random.choice([1, 2, 4, 6, 7]))}
    wrap = bool(random.random() < 0.4)
    return {
        **options,
        "size": tuple(random.integers(2, random.choice([9, 9, 14]), 2).tolist()),
        "wrap": wrap,
    }


@pytest.mark.parametrize("seed", range(100))
def test_it_plays_as_the_engine_does(seed):
    random = np.random.default_rng(seed)
    options = random_options(random)
    mode = [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP][seed % 2]
    ours = SnakeVectorEnv(GAMES, autoreset_mode=mode, num_threads=1 + seed % 3, **options)
    engine = SyncVectorEnv([lambda: SnakeEnv(**options)] * GAMES, autoreset_mode=mode)
    assert ours._core.games.has_kernel, options
    np.testing.assert_equal(ours.reset(seed=seed), engine.reset(seed=seed))
    # From games that the expert wins to ones of blind chance.
    carelessness = np.array([0, 0.01, 0.05, 0.3, 1])
    for tick in range(250):
        expert = np.array(engine.call("expert_action"))
        actions = np.where(
            random.random(GAMES) < carelessness, random.integers(4, size=GAMES), expert
        )
        results, expected = ours.step(actions), engine.step(actions)
        if mode is AutoresetMode.SAME_STEP and "final_obs" in expected[4]:
            for infos in (results[4], expected[4]):
                infos["final_obs"] = list(infos["final_obs"])
        np.testing.assert_equal(results, expected)
        if tick % 97 == 80:
            ours = pickle.loads(pickle.dumps(ours)) if seed % 4 < 2 else copy.deepcopy(ours)


def test_the_expert_and_the_pictures_catch_up_with_it():
    options = {"size": (8, 8), "render_mode": "ansi"}
    ours, engine = SnakeVectorEnv(3, **options), SyncVectorEnv([lambda: SnakeEnv(**options)] * 3)
    ours.reset(seed=1), engine.reset(seed=1)
    for tick in range(900):
        actions = np.array(engine.call("expert_action"))
        if tick < 100:
            assert (ours.expert_actions() == actions).all()
        ours.step(actions), engine.step(actions)
        if tick % 111 == 0:
            assert ours.render() == engine.render()


@pytest.mark.parametrize(
    "options",
    [{"mode": "sprint"}, {"mode": "puzzle"}, {"twists": "flip"}, {"rivals": "easy"}, {"level": 5}],
)
def test_other_rules_take_the_engines_path(options):
    assert not SnakeVectorEnv(2, **options)._core.games.has_kernel


@pytest.mark.parametrize("seed", range(3 * len(TWISTS)))
def test_a_patched_board_is_one_that_is_drawn_afresh(seed):
    random = np.random.default_rng(seed)
    twists = {TWISTS[seed % len(TWISTS)], *random.choice(TWISTS, seed // len(TWISTS))}
    rivals = ["easy"] * (0 if "mirror" in twists else seed % 3)
    envs = SnakeVectorEnv(2, size=(18, 8), wrap=seed % 5 == 0, twists=twists, rivals=rivals)
    envs.reset(seed=seed)
    for _ in range(300):
        observations = envs.step([envs.expert_actions()[0], random.integers(4)])[0]
        np.testing.assert_equal(observations, [envs._core.games.grid(game) for game in range(2)])
