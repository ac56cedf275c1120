"""The judge on bare classes: right ones in every language and form, and ones with a single slip."""

import json
import shlex
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).parent / "solutions"
SCANS_ITS_BODY = {"Inner.java", "pairs.cc", "prototype.js", "package.go", "raw.rs", "bare.c"}

WALLS = "        if row < 0 or"
EATS = "self.food[self.score] == [row, column]"
IS_LEFT = "self.score < len(self.food)"
STATE = "        self.body = deque([(0, 0)])\n        self.taken = set(self.body)\n"
SHARED = "SnakeGame:\n    body = deque([(0, 0)])\n    taken = {(0, 0)}\n"
JS_KEY = "`${row},${column}`"

# A file, what is changed in it, what the judge says, and the most moves that it may show.
WRONG = {
    "the tail leaves too late": (
        "bare.py",
        {WALLS: f"        if (row, column) in self.taken: return -1\n{WALLS}"},
        "the tail leaves its cell",
        2,
    ),
    "no growth": (
        "bare.py",
        {"score += 1": "score += 1; self.taken.discard(self.body.popleft())"},
        "runs into the body",
        3,
    ),
    "food as column and row": ("bare.py", {"== [row, column]": "== [column, row]"}, "rows and", 1),
    "width for height": (
        "bare.py",
        {"= width, height,": "= height, width,"},
        "width and height",
        1,
    ),
    "a wall too far": (
        "bare.py",
        {"column == self.width": "column > self.width"},
        "wall is miss",
        1,
    ),
    "a wall too near": (
        "bare.py",
        {"row == self.height": "row >= max(1, self.height - 1)"},
        "near",
        1,
    ),
    "no wall above": ("bare.py", {"row < 0 or ": ""}, "wall is missed", 1),
    "the last food is no food": ("bare.py", {IS_LEFT: f"{IS_LEFT} - 1"}, "the last food", 1),
    "reading past the last food": ("bare.py", {f"{IS_LEFT} and ": ""}, "the last food", 2),
    "any food is eaten": (
        "bare.py",
        {EATS: "[row, column] in self.food[self.score :]"},
        "eaten early",
        1,
    ),
    "a list against a tuple": ("bare.py", {"== [row, column]": "== (row, column)"}, "not eaten", 1),
    "the tail is never freed": (
        "bare.py",
        {"self.taken.discard(self.body.popleft())": "self.body.popleft()"},
        "the tail leaves its cell",
        2,
    ),
    "is on numbers": ("bare.py", {"column == self.width": "column is self.width"}, "'is'", 257),
    "fields of the class": ("bare.py", {STATE: "", "SnakeGame:\n": SHARED}, "share state", 2),
    "no return": ("bare.py", {"return self.score": "self.score"}, "returned None", 1),
    "a fault of long snakes": ("bare.py", {"n self.score": "n self.score % 31"}, "move 31.", 31),
    "boxed numbers": (
        "Inner.java",
        {"cell[1].equals(column)": "cell[1] == column"},
        "Integers",
        131,
    ),
    "== on strings": ("Bare.java", {'direction.equals("D")': 'direction == "D"'}, "two Strings", 1),
    "a static score": ("Bare.java", {"private int score": "static int score"}, "share state", 2),
    "arrays as keys": (
        "Bare.java",
        {"return cell;": "return new int[] {cell.getKey(), cell.getValue()};"},
        "runs into the body",
        3,
    ),
    "joined keys": ("class.js", {JS_KEY: "`${row}${column}`"}, "both 111", 31),
    "keys by the height": ("class.js", {JS_KEY: "row * this.height + column"}, "share a key", 4),
    "keys by a hash": ("class.js", {JS_KEY: "row * 31 + column"}, "share a key", 64),
    "a sum as the key": ("class.js", {JS_KEY: "row + column"}, "share a key", 3),
    "an eaten food stays": (
        "class.js",
        {"this.food[this.score]": "this.food[this.score] ?? this.food.at(-1)"},
        "the last food",
        3,
    ),
    "a score that is never set": ("bare.cpp", {"score = 0": "score"}, "move 1.", 1),
    "past the end of a vector": ("bare.cpp", {"score < food.size() && ": ""}, "the last food", 2),
    "a copy of the game": ("bare.go", {"(this *SnakeGame)": "(this SnakeGame)"}, "Wrong", 3),
    "coordinates in a byte": (
        "bare.rs",
        {"column += 1": "column = (column as i8 + 1).into()"},
        "move 128.",
        128,
    ),
}


@pytest.fixture
def judge(tanchishe, tmp_path):
    """Judges a changed copy of a solution, under a name that a learner might give it."""

    def run(name, changes, *flags):
        source = (SOLUTIONS / name).read_text()
        for old, new in changes.items():
            assert source.count(old) == 1, old
            source = source.replace(old, new)
        path = tmp_path / "我的 题解" / f"353. it's 贪吃蛇{Path(name).suffix}"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source)
        verdict = tanchishe("judge", path, *flags)
        assert path.read_text() == source and list(path.parent.iterdir()) == [path]
        return verdict

    return run


def site_lines(verdict):
    """The last case that was shown, as its calls and their arguments."""
    kept = [word for word in verdict.stdout.split() if "tanchishe-case-" in word]
    text = Path(kept[0]).read_text() if kept else verdict.stdout
    return [json.loads(line) for line in text.splitlines() if line.startswith("[")][-2:]


