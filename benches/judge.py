"""Times `judge FILE` beside `judge -- COMMAND`, and repeats the advice on a busy machine.

cargo build --release && python3 benches/judge.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
JUDGE = [str(ROOT / "target/release/tanchishe"), "--lang", "en", "judge"]
ROUNDS = 5
BUSY_ROUNDS = 20


def verdict(*arguments: str) -> str:
    return subprocess.run([*JUDGE, *arguments], check=True, capture_output=True, text=True).stdout


def seconds(*arguments: str) -> float:
    start = time.perf_counter()
    verdict(*arguments)
    return time.perf_counter() - start


def compare(file: Path, command: list[str], build: list[str] | None = None) -> None:
    """A command's own compiling is not counted. A file's is."""
    if build:
        subprocess.run(build, check=True)
    rounds = [(seconds(str(file)), seconds("--", *command)) for _ in range(ROUNDS)]
    as_file, as_command = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{file.name}: {as_file:.2f} s against {as_command:.2f} s, {as_file / as_command:.2f}x")


def repeat_when_busy(files: list[Path]) -> None:
    loop = [sys.executable, "-c", "while True: pass"]
    hogs = [subprocess.Popen(loop) for _ in range(2 * (os.cpu_count() or 1))]
    try:
        for file in files:
            verdicts = (verdict(str(file)).splitlines() for _ in range(BUSY_ROUNDS))
            advice = Counter(" / ".join(line[:40] for line in lines[2:]) for lines in verdicts)
            print(f"{file.name}: {dict(advice)}")
    finally:
        for hog in hogs:
            hog.kill()


def main() -> None:
    python, java = ROOT / "examples/solution.py", ROOT / "examples/Solution.java"
    compare(python, ["python3", str(python)])
    with tempfile.TemporaryDirectory() as out:
        compare(java, ["java", "-cp", out, "Solution"], ["javac", "-d", out, str(java)])
    solutions = ROOT / "python/tests/solutions"
    names = ["bare.py", "Bare.java", "Inner.java", "class.js", "prototype.js", "bare.go"]
    repeat_when_busy([Path(name) for name in sys.argv[1:]] or [solutions / name for name in names])


if __name__ == "__main__":
    main()
