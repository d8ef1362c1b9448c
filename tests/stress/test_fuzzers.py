import subprocess
import sys
from pathlib import Path

import pytest


def slow(name, rounds):
    return pytest.param(name, rounds, marks=pytest.mark.slow)


@pytest.mark.parametrize(("name", "rounds"), [("packs", 24), slow("files", 76), slow("studio", 168)])
def test_damaged_input_is_used_or_refused_within_the_caps(name, rounds):
    fuzzer = Path(__file__).with_name(f"fuzz_{name}.py")
    run = subprocess.run([sys.executable, fuzzer, str(rounds)], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert "accepted" in run.stdout and "refused" in run.stdout
