"""A policy as a Battlesnake server."""

import http.client
import json
import signal
import subprocess
import sys

import numpy as np
import pytest

from tanchishe_gym.battlesnake import Server, VectorEnv


def ask(server, method, path, body=None, headers=None):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"))
    connection.request(method, path, body, headers or {})
    reply = connection.getresponse()
    return reply.status, json.loads(reply.read())


def test_the_arena_shows_a_policy_what_training_did(tanchishe):
    seen = []

    def first_open_move(observation, info):
        seen.append(observation)
        return info["action_mask"].argmax()

    with Server(first_open_move, port=0) as server:
        assert server.url.startswith("http://127.0.0.1:")
        table = tanchishe("arena", "-u", server.url, *"-u easy -u easy -t 9000 -r 3 --json".split())
    assert not any(it["errors"] or it["timeouts"] for it in json.loads(table.stdout)["players"])
    envs = VectorEnv(1, 3, opponents=["easy", "easy"])
    observations, infos = envs.reset(seed=3)
    for observation in seen:
        np.testing.assert_equal(observation, observations[0, 0])
        observations, *_, infos = envs.step(infos["action_mask"].argmax(-1))
    assert len(seen) > 5 and infos["ended"][0]


def test_bad_requests_and_a_failing_policy_leave_it_serving(capsys):
    envs, answers = VectorEnv(), iter([7, 2])
    envs.reset(seed=0)
    request = envs.request(0, 0)
    stranger = {**request, "you": {**request["you"], "id": "other"}}
    with Server(lambda *_: next(answers), port=0, about={"color": "#123456"}) as server:
        assert ask(server, "GET", "/") == (200, {"apiversion": "1", "color": "#123456"})
        assert (
            "board" in ask(server, "POST", "/move", json.dumps({**request, "board": 1}))[1]["error"]
        )
        assert "you.id" in ask(server, "POST", "/move", json.dumps(stranger))[1]["error"]
        assert ask(server, "POST", "/move", headers={"Content-Length": str(2 << 20)})[0] == 413
        assert ask(server, "POST", "/other", "{}")[0] == 404
        assert ask(server, "POST", "/move", json.dumps(request)) == (
            500,
            {"error": "the policy failed"},
        )
        assert ask(server, "POST", "/move", json.dumps(request)) == (200, {"move": "left"})
        with pytest.raises(OSError, match="port"):
            Server(print, port=int(server.url.rpartition(":")[2]))
    assert "the policy's action" in capsys.readouterr().err
    with pytest.raises(ValueError, match="host"):
        Server(print, host="")


def test_serve_says_where_it_listens_and_ends_quietly_on_ctrl_c():
    program = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    program += "from tanchishe_gym.battlesnake import serve; serve(print, port=0)"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"Listening at http://127.0.0.1:")
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
