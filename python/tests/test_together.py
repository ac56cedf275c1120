"""Several snakes: agents, rivals, and a policy in a room."""

import json
import os
import re
import subprocess

import numpy as np
import pytest
from gymnasium.wrappers import FlattenObservation, FrameStackObservation, TimeLimit, TransformAction
from pettingzoo.test import parallel_api_test, parallel_seed_test

from tanchishe_gym import SnakeEnv, SnakeParallelVectorEnv, parallel_env, play_in_room


@pytest.mark.filterwarnings("error", "ignore:reset takes no options")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rivals": ["hard"], "observation": "planes"},
        {"twists": "feast", "observation": "local"},
    ],
)
def test_pettingzoos_own_tests_pass(options):
    parallel_api_test(parallel_env(snakes=3, size=(11, 11), **options), num_cycles=300)
    parallel_seed_test(lambda: parallel_env(snakes=3, size=(11, 11), **options))


def test_each_agent_sees_itself_and_the_replay_verifies(tanchishe, tmp_path):
    env = parallel_env(snakes=3, size=(11, 11), rivals="medium")
    observations, _ = env.reset(seed=1)
    first, second = observations.values()
    assert (first == 15).sum() == 2 and first[second == 3] == 15 and second[first == 3] == 15
    causes = {}
    while env.agents:
        actions = {"snake_0": env.expert_action("snake_0"), "snake_1": 0}
        _, rewards, ended, _, infos = env.step(actions)
        causes |= {it: (infos[it]["cause"], rewards[it]) for it in ended if "cause" in infos[it]}
    assert causes["snake_1"] == ("wall", -1) and "snake_0" in causes
    env.save_replay(tmp_path / "a.replay")
    assert tanchishe("replay", "verify", tmp_path / "a.replay").returncode == 0


@pytest.mark.parametrize("actions", [{"snake_0": 0}, {"snake_0": 0, "snake_1": 4}, {"adder": 0}])
def test_wrong_actions_leave_the_game_as_it_was(actions):
    env = parallel_env(render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(ValueError, match="snake_1"):
        env.step(actions)
    assert env.render() == before


def test_the_expert_beats_an_easy_rival_in_the_single_environment():
    env, causes = SnakeEnv(rivals=["easy"], rewards={"win": 5}), []
    for seed in range(10):
        _, info = env.reset(seed=seed)
        while "cause" not in info:
            _, reward, _, _, info = env.step(env.expert_action())
        causes.append(info["cause"])
        assert (reward >= 5) == (info["cause"] == "won")
    assert causes.count("won") >= 7


@pytest.fixture
def start(root, tmp_path):
    processes = []

    def start(*arguments):
        command = [root / "target/debug/tanchishe", "--lang", "en", *arguments]
        variables = {**os.environ, "TANCHISHE_HOME": str(tmp_path)}
        processes.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables)
        )
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_policy_plays_a_match_in_a_room(start):
    server = start("serve", "--port", "0")
    address = next(found[0] for line in server.stdout if (found := re.search(r"http:\S+", line)))
    env, guests, seen = SnakeEnv(size=(10, 8)), [], []

    def up(observation, info):
        seen.append(observation.reshape(8, 10))
        assert observation.shape == (80,)
        return np.array([3])

    def invite(link):
        guests.append(start("join", link, "--headless", "--strength", "hard"))

    wrapped = TransformAction(FlattenObservation(TimeLimit(env, 9)), lambda it: 3 - it, None)
    rounds = play_in_room(wrapped, up, address, name="蛇", on_link=invite)
    assert [it["outcome"] for it in rounds] == ["wall"] * 3
    # It was trained alone, so the other snake is wall to it.
    assert all(it in env.observation_space and (it == 1).any() for it in seen)
    assert any(np.argwhere(it == 3)[0, 0] == 0 for it in seen)
    assert len([json.loads(line) for line in guests[0].stdout]) == 4

    server.kill(), server.wait()
    with pytest.raises(ConnectionError, match="server"):
        play_in_room(env, up, address)


def test_a_wrapper_that_a_room_cannot_apply_is_named():
    with pytest.raises(TypeError, match="FrameStackObservation"):
        play_in_room(
            TimeLimit(FrameStackObservation(SnakeEnv(), 2), 9), print, "http://127.0.0.1:1"
        )


@pytest.mark.parametrize(
    "options", [{"snakes": 2}, {"snakes": 4, "rivals": "easy", "observation": "planes"}]
)
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_the_vector_of_several_agents_plays_the_parallel_games(options, mode):
    options = {**options, "size": (9, 9), "max_episode_steps": 25}
    envs = SnakeParallelVectorEnv(3, num_threads=2, autoreset_mode=mode, **options)
    env, random = parallel_env(**options), np.random.default_rng(0)
    observations, _ = envs.reset(seed=7)
    expected, _ = env.reset(seed=9)
    for _ in range(150):
        for agent, observation in expected.items():
            np.testing.assert_equal(observations[2, int(agent[-1])], observation)
        actions = np.where(random.random((3, envs.agents)) < 0.2, 0, envs.expert_actions())
        observations, *results, infos = envs.step(actions)
        if not env.agents:
            expected, _ = env.reset()
            continue
        expected, *told, _ = env.step(dict(zip(env.possible_agents, actions[2], strict=True)))
        for seat, agent in enumerate(env.possible_agents):
            assert [it[2, seat] for it in results] == [
                it.get(agent, out) for it, out in zip(told, (0, True, False), strict=True)
            ]
        assert infos["ended"][2] == (not env.agents)
        if mode == "SameStep" and not env.agents:
            for agent, observation in expected.items():
                np.testing.assert_equal(infos["final_obs"][2][int(agent[-1])], observation)
            expected, _ = env.reset()
