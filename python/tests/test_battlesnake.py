"""The Battlesnake environments against the arena, the libraries' own tests, and bad input."""

import copy
import json
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from tanchishe_gym import battlesnake
from tanchishe_gym.battlesnake import CAUSES, Position, VectorEnv, observe, symmetries

OWN_BODY, RIVAL_BODIES, HEALTH, FOOD, HAZARDS, RIVAL_NUMBERS = range(6)
GAMES = [
    {},
    {"snakes": 4, "ruleset": "royale", "shrink_every": 4},
    {"snakes": 3, "size": (7, 9), "ruleset": "wrapped"},
    {"snakes": 8, "size": (19, 19), "ruleset": "constrictor"},
    {"snakes": 1, "size": (5, 5), "ruleset": "solo"},
]


def open_actions(infos, random):
    return (infos["action_mask"] * random.random(infos["action_mask"].shape)).argmax(-1)


def play(envs, turns, seed=0):
    random = np.random.default_rng(seed)
    results = [envs.reset(seed=seed)]
    for _ in range(turns):
        results.append(envs.step(open_actions(results[-1][-1], random)))
    return results


def snakes_in(planes):
    """Each snake's body, head first, and its health: all from the observation alone."""
    snakes = []
    for number in range(planes[RIVAL_NUMBERS].max() + 1):
        left = (
            planes[RIVAL_BODIES] * (planes[RIVAL_NUMBERS] == number) if number else planes[OWN_BODY]
        )
        cells = sorted(((int(left[y, x]), x, y) for y, x in np.argwhere(left)), reverse=True)
        if cells:
            body = [(x, y) for _, x, y in cells]
            health = planes[HEALTH, body[0][1], body[0][0]]
            snakes.append((body + body[-1:] * (cells[-1][0] - 1), health))
    return snakes


def points(listed):
    return [(point["x"], point["y"]) for point in listed]


@pytest.mark.parametrize("options", GAMES)
def test_an_observation_is_that_of_the_request_and_hides_nothing(options):
    envs, random = VectorEnv(3, **options), np.random.default_rng(0)
    observations, infos = envs.reset(seed=5)
    for _ in range(70):
        assert observations in envs.observation_space
        for game, seat in np.ndindex(3, envs.snakes):
            request, planes = envs.request(game, seat), observations[game, seat]
            np.testing.assert_equal(observe(request), planes)
            board = request["board"]
            own_first = sorted(board["snakes"], key=lambda it: it["id"] != request["you"]["id"])
            assert snakes_in(planes) == [(points(it["body"]), it["health"]) for it in own_first]
            for plane, name in [(FOOD, "food"), (HAZARDS, "hazards")]:
                assert {(x, y) for y, x in np.argwhere(planes[plane])} == set(points(board[name]))
        observations, *_, infos = envs.step(open_actions(infos, random))


def test_a_long_body_and_the_next_shrinking_have_planes_of_their_own():
    request = VectorEnv(1, 1, (20, 20), "royale")
    request.reset(seed=0)
    request = request.request(0, 0)
    body = [{"x": x if y % 2 else 19 - x, "y": y} for y in range(15) for x in range(20)]
    request["board"]["snakes"][0]["body"], request["turn"] = body, 30
    planes = observe(request).astype(int)
    assert planes.shape == (8, 20, 20) and (planes[7] == 20).all()
    assert [(planes[OWN_BODY] + 256 * planes[6])[it["y"], it["x"]] for it in body] == [
        *range(300, 0, -1)
    ]


def test_a_game_is_the_arenas_own_and_why_reads_it(tanchishe, tmp_path):
    envs = VectorEnv(2, opponents="master", master_positions=200)
    envs.reset(seed=40)
    while not envs.step(envs.teacher_actions("easy"))[4]["ended"][1]:
        pass
    envs.save_game(1, tmp_path / "ours.jsonl")
    flags = "-u easy -u master --positions 200 -r 41 -o".split()
    assert tanchishe("arena", *flags, tmp_path / "arena.jsonl").returncode == 0

    def bodies(name):
        lines = (tmp_path / name).read_text().splitlines()
        boards = [it["board"] for it in map(json.loads, lines) if "board" in it]
        return [([snake["body"] for snake in it["snakes"]], it["food"]) for it in boards]

    assert bodies("ours.jsonl") == bodies("arena.jsonl")
    why = json.loads(tanchishe("arena", "why", tmp_path / "ours.jsonl", "--json").stdout)
    assert why["name"] == "snake_0" and why["saving"]
    envs.step(envs.teacher_actions("easy"))
    envs.save_game(1, tmp_path / "again.jsonl", ended=True)
    assert bodies("again.jsonl") == bodies("ours.jsonl")
    envs.save_game(1, tmp_path / "begun.jsonl")
    assert '"isDraw":false' in (tmp_path / "begun.jsonl").read_text()


