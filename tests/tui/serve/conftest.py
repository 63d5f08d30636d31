import pytest

from tests.tui.serve.serving import Serving


@pytest.fixture
def server(tmp_path):
    with Serving(tmp_path) as serving:
        yield serving
    assert "Traceback" not in serving.log


@pytest.fixture
def with_ben(server):
    server.enrol("ben")
    return server
