"""The judge, on the example solutions and on the usual mistakes."""

import shlex
import subprocess
import sys

import pytest

MOVE = "        if not (0"
MISTAKES = {
    "the tail's cell": (MOVE, f"        if (row, column) in self.covered: return -1\n{MOVE}"),
    "no growth": ("self.score += 1", "self.score += 1; self.covered.remove(self.body.popleft())"),
    "rows against columns": ("== [row, column]", "== [column, row]"),
    "width against height": ("= width, height, food", "= height, width, food"),
    "a wall off by one": ("column < self.width", "column <= self.width"),
    "reversal at length 2": (
        MOVE,
        f"        if list(self.body)[-2:-1] == [(row, column)]: return -1\n{MOVE}",
    ),
    "the end of the food list": ("self.score < len(self.food) and ", "self.food and "),
    "a fault only long snakes meet": ("return self.score", "return self.score % 20"),
}


def judge_changed(tanchishe, root, tmp_path, old, new):
    source = (root / "examples/solution.py").read_text()
    assert old in source
    (tmp_path / "solution.py").write_text(source.replace(old, new))
    return tanchishe("judge", "--", sys.executable, "-S", tmp_path / "solution.py")


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_caught_with_a_case_that_repeats(tanchishe, root, tmp_path, mistake):
    verdict = judge_changed(tanchishe, root, tmp_path, *MISTAKES[mistake])
    assert verdict.returncode == 1
    lines = verdict.stdout.splitlines()
    command = shlex.split(next(line for line in lines if "tanchishe simulate" in line))
    expected = next(line for line in lines if line.startswith("expected:")).split()[-1]
    assert tanchishe(*command[1:]).stdout.split()[-1] == expected
    assert len(command[-1]) <= 6 or "long" in mistake


def test_a_right_but_slow_solution_gets_advice(tanchishe, root, tmp_path):
    verdict = judge_changed(tanchishe, root, tmp_path, "in self.covered:", "in self.body:")
    assert verdict.returncode == 0 and "grows with the length" in verdict.stdout


@pytest.mark.parametrize("language", ["python", "java", "c++"])
def test_the_examples_are_right(tanchishe, root, tmp_path, language):
    examples = root / "examples"
    build, command = {
        "python": (["true"], [sys.executable, "-S", examples / "solution.py"]),
        "java": (
            ["javac", "-d", tmp_path, examples / "Solution.java"],
            ["java", "-cp", tmp_path, "Solution"],
        ),
        "c++": (["c++", "-O2", "-o", tmp_path / "a", examples / "solution.cpp"], [tmp_path / "a"]),
    }[language]
    subprocess.run(build, check=True)
    verdict = tanchishe("judge", "--timeout", "20", "--", *command)
    assert verdict.returncode == 0 and verdict.stdout.startswith("Right"), verdict.stdout
