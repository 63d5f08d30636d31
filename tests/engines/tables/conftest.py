import pytest

from tests.engines.tables.seating import opened


@pytest.fixture
def seated(lobby):
    """Gives a host and a guest at a new table."""

    def seated(*setup, **more):
        host = opened(lobby, *setup, **more)
        guest = lobby.table(host.name)
        assert guest.sit()
        host.refresh()
        return host, guest

    return seated
