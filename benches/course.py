"""From a save to the verdict on all steps, beside the compiler's own time on that project."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = Path(__file__).parents[1] / "target/release/tanchishe"
RUNS = 7
# The learner's file, and what compiles it with no help from us. Python only has to load it.
PROJECTS = {
    "c": ("snake.c", "cc snake.c main.c -o snake"),
    "python": ("snake.py", "python3 -B snake.py"),
    "java": ("Game.java", "javac -encoding UTF-8 Game.java"),
    "rust": ("src/game.rs", "rustc --edition 2021 --crate-type lib src/game.rs"),
}


def learn(*words: str | Path) -> list[str | Path]:
    return [sys.argv[1] if sys.argv[1:] else PROGRAM, "--lang", "en", "learn", *words]


def save_to_verdict(folder: Path, file: Path, solved: str) -> float:
    file.write_text(solved.replace("return", "retur").replace("pub fn", "pub f"))
    command = learn(folder)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        assert it.stdout
        next(line for line in it.stdout if line.startswith("Mend it and save"))
        start = time.perf_counter()
        file.write_text(solved)
        next(line for line in it.stdout if "All 13 steps pass" in line)
        return time.perf_counter() - start


def compile_time(folder: Path, command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command.split(), cwd=folder, check=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TANCHISHE_HOME"] = home
        for language, (name, command) in PROJECTS.items():
            folder = Path(home, language)
            start = learn("start", folder, "--in", language, "--solved")
            subprocess.run(start, check=True, capture_output=True)
            solved = (folder / name).read_text()
            verdicts, compiles = [], []
            for _ in range(RUNS):
                verdicts.append(save_to_verdict(folder, folder / name, solved))
                compiles.append(compile_time(folder, command))
            verdict, alone = statistics.median(verdicts), statistics.median(compiles)
            print(f"{language}: {verdict:.2f} s; the compiler alone {alone:.2f} s")


if __name__ == "__main__":
    main()