def test_rewards_and_ends_follow_the_deaths():
    envs = VectorEnv(200, 3, (7, 7), rewards={"draw": -0.5}, max_turns=30)
    results = play(envs, 80)
    seen = set()
    for before, (_, rewards, terminated, truncated, infos) in zip(
        results[1:], results[2:], strict=False
    ):
        goes_on, alive = ~before[4]["ended"], infos["alive"]
        living = alive.sum(1, keepdims=True)
        expected = (
            np.where(alive, living == 1, np.where(living == 0, -0.5, -1)) * before[4]["alive"]
        )
        np.testing.assert_equal(rewards, expected * goes_on[:, None])
        np.testing.assert_equal(terminated, ~alive | (living == 1))
        np.testing.assert_equal(truncated, ~terminated & (infos["turn"][:, None] == 30))
        np.testing.assert_equal(infos["ended"], (terminated | truncated).all(1))
        assert ((infos["cause"] == 0) == alive).all() and (infos["turn"][~goes_on] == 0).all()
        seen |= {*rewards.flat, *(CAUSES[it] for it in infos["cause"].flat), bool(truncated.any())}
    assert seen >= {1, -1, -0.5, "head-collision", "wall-collision"}


def test_threads_and_the_way_of_resetting_change_no_game():
    options = {"snakes": 3, "opponents": {1: "medium"}}
    np.testing.assert_equal(*(play(VectorEnv(7, num_threads=it, **options), 60) for it in (1, 3)))
    later, at_once = (VectorEnv(1, autoreset_mode=it) for it in ("NextStep", "SameStep"))
    later.reset(seed=1), at_once.reset(seed=1)
    for actions in np.random.default_rng(0).integers(4, size=(60, 1, 2)):
        expected, (observations, *_, infos) = later.step(actions), at_once.step(actions)
        if infos["ended"][0]:
            np.testing.assert_equal(infos["final_obs"][0], expected[0][0])
            expected = later.step(actions)
        np.testing.assert_equal(observations, expected[0])


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_as_the_original_does(clone):
    envs = VectorEnv(5, 3, (7, 7), opponents="easy")
    play(envs, 37)
    twin = clone(envs)
    for actions in np.random.default_rng(0).integers(4, size=(20, 5, 3)):
        np.testing.assert_equal(twin.step(actions), envs.step(actions))


def test_frozen_pickles_still_open(root):
    envs, position = pickle.loads(
        (root / "python/tests/samples/battlesnake-v1.pickle").read_bytes()
    )
    assert position == Position(envs.request(1, 0)) and position.turn == 9
    assert envs.step([[0, 0], [0, 0]])[0].shape == (2, 2, 6, 11, 11)


@pytest.mark.parametrize("symmetry", symmetries())
def test_a_symmetry_turns_the_board_and_the_moves_alike(symmetry):
    observations, *_, infos = play(VectorEnv(30), 9)[-1]
    planes, masks = symmetry.observations(observations), symmetry.by_action(infos["action_mask"])
    for game, seat in np.argwhere(infos["alive"]):
        bodies = np.pad(
            planes[game, seat, OWN_BODY] + planes[game, seat, RIVAL_BODIES], 1, constant_values=9
        )
        y, x = (
            np.argwhere(planes[game, seat, OWN_BODY] == planes[game, seat, OWN_BODY].max())[0] + 1
        )
        around = [bodies[y + 1, x], bodies[y - 1, x], bodies[y, x - 1], bodies[y, x + 1]]
        assert masks[game, seat].tolist() == [it <= 1 for it in around]
    assert (symmetry.by_action(np.eye(4)).argmax(1) == symmetry.actions(range(4))).all()
    np.testing.assert_equal(symmetry.inverse.observations(planes), observations)
    assert len(set(symmetries())) == 8 and len(symmetries((7, 9))) == 4


