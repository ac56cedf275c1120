"""What Gymnasium's documents promise of every environment."""

import multiprocessing
import pickle

import gymnasium
import numpy as np
import pytest

from tanchishe_gym import SnakeEnv, SnakeVectorEnv

UP, DOWN, LEFT, RIGHT = range(4)


def both(**options):
    modes = ("vector_entry_point", "sync")
    return [gymnasium.make_vec("Tanchishe-v0", 2, mode, **options) for mode in modes]


def test_a_vector_has_a_time_limit_and_tells_the_cause():
    ours, theirs = both(size=(7, 7), max_episode_steps=3)
    np.testing.assert_equal(ours.reset(seed=np.array([4, 9])), theirs.reset(seed=[4, 9]))
    for actions in [[UP, UP], [LEFT, UP], [DOWN, UP]]:
        results = ours.step(actions)
        np.testing.assert_equal(results[:4], theirs.step(actions)[:4])
    assert results[3].all() and results[4]["cause"].tolist() == ["time", "time"]


@pytest.mark.parametrize(
    ("options", "actions", "cause"),
    [
        ({"size": (4, 4)}, [RIGHT] * 9, "wall"),
        (
            {"mode": "console", "growth": 9, "foods": 99, "size": (9, 9)},
            [UP, LEFT, DOWN, RIGHT] * 3,
            "self",
        ),
        ({"size": (2, 2)}, [UP, LEFT], "won"),
        ({"level": 2, "max_steps_without_food": 1}, [UP], "starved"),
    ],
)
def test_the_cause_comes_with_the_last_step(options, actions, cause):
    env = SnakeEnv(**options)
    env.reset(seed=1)
    assert next(info["cause"] for it in actions if "cause" in (info := env.step(it)[4])) == cause


def test_seeds_and_attributes_are_those_of_the_sync_vector():
    ours, theirs = both(size=(5, 5), render_mode="ansi")
    for envs in (ours, theirs):
        envs.reset(seed=7)
        envs.set_attr("label", ["a", "b"])
    assert ours.np_random_seed == theirs.np_random_seed == (7, 8)
    for name in "render action_masks expert_action observation_space render_mode label".split():
        np.testing.assert_equal(ours.call(name), theirs.call(name))
    with pytest.raises(AttributeError):
        ours.get_attr("colour")


def test_the_seed_that_was_drawn_repeats_the_game():
    env = SnakeEnv(foods=9)
    first = env.reset()[0]
    assert (SnakeEnv(foods=9).reset(seed=env.np_random_seed)[0] == first).all()


def test_lists_of_frames_have_even_sides():
    ours = SnakeVectorEnv(2, size=(7, 5), render_mode="rgb_array_list")
    single = gymnasium.make("Tanchishe-v0", size=(7, 5), render_mode="rgb_array_list")
    ours.reset(seed=1), single.reset(seed=1)
    ours.step([UP, UP]), single.step(UP)
    frames = single.render()
    assert [frame.shape for frame in frames] == [(226, 316, 3)] * 2 and single.render() == []
    np.testing.assert_equal(ours.render()[0], frames)


def test_a_human_sees_each_step_unasked(capsys):
    env = gymnasium.make("Tanchishe-v0", size=(5, 4), render_mode="human")
    env.reset(seed=1), env.step(UP)
    assert env.render() is None and capsys.readouterr().out.count("\n") == 8


@pytest.mark.parametrize(
    ("arguments", "said"),
    [({"options": {"size": 9}}, "'size'"), ({"seed": [1, -1]}, "seed"), ({"seed": 1.5}, "seed")],
)
@pytest.mark.parametrize("make", [SnakeEnv, lambda **options: SnakeVectorEnv(2, **options)])
def test_a_wrong_reset_leaves_the_games_as_they_were(make, arguments, said):
    env = make(render_mode="ansi")
    env.reset(seed=5)
    before = env.render(), env.np_random_seed
    with pytest.raises(ValueError, match=said):
        env.reset(**arguments)
    assert (env.render(), env.np_random_seed) == before


@pytest.mark.filterwarnings("ignore:.*fork")
def test_threads_work_after_a_fork():
    envs = SnakeVectorEnv(8, num_threads=2)
    envs.reset(seed=0), envs.step([UP] * 8)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=([UP] * 8,))
    child.start(), child.join(30), child.kill()
    assert child.exitcode == 0


def test_the_first_releases_pickles_go_on_as_they_did(root):
    envs, actions, expected = pickle.loads(
        (root / "python/tests/samples/envs-v1.pickle").read_bytes()
    )
    for env, all_actions, results in zip(envs, actions, expected, strict=True):
        for action, (*arrays, score, mask) in zip(all_actions, results, strict=True):
            *now, info = env.step(action)
            np.testing.assert_equal(
                [now, info["score"], info["action_mask"]], [arrays, score, mask]
            )
