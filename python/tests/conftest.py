import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def tanchishe(tmp_path):
    """Runs the game's own binary, which `cargo build` has made."""

    def run(*arguments):
        command = [ROOT / "target/debug/tanchishe", "--lang", "en", *arguments]
        variables = {**os.environ, "TANCHISHE_HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
        return subprocess.run(command, capture_output=True, text=True, env=variables)

    return run
