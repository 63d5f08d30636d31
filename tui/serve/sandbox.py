"""The limits that the kernel puts on a guest's process, in case Parlour's own checks fail."""

import resource
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import engines
import tui
from engines.storage.confined import MAX_MEGABYTES
from tui.serve import landlock
from tui.serve.landlock import Access, Rule

MAX_MEMORY = 1 << 30  # Bytes of address space, for the app and again for its worker.

_READ = Access.READ_FILE | Access.READ_DIR
_RUN = _READ | Access.EXECUTE
_WRITE = _READ | Access.WRITE_FILE | Access.TRUNCATE | Access.MAKE_FILE | Access.REMOVE_FILE
_ARRANGE = _WRITE | Access.MAKE_DIR | Access.REMOVE_DIR | Access.MOVE

_LIBRARIES = ("/usr", "/lib", "/lib64", "/nix/store")
_SYSTEM_FILES = (
    *("/etc/passwd", "/etc/group", "/etc/nsswitch.conf"),  # For the names at a table.
    *("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/proc/self"),
)


def enclose(home: Path, folder: Path, tables: Path) -> None:
    """Confine this process to a guest's folder and the tables. Call it before any thread starts."""
    _limit(resource.RLIMIT_FSIZE, MAX_MEGABYTES << 20)
    if sys.platform == "linux":  # macOS does not enforce it.
        _limit(resource.RLIMIT_AS, MAX_MEMORY)
    if landlock.version():
        landlock.restrict_to(_rules(home.resolve(), folder, tables))


def weakness(home: Path, tables: Path) -> str:
    """Return why the kernel cannot keep guests out of a server's folder, or "" if it can."""
    if not landlock.version():
        return "This system has no Landlock"
    if home.resolve().is_relative_to(tables.resolve()):
        return f"The server's folder is inside that of the tables, {tables}"
    return ""


def _limit(kind: int, most: int) -> None:
    present, _ = resource.getrlimit(kind)
    if present != resource.RLIM_INFINITY:
        most = min(most, present)
    resource.setrlimit(kind, (most, most))


def _rules(home: Path, folder: Path, tables: Path) -> Iterator[Rule]:
    yield folder, _ARRANGE
    yield tables, _WRITE
    yield Path("/dev/null"), _WRITE
    for name in _SYSTEM_FILES:
        yield Path(name), _READ
    python = (sys.prefix, sys.base_prefix, *sys.path, *engines.__path__, *tui.__path__)
    for name in {*_LIBRARIES, *python}:
        yield from _code_in(Path(name).resolve(), home)


def _code_in(path: Path, home: Path) -> Iterator[Rule]:
    """Allow a folder of code to be run. A rule has no exceptions, so it is split around `home`."""
    if not home.is_relative_to(path):
        yield path, _RUN
    elif path != home:
        yield path, Access.READ_DIR  # Python lists a folder in order to import from it.
        with suppress(OSError):
            for child in path.iterdir():
                if not child.is_symlink():
                    yield from _code_in(child, home)
