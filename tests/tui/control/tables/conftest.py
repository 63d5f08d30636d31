import os
from dataclasses import replace

import pytest

from engines.tables.users import User, publish_guests
from tests.tui.control.logins import Login
from tui.cli.profile import current_profile


@pytest.fixture
async def come(tmp_path, tables, time, lobby):
    """Log in under a name of one's own, as a guest. Coming again ends the visit before."""
    publish_guests(tables, tmp_path / "home", ["ann", "ben", "cat"])
    logins = {}

    async def come(name, settings=""):
        if name in logins:
            await logins[name].controller.close()
        (file := tmp_path / f"{name}.toml").write_text(settings)
        user, saves = User(os.geteuid(), name), tmp_path / name
        profile = replace(current_profile(), user=user, saves=saves, settings_file=file)
        logins[name] = Login(saves, time, profile=profile)
        return logins[name]

    yield come
    for login in logins.values():
        await login.controller.close()


@pytest.fixture
async def playing(come):
    """Ann and Ben, at an untimed game of chess."""
    ann, ben = await come("ann"), await come("ben")
    ann.type("host ben")
    ben.type("join")
    return ann, ben
