import os

import pytest

from engines.tables.users import User, publish_guests
from tests.tui.control.logins import Login
from tui.control.new_game.game_setup import Seat, set_up
from tui.control.profile import Profile
from tui.serve.home import Home


@pytest.fixture
async def log_in(tmp_path, time):
    logins = []

    def log_in(name, first_action=None):
        logins.append(Login(tmp_path / name, time, first_action))
        return logins[-1]

    yield log_in
    for login in logins:
        await login.controller.close()


@pytest.fixture
async def friends(log_in):
    ann, ben = log_in("ann"), log_in("ben")
    ann.type("host 5+0")
    ben.type("join")
    return ann, ben


@pytest.fixture
def start(log_in):
    """Log in with a new game. A level seats the computer on the second side."""

    def start(name, level=None, **setup):
        game = set_up(name, (Seat(), Seat(level)), **setup)
        return log_in("ann", lambda workspace: workspace.install(game))

    return start


@pytest.fixture
async def visit(tmp_path, tables, time, lobby, monkeypatch):
    """Log in as a guest. All guests of one test share a folder, since a process has only one."""
    monkeypatch.chdir(Home(tmp_path / "home").prepare_for("ben", tables))
    logins = []

    def visit(name="ben"):
        publish_guests(tables, tmp_path / "home", ["ben", "cat"])
        profile = Profile.of_guest(User(os.geteuid(), name))
        logins.append(Login(profile.saves, time, profile=profile))
        return logins[-1]

    yield visit
    for login in logins:
        await login.controller.close()