def test_a_position_steps_as_a_game_does():
    envs, random = VectorEnv(1, 3, food_spawn_chance=0, minimum_food=0), np.random.default_rng(1)
    _, infos = envs.reset(seed=2)
    first = position = Position(envs.request(0, 1))
    while not position.is_over:
        np.testing.assert_equal(position.action_mask(), infos["action_mask"][0])
        actions = open_actions(infos, random)
        observations, *_, infos = envs.step(actions)
        position = position.step(actions[0])
        np.testing.assert_equal([position.observe(seat) for seat in range(3)], observations[0])
        twin = pickle.loads(pickle.dumps(position))
        assert twin == position == copy.deepcopy(position) != first and hash(twin) == hash(position)
    assert infos["ended"][0] and (first.turn, position.turn) == (0, infos["turn"][0])
    assert [it.cause for it in position.snakes] == [CAUSES[it] for it in infos["cause"][0]]
    assert (first.you, first.size, first.ruleset, len(first.food)) == (1, (11, 11), "standard", 4)
    assert Position(json.dumps(first.request()).encode("utf-8-sig")) == first


def test_the_libraries_own_tests_pass():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for options in [{}, {"opponents": "easy", "snakes": 4, "ruleset": "royale"}]:
            check_env(gymnasium.make("Tanchishe-Battlesnake-v0", **options).unwrapped)
    parallel_api_test(battlesnake.parallel_env(4, opponents=["easy"]), num_cycles=500)
    parallel_seed_test(battlesnake.parallel_env)


def test_a_teacher_beats_a_weaker_opponent():
    env, rewards = battlesnake.Env("easy", size=(7, 7)), []
    for seed in range(10):
        env.reset(seed=seed)
        while not (step := env.step(env.teacher_action("master", 200)))[2]:
            pass
        rewards.append(step[1])
    assert sum(rewards) >= 8


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"snakes": 17}, "snakes"),
        ({"snakes": 9, "size": (5, 5)}, "snakes"),
        ({"size": (2, 11)}, "size"),
        ({"ruleset": "squad"}, "ruleset"),
        ({"map": "maze"}, "map"),
        ({"opponents": "expert"}, "opponents"),
        ({"opponents": ["easy", "easy"]}, "opponents"),
        ({"opponents": {2: "easy"}}, "opponents"),
        ({"rewards": {"kill": 1}}, "rewards"),
        ({"max_turns": 0}, "max_turns"),
        ({"num_envs": 1 << 20, "snakes": 16, "size": (50, 50)}, "num_envs"),
        ({"autoreset_mode": "never"}, "autoreset_mode"),
        ({"foods": 2}, "foods"),
    ],
)
def test_a_wrong_option_is_named(options, named):
    with pytest.raises((TypeError, ValueError), match=named):
        VectorEnv(**options)


def test_a_wrong_call_is_named_and_changes_no_game(tmp_path):
    envs = VectorEnv(2)
    with pytest.raises(RuntimeError, match="reset"):
        envs.step([[0, 0], [0, 0]])
    envs.reset(seed=0)
    request = envs.request(0, 0)
    gap = copy.deepcopy(request)
    gap["board"]["snakes"][0]["body"][1] = {"x": 5, "y": 5}
    for named, call in [
        ("shape", lambda: envs.step([0, 0])),
        ("shape", lambda: envs.step([[0, 0], [0]])),
        ("integers", lambda: envs.step(np.zeros((2, 2)))),
        ("action 4", lambda: envs.step([[0, 0], [0, 4]])),
        ("seed", lambda: envs.reset(seed=[1, -1])),
        ("teacher", lambda: envs.teacher_actions("wise")),
        ("game", lambda: envs.request(2, 0)),
        ("seat", lambda: envs.request(0, -1)),
        ("not ended", lambda: envs.save_game(0, tmp_path / "game.jsonl", ended=True)),
        ("board", lambda: observe({**request, "board": {}})),
        ("board.snakes", lambda: observe(gap)),
        ("request", lambda: observe("{")),
        ("1 MiB", lambda: observe(" " * (2 << 20))),
        ("actions", lambda: Position(request).step([0])),
        ("actions", lambda: Position(request).step({0: 3, 1: 3})),
        ("action", lambda: Position(request).step([0, "up"])),
    ]:
        with pytest.raises((RuntimeError, ValueError), match=named):
            call()
    assert envs.request(0, 0) == request
