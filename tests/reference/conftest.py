import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("PARLOUR_DATA", ""))
    if not (folder / "chess").is_dir():
        pytest.fail("Set PARLOUR_DATA to the folder of reference data; see docs/testing.md.")
    return folder
