"""Finds the best engine that this installation and this processor can run."""

import os
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from engines.core.board import Size
from engines.core.game import AnyGame
from engines.search.engine import Engine

_PROCESSOR = "engines.search.processor"  # Compiled too, so it may be missing.
ADVICE = (
    "The computer is not at full strength: install a C compiler and Python's headers, "
    "then install Parlour again."
)


def load_core(package: str, name: str = "core") -> ModuleType:
    """Import a kernel's compiled module: the AVX2 build if it can run, else the portable one."""
    has_avx2 = import_module(_PROCESSOR).has_avx2
    vector = f"{package}.{name}_avx2"
    is_usable = has_avx2() and find_spec(vector) and not os.environ.get("PARLOUR_PORTABLE")
    return import_module(vector if is_usable else f"{package}.{name}")


def is_missing(game: AnyGame) -> bool:
    """Whether a game should have a kernel, and this installation has not compiled it."""
    if not game.type.evaluation.has_kernel(game.board.size):
        return False
    return not all(map(find_spec, (_PROCESSOR, f"{game.type.evaluation.kernel_package}.core")))


def engine_for(game: AnyGame, level: int | None = None) -> Engine:
    """Return the engine that plays a level or, with none given, the strongest."""
    evaluation, size = game.type.evaluation, game.board.size
    if (level is None or level >= evaluation.first_compiled_level) and evaluation.has_kernel(size):
        with suppress(ImportError):
            return _kernel(evaluation.kernel_package, size)
    return Engine(size)


@lru_cache(maxsize=1)  # A kernel's table is large, so only one kernel is kept.
def _kernel(package: str, size: Size) -> Engine:
    engine: Engine = import_module(f"{package}.engine").KernelEngine(size)
    return engine
