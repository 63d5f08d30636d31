import os

import pytest
from hypothesis import HealthCheck, settings

from engines.tables.lobby import Lobby
from engines.tables.users import User
from tests.fake_time import FakeTime
from tui.cli.profile import settings_file

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_surroundings(tmp_path, monkeypatch):
    """No test sees the real saves, settings or terminal of whoever runs it."""
    for name in (
        "NO_COLOR",
        "COLORTERM",
        "SSH_CONNECTION",
        "LC_ALL",
        "LC_CTYPE",
        "COLUMNS",
        "LINES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("PARLOUR_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("PARLOUR_TABLES", str(tmp_path / "tables"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def tables(tmp_path):
    return tmp_path / "tables"


@pytest.fixture
def tables_folder(tables):
    """The folder is there, as the usual one always is, so the app need not poll for it."""
    tables.mkdir()


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def lobby(tables, time):
    return Lobby(tables, User(os.geteuid()), time.time_of_day)


@pytest.fixture
def write_settings():
    def write(text):
        settings_file().parent.mkdir(parents=True)
        settings_file().write_text(text)

    return write
