"""The installed package, against its stubs and its docs."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PAGES = [ROOT / "README.md", ROOT / "clients" / "python" / "README.md", ROOT / "docs" / "python.md"]
EXAMPLES = [
    example
    for page in PAGES
    for example in re.findall("```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


def python(*arguments, folder):
    ran = subprocess.run(
        [sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=False
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_prints_what_its_comments_say(example, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    printed = python("-W", "error", "-c", example, folder=tmp_path)
    shown = re.findall("# (.*)", example)
    assert [line.rstrip() for line in printed.splitlines()] == shown != []


def test_the_stubs_are_true_of_the_module(tmp_path):
    assert "Success" in python("-m", "mypy.stubtest", "hanoi_tables._native", folder=tmp_path)
