"""The arena beside wrk, and its memory over many games. Linux only.

    cargo build --release && python3 benches/arena.py [ANOTHER_BUILD_FOR_THE_URL]

The bot is our easy opponent as a server, on one core. The arena and wrk take turns on another.
"""

import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ARENA = [str(Path(__file__).parents[1] / "target/release/tanchishe"), "--lang", "en", "arena"]
ROUNDS, GAMES, SNAKES = 5, 150, 4
HEALING = "-m royale --shrinkEveryNTurns 1 --hazardDamagePerTurn -9 --foodSpawnChance 0"
HEALING += " --minimumFood 0"
POST = """wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [=[%s]=]
"""


def on_core(core: int, command: list[str]) -> list[str]:
    return ["taskset", "-c", str(core), *command]


def output(command: list[str]) -> str:
    return subprocess.run(on_core(1, command), check=True, capture_output=True, text=True).stdout


def arena_seconds(seats: list[str], jobs: int) -> float:
    start = time.perf_counter()
    rows = json.loads(output([*ARENA, *seats, "--jobs", str(jobs), "--json"]))["players"]
    assert not any(row["errors"] or row["timeouts"] for row in rows)
    return time.perf_counter() - start


def wrk_rate(url: str, script: Path, connections: int) -> float:
    told = output(["wrk", "-t1", f"-c{connections}", "-d2s", "-s", str(script), f"{url}move"])
    assert "Non-2xx" not in told
    return float(re.findall(r"Requests/sec:\s+(\S+)", told)[0])


def speed(url: str, folder: Path) -> None:
    seats = [*["-u", url] * SNAKES, "--games", str(GAMES), "-r", "1"]
    # A seed repeats its games, so they are counted once, and wrk gets a body of their median size.
    output([*ARENA, *seats, "--keep", str(folder)])
    turns = [line for log in folder.iterdir() for line in log.read_text().splitlines()[1:-3]]
    moves = [line for line in turns for _ in json.loads(line)["board"]["snakes"]]
    requests = len(moves) + 2 * SNAKES * GAMES
    alive = [it for it in moves if json.loads(it)["you"] in json.loads(it)["board"]["snakes"]]
    script = folder / "post.lua"
    script.write_text(POST % sorted(alive, key=len)[len(alive) // 2])
    for jobs in (1, 4):
        rounds = [
            (arena_seconds(seats, jobs), wrk_rate(url, script, SNAKES * jobs))
            for _ in range(ROUNDS)
        ]
        seconds, limit = (statistics.median(each) for each in zip(*rounds, strict=True))
        print(
            f"{SNAKES * jobs} connections: {requests / seconds:.0f} requests a second, "
            f"{requests / seconds / limit:.0%} of wrk's {limit:.0f}"
            f"; {len(turns) / seconds:.0f} turns"
        )


def peak_memory(flags: list[str]) -> float:
    """In MB."""
    with subprocess.Popen([*ARENA, *flags], stdout=subprocess.DEVNULL) as arena:
        peak = "0"
        while arena.poll() is None:
            status = Path(f"/proc/{arena.pid}/status").read_text()
            peak = (re.findall(r"VmHWM:\s+(\d+)", status) or [peak])[0]
            time.sleep(0.001)
    return int(peak) / 1e3


def memory(url: str) -> None:
    for games in (1_000, 10_000):
        flags = ["-u", url, "-u", "easy", "-W", "5", "-H", "5", "--games", str(games)]
        print(f"{games} games: at most {peak_memory(flags):.1f} MB")


def started(url: str, before: list[str]) -> None:
    """Two jobs with a copy of the bot each, beside two jobs at one URL, all on both cores."""
    bot = shlex.join([*ARENA, "serve", "easy", "--port"]) + " {port}"
    games = ["-u", "medium", "--games", "1500", "-r", "1", "--jobs", "2", "--json"]

    def turns_a_second(command: list[str]) -> float:
        start = time.perf_counter()
        table = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        return float(table["players"][0]["moves"] / (time.perf_counter() - start))

    commands = [[*ARENA, "--start", bot, *games], [*before, "-u", url, *games]]
    rounds = [[turns_a_second(command) for command in commands] for _ in range(ROUNDS)]
    ours, at_url = (statistics.median(each) for each in zip(*rounds, strict=True))
    print(f"--start: {ours:.0f} turns a second, {ours / at_url:.0%} of {at_url:.0f} at a URL")


def log_memory(folder: Path) -> None:
    """A snake that lives on healing hazards lasts until the limit of 20,000 turns."""
    for name, rules in [("short", "--foodSpawnChance 50"), ("long", f"-W 30 -H 30 {HEALING}")]:
        log = folder / name
        peak = peak_memory([*f"-u medium -g solo -r 1 {rules}".split(), "-o", str(log)])
        with log.open() as lines:
            turns = sum(1 for _ in lines) - 3
        print(f"a log of {turns} turns and {log.stat().st_size / 1e6:.1f} MB: {peak:.1f} MB")


def main() -> None:
    command = on_core(0, [*ARENA, "serve", "easy", "--port", "0"])
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert bot.stdout
            url = bot.stdout.readline().split()[-1]
            with tempfile.TemporaryDirectory() as folder:
                speed(url, Path(folder))
                log_memory(Path(folder))
            memory(url)
            # The bot may now use both cores, as the copies that the arena starts do.
            os.sched_setaffinity(bot.pid, {0, 1})
            started(url, [*sys.argv[1:2], *ARENA[1:]] if sys.argv[1:] else ARENA)
        finally:
            bot.kill()


if __name__ == "__main__":
    main()
