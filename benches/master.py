"""How many positions `master` searches a second, and how long `arena why` takes.

    cargo build --release && python3 benches/master.py [COMMAND_OF_A_RIVAL]

`master` plays as a server, and shouts its count with each move. A rival's command gets a port in
PORT; without one it meets `hard`. The games stay in a folder, with whatever the rival printed.
"""

import json
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ARENA = [str(Path(__file__).parents[1] / "target/release/tanchishe"), "--lang", "en", "arena"]
# It thinks for half of this. A move that took less was cut short by a certain end.
TIMEOUT_MS = 40


def play(folder: Path, flags: str, rival: list[str]) -> None:
    master = ["-n", "master", "--start", shlex.join([*ARENA, "serve", "master"]) + " --port {port}"]
    options = [
        *flags.split(),
        "-t",
        str(TIMEOUT_MS),
        "-r",
        "7",
        "--jobs",
        "1",
        "--keep",
        str(folder),
    ]
    subprocess.run([*ARENA, *master, *rival, *options], check=True, stdout=subprocess.DEVNULL)


def speed(folder: Path) -> str:
    depths, counts = [], []
    for log in folder.glob("*.jsonl"):
        for line in map(json.loads, log.read_text().splitlines()):
            for snake in line.get("board", {}).get("snakes", []):
                if (
                    snake["name"] == "master"
                    and snake["shout"]
                    and 2 * int(snake["latency"]) >= TIMEOUT_MS
                ):
                    _, depth, count, _ = snake["shout"].replace(",", "").split()
                    depths.append(int(depth))
                    counts.append(int(count))
    millions = statistics.median(counts) / (TIMEOUT_MS / 2) / 1e3
    return f"{millions:.1f} M positions a second, at a depth of {statistics.median(depths)}"


def why_seconds(log: Path) -> float:
    start = time.perf_counter()
    subprocess.run([*ARENA, "why", str(log)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    folder = Path(tempfile.mkdtemp(prefix="master-"))
    rival = ["--start", sys.argv[1]] if len(sys.argv) > 1 else ["-u", "hard"]
    play(folder / "duels", "--games 6", rival)
    print(f"duels on 11x11: {speed(folder / 'duels')}. The games are in {folder}")
    for name, flags in [
        ("7x7", "-W 7 -H 7"),
        ("19x19", "-W 19 -H 19"),
        ("four", "-u easy -u easy"),
    ]:
        play(folder / name, flags, ["-u", "easy"])
        print(f"{name}: {speed(folder / name)}")
    seconds = [why_seconds(log) for log in (folder / "duels").glob("*.jsonl")]
    print(
        f"why: {statistics.median(seconds):.2f} s at the median, and {max(seconds):.2f} s at most"
    )


if __name__ == "__main__":
    main()
