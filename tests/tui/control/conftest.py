import pytest

from tests.tui.control.logins import Login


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
