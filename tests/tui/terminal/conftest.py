import os
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.tui.openssh import running_sshd
from tests.tui.pseudo_terminal import PARLOUR, Terminal


@pytest.fixture
def commons():
    """A folder that every user can read, unlike pytest's own."""
    folder = Path(tempfile.mkdtemp(prefix="parlour-test-", dir="/tmp"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def ssh(tmp_path, commons):
    with running_sshd(tmp_path, commons) as command_for:
        yield command_for


@pytest.fixture
def connect(ssh):
    passed = {name: os.environ[name] for name in ("PARLOUR_SAVES", "XDG_CONFIG_HOME")}
    return lambda *arguments: Terminal(command=ssh(*PARLOUR, *arguments, **passed))