@pytest.mark.parametrize("name", sorted(path.name for path in SOLUTIONS.glob("*.*")))
def test_a_right_class_passes_in_any_form(judge, name):
    verdict = judge(name, {}, "--timeout", "10")
    assert verdict.returncode == 0 and verdict.stdout.startswith("Right"), verdict
    assert ("grows with" if name in SCANS_ITS_BODY else "O(1)") in verdict.stdout
    assert ("fills in the whole board" in verdict.stdout) == (name == "Nested.java")


@pytest.mark.parametrize("slip", WRONG)
def test_a_slip_is_caught_on_a_small_case_within_the_limits(judge, slip):
    name, changes, said, most_moves = WRONG[slip]
    verdict = judge(name, changes)
    assert verdict.returncode == 1 and said in verdict.stdout, verdict.stdout
    calls, ((_, _, food), *moves) = site_lines(verdict)
    assert len(calls) - 1 == len(moves) <= most_moves and 1 <= len(food) <= 50, verdict.stdout


@pytest.mark.parametrize("slip", ["the tail leaves too late", "is on numbers"])
def test_the_printed_commands_repeat_the_failure(judge, tanchishe, slip):
    verdict = judge(*WRONG[slip][:2]).stdout
    step, reference = (shlex.split(it)[1:] for it in verdict.splitlines() if "tanchishe " in it)
    stepped = tanchishe(*step)
    assert stepped.returncode == 1 and "<--" in stepped.stdout
    assert stepped.stdout.splitlines()[-1] == verdict.splitlines()[0]
    assert tanchishe(*reference).returncode == 0 and len(verdict) < 2000


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"self.score = 0": "self.score = 0 * food[0][0]"}, "an empty food list"),
        ({"self.score = 0": "self.score, _ = 0, [[0] * width for _ in range(height)]"}, "whole"),
        ({"height, food\n": "height, food[:50]\n"}, "at most 50 foods"),
        ({"self.body = deque": "SnakeGame.body = deque"}, "two games at once"),
    ],
)
def test_what_lies_outside_the_limits_is_advice(judge, changes, advice):
    verdict = judge("bare.py", changes)
    assert verdict.returncode == 0 and advice in verdict.stdout, verdict.stdout


def test_a_wrong_answer_is_shown_rather_than_a_larger_crash(judge):
    crash_then_slip = "assert self.score < 14; return self.score + (len(self.food) > 30)"
    verdict = judge("bare.py", {"return self.score": crash_then_slip})
    assert verdict.stdout.startswith("Wrong answer at move 1.")


@pytest.mark.parametrize(
    ("name", "old", "line"),
    [
        ("bare.py", "self.score += 1", "line 16"),
        ("Inner.java", "body.poll()", ":26"),
        ("bare.cpp", "score++", ":16"),
        ("bare.c", "obj->score++", ":25"),
        ("bare.ts", "this.score++", "(14,"),
        ("class.js", "this.score++", ":18"),
        ("bare.go", "head[1]++", ":24"),
        ("bare.rs", "column += 1", ":19"),
    ],
)
def test_an_error_points_at_the_learners_own_line(judge, name, old, line):
    verdict = judge(name, {old: f"{old} +* 2 2"})
    place = f"贪吃蛇{Path(name).suffix}" + ('", ' if name.endswith(".py") else "") + line
    assert verdict.returncode == 1 and place in verdict.stdout, verdict.stdout


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("print('row', row, '\\x1b[2J'); return 7", "It printed:\n  row -1 \\u{1b}[2J"),
        ("1 / 0", "line 13, in move\n      1 / 0"),
        ("while True: pass", "Timed out"),
        ("while True: print('x' * 999)", "Too much output"),
        ("while True: print('x' * 999, end='')", "Too much output"),
        ("input()", "EOFError"),
        ("exit()", "crashed"),
    ],
)
def test_misbehaviour_is_a_verdict(judge, code, said):
    verdict = judge("bare.py", {WALLS: f"        {code}\n{WALLS}"}, "--timeout", "1")
    assert verdict.returncode == 1 and said in verdict.stdout and len(verdict.stdout) < 10_000
    assert "Likely slip" not in verdict.stdout


SITE_NAMES = "assert deepcopy([inf]) and add(bisect_left([], 0), pow(2, 3, 5)) == 3"
POP = "taken.erase(body.front());\n            body.pop_front();"


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("bare.py", {WALLS: f"        {SITE_NAMES}\n{WALLS}"}),
        ("bare.c", {", int* foodColSize": ""}),
        ("bare.ts", {"this.score++": "this.score += _.last([0, 1])"}),
        ("class.js", {"this.score++": "this.score += _.last([0, 1])"}),
        ("bare.cpp", {"body.back()": "*(body | views::reverse).begin()"}),
    ],
)
def test_what_the_site_supplies_is_there(judge, name, changes):
    verdict = judge(name, changes, "--timeout", "10")
    assert verdict.returncode == 0, verdict


@pytest.mark.parametrize(
    ("name", "changes", "said"),
    [
        ("bare.cpp", {"public:": ""}, "is private"),
        (
            "bare.cpp",
            {POP: "auto& tail = body.front(); body.pop_front(); taken.erase(tail);"},
            "heap-use-after-free",
        ),
        ("bare.c", {"obj->score < obj->foodSize && ": ""}, "heap-buffer-overflow"),
        ("bare.ts", {"this.score++": "this.food[99][0]++"}, "贪吃蛇.ts:14"),
        (
            "bare.py",
            {"score += 1": "score += 1; self.body.appendleft(self.body[0])"},
            "grows by two",
        ),
    ],
)
def test_what_the_site_refuses_is_refused(judge, name, changes, said):
    verdict = judge(name, changes, "--timeout", "10")
    assert verdict.returncode == 1 and said in verdict.stdout, verdict.stdout
