import shutil
import sys
from pathlib import Path

import pytest

from engines.catalog import GAMES
from tests.tui.pseudo_terminal import Terminal

SOURCE = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "name", [name for name, kind in GAMES.items() if kind.evaluation.kernel_package]
)
def test_with_the_kernels_removed_it_plays_and_says_how_to_get_full_strength(tmp_path, name):
    for package in ("engines", "tui"):
        shutil.copytree(SOURCE / package, tmp_path / package, ignore=shutil.ignore_patterns("*.so"))
    command = (sys.executable, "-P", "-m", "tui", "play", name, "--vs", "5", "--second")
    with Terminal(command=command, PYTHONPATH=str(tmp_path)) as terminal:
        terminal.wait_for("not at full strength: install a C compiler")
        terminal.wait_for("Computer played")
