"""Loads a learner's class and answers the judge. `src/class/driver.rs` has the protocol."""

from __future__ import annotations

import ast
import io
import sys
from time import perf_counter_ns
from types import ModuleType, TracebackType
from typing import Any

FILE = "your_solution.py"
NO_CLASS = 97
SUPPLIED = """
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from typing import *
from builtins import pow
from collections import ChainMap, Counter, OrderedDict
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, random, re
import statistics, string, sys
xrange = range
"""
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def moving_classes(parent: ast.AST) -> list[str]:
    """The dotted names of the classes that have a method `move`."""
    names = []
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, ast.ClassDef):
            if any(isinstance(it, ast.FunctionDef) and it.name == "move" for it in node.body):
                names.append(node.name)
            names += [f"{node.name}.{inner}" for inner in moving_classes(node)]
    return names


def is_own_trial(statement: ast.stmt, name: str) -> bool:
    """Whether a statement below the class plays a game, rather than helps the class."""
    if isinstance(statement, DEFINITIONS):
        return False
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    called = {getattr(call, "id", getattr(call, "attr", "")) for call in calls}
    is_assignment = isinstance(statement, (ast.Assign, ast.AnnAssign))
    return not is_assignment or bool(called & {name, "move", "input"})


def load() -> type:
    with open(FILE, encoding="utf-8") as file:
        tree = ast.parse(file.read(), FILE)
    names = moving_classes(tree) or sys.exit(NO_CLASS)
    path = next((it for it in reversed(names) if it.endswith("SnakeGame")), names[-1]).split(".")
    place = max(at for at, it in enumerate(tree.body) if getattr(it, "name", "") == path[0])
    tree.body[place:] = [it for it in tree.body[place:] if not is_own_trial(it, path[-1])]
    module = sys.modules["solution"] = ModuleType("solution")
    exec(SUPPLIED, vars(module))
    exec(compile(tree, FILE, "exec", dont_inherit=True), vars(module))
    found: type = eval(".".join(path), vars(module))
    return found


def show_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    while trace and trace.tb_frame.f_code.co_filename != FILE:
        trace = trace.tb_next
    sys.stdout.flush()
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def reply(*words: object) -> None:
    sys.stdout.flush()
    line = " ".join(repr(word).replace("\n", " ") for word in words)
    print("<<tanchishe>>", line, file=sys.__stdout__, flush=True)


def main() -> None:
    requests, sys.stdin = sys.stdin, io.StringIO()
    sys.excepthook = show_error
    snake_game = load()
    games: list[Any] = []
    reply(0)
    for request in requests:
        verb, *words = request.split()
        if verb == "new":
            width, height, *numbers = map(int, words)
            food = [numbers[at : at + 2] for at in range(0, len(numbers), 2)]
            del games[:-1]
            start = perf_counter_ns()
            games.append(snake_game(width, height, food))
            reply(perf_counter_ns() - start)
        elif verb == "move":
            move, scores, start = games[-1].move, [], perf_counter_ns()
            for letter in words[0]:
                scores.append(move(letter))
                if scores[-1] == -1:
                    break
            reply(perf_counter_ns() - start, *scores)
        else:
            games.reverse()
            reply(0)


if __name__ == "__main__":
    main()
