import pytest

from tests.puzzles import written


@pytest.fixture
def train(log_in, tmp_path):
    async def train(*lines):
        await (ann := log_in("ann")).await_each(f"train {written(tmp_path, *lines)}")
        return ann

    return train
