"""What a search needs: an observation that hides nothing, and states to come back to."""

import copy
import pickle

import numpy as np
import pytest

from tanchishe_gym import SnakeEnv, SnakeVectorEnv

WALL, FOOD, PORTAL, HEAD, ORDER, OWED, HEADING = range(7)


def follow_expert(env, steps):
    return [env.step(env.expert_action()) for _ in range(steps)]


def positions(observation):
    """Each look of a 4x4 game, with every way of lying that was seen under it."""
    envs = [SnakeEnv(size=(4, 4), growth=2, observation=it) for it in (observation, "grid")]
    random, seen = np.random.default_rng(0), {}
    for seed in range(500):
        (look, _), (grid, info) = (env.reset(seed=seed) for env in envs)
        trail, ended = [], False
        while not ended and info["action_mask"].any():
            trail.append(int(np.argmax(grid == 3)))
            length = int((grid >= 3).sum())
            if len(trail) >= length:
                owed = 3 + 2 * info["score"] - length
                seen.setdefault(look.tobytes(), set()).add((*trail[-length:], owed))
            action = random.choice(np.flatnonzero(info["action_mask"]))
            (look, *_), (grid, _, won, starved, info) = (env.step(action) for env in envs)
            ended = won or starved
    return seen


def test_planes_tell_apart_what_the_grid_does_not():
    assert max(map(len, positions("grid").values())) > 1
    assert max(map(len, positions("planes").values())) == 1


def test_planes_have_the_order_and_the_growth():
    env = SnakeEnv(size=(6, 4), growth=3, observation="planes")
    env.reset(seed=3)
    for action in (0, 0, 2):
        planes = env.step(action)[0]
    assert planes.shape == (7, 4, 6) and planes in env.observation_space
    order = np.rint(planes[ORDER] * 24).astype(int)
    assert order[:3, 2:4].tolist() == [[4, 3], [0, 2], [0, 1]] and planes[HEAD, 0, 2] == 1
    assert (planes[OWED] == np.float32(2 / 24)).all() and (planes[HEADING] == 0.75).all()
    vector = SnakeVectorEnv(2, size=(6, 4), growth=3, observation="planes")
    assert (vector.reset(seed=3)[0][0] == env.reset(seed=3)[0]).all()


@pytest.mark.parametrize("options", [{}, {"twists": ["poison", "walls"]}, {"rivals": ["easy"]}])
def test_a_state_gives_its_future_again_unless_it_is_reseeded(options):
    env = SnakeEnv(**options)
    env.reset(seed=4)
    observation = follow_expert(env, 5)[-1][0]
    state = env.get_state()

    def future(seed=None):
        assert (env.set_state(state, seed)[0] == observation).all()
        boards = []
        while len(boards) < 40 and not (step := env.step(env.expert_action()))[2]:
            boards.append(step[0].tobytes())
        return boards

    assert future() == future() != future(seed=1) == future(seed=1) != future(seed=2)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_keeps_the_experts_plan_and_a_new_seed(clone):
    env = SnakeEnv(size=(8, 8))
    env.reset(seed=2)
    follow_expert(env, 100)
    env.set_state(env.get_state(), seed=9)
    follow_expert(env, 50)
    action = env.expert_action()
    twin = clone(env)
    env.step(action), twin.step(action)
    np.testing.assert_equal(follow_expert(twin, 150), follow_expert(env, 150))


def test_a_state_that_does_not_fit_is_refused(tmp_path):
    env, other = SnakeEnv(), SnakeEnv(size=(5, 5))
    env.reset(seed=1), other.reset(seed=1)
    with pytest.raises(ValueError, match="other options"):
        env.set_state(other.get_state())
    with pytest.raises(TypeError, match="get_state"):
        env.set_state({})
    SnakeEnv().set_state(env.get_state())
    env.set_state(env.get_state(), seed=1)
    with pytest.raises(RuntimeError, match="reseeded"):
        env.save_replay(tmp_path / "a.replay")


@pytest.mark.parametrize("options", [{}, {"twists": ["poison"], "rivals": ["easy"]}])
def test_a_state_pickles_and_compares_by_its_future(options):
    env = SnakeEnv(**options)
    env.reset(seed=4)
    start = env.get_state()
    env.step(3)
    straight_on = env.get_state()
    env.set_state(start)
    env.step(2)
    assert env.get_state() == straight_on != start
    env.set_state(straight_on, seed=1)
    assert env.get_state() != straight_on
    follow_expert(env, 9)
    state = env.get_state()
    twin, other = pickle.loads(pickle.dumps(state)), SnakeEnv(**options)
    assert len({state, twin, copy.deepcopy(state), start}) == 2
    other.set_state(twin)
    np.testing.assert_equal(follow_expert(other, 9), follow_expert(env, 9))


def test_a_frozen_state_still_opens(root):
    env = SnakeEnv(size=(8, 8))
    env.reset(seed=1)
    for action in (0, 3, 3, 1):
        env.step(action)
    assert (
        pickle.loads((root / "python/tests/samples/state-v1.pickle").read_bytes())
        == env.get_state()
    )
