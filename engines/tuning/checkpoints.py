"""Keeps each finished step of a long run on disk, so that the run can be stopped and resumed."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

T = TypeVar("T")

FOLDER = Path("build", "tuning")  # Delete it to start afresh.


def resumed(name: str, compute: Callable[..., T], *arguments: object) -> T:
    """Return the result of the step with this name, and compute it unless an earlier run did."""
    path = FOLDER / f"{name}.pickle"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(compute(*arguments)))
        unfinished.replace(path)
    return cast(T, pickle.loads(path.read_bytes()))
