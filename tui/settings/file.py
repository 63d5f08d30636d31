"""The settings file. It is read a statement at a time, so that a bad line spoils no other."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from engines.core.text import printable
from engines.formats.encoding import decode
from engines.formats.errors import StorageError, from_system
from engines.storage.guard import guarded
from engines.storage.paths import make_folder
from tui.settings.keys import TYPE, USUAL_KEYS
from tui.settings.values import CHOICES, NAMES, SettingError, Settings

_KEYS = "keys"
_MAX_FILE_LENGTH = 1 << 16
_MAX_STATEMENT_LENGTH = 200  # Lines, for a list that is spread over several.


class _Statement(NamedTuple):
    lines: range
    path: tuple[str, ...] = ()  # The table, if any, and the name.
    value: Any = None
    fault: str = ""  # Why it is not TOML.


def read(path: Path) -> tuple[Settings, list[str]]:
    """Return the settings that the good lines give, and a warning for each of the others."""
    settings, faults = Settings(), []
    try:
        statements = list(_statements(_lines(path)))
    except StorageError as error:
        return settings, [str(error)]
    # The move line gets its key first, so that any other line may take the old one.
    for statement in sorted(statements, key=lambda each: each.path != (_KEYS, TYPE)):
        try:
            settings = _applied(statement, settings)
        except SettingError as error:
            faults.append(StorageError(str(error), file=path.name, line=statement.lines.start + 1))
    return settings, [str(fault) for fault in sorted(faults, key=lambda fault: fault.line)]


def write(path: Path, old: Settings, new: Settings) -> None:
    """Change the settings that differ. Comments stay, and a line that is not TOML becomes one."""
    make_folder(path.parent)
    with guarded(path) as file:
        file.write(_changed(path, old, new).encode())


def _changed(path: Path, old: Settings, new: Settings) -> str:
    import tomlkit  # Slow to import, and seldom needed.

    lines = _lines(path)
    for statement in list(_statements(lines)):
        if statement.fault:
            for place in statement.lines:
                lines[place] = f"# {printable(lines[place])}"
    try:
        document = tomlkit.parse("".join(f"{line}\n" for line in lines))
    except tomlkit.exceptions.TOMLKitError as error:
        raise StorageError(f"mend this by hand first: {error}", file=path.name) from None
    for name in NAMES:
        if getattr(old, name) != (value := getattr(new, name)):
            document[name] = value
    for job in sorted({*old.keys, *new.keys}):
        if old.keys.get(job) != new.keys.get(job):
            if not isinstance(keys := document.get(_KEYS), dict):
                keys = document[_KEYS] = tomlkit.table()
            keys[job] = list(new.keys.get(job, USUAL_KEYS[job]))
    return tomlkit.dumps(document)


def _lines(path: Path) -> list[str]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in a closed folder.
        return []
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_LENGTH + 1)
    except OSError as error:
        raise from_system(error, str(path)) from None
    if len(data) > _MAX_FILE_LENGTH:
        raise StorageError("a settings file is limited to 64 KB", file=path.name)
    return [line.decode("utf-8") for line in decode(data.decode("latin-1")).encode().splitlines()]


def _statements(lines: list[str]) -> Iterator[_Statement]:
    table: tuple[str, ...] = ()
    first_lines: dict[tuple[str, ...], int] = {}
    start = 0
    while start < len(lines):
        span, parsed = _parsed(lines, start)
        start = span.stop
        if parsed is None:
            yield _Statement(span, fault='this should read like theme = "slate"')
        elif lines[span.start].lstrip().startswith("["):
            table = tuple(parsed)
            if (first := first_lines.setdefault(table, span.start)) != span.start:
                yield _Statement(span, fault=f"line {first + 1} begins this table already")
        else:
            for path, value in _leaves(table, parsed):
                first = first_lines.setdefault(path, span.start)
                fault = "" if first == span.start else f"line {first + 1} sets this already"
                yield _Statement(span, path, value, fault)


def _leaves(path: tuple[str, ...], value: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yield each value within nested tables, with the names that lead to it."""
    if not isinstance(value, dict) or len(path) > 2:
        yield path, value
        return
    for name, inner in value.items():
        yield from _leaves((*path, name), inner)


def _parsed(lines: list[str], start: int) -> tuple[range, dict[str, Any] | None]:
    """Return the lines of the statement at `start`, and what it sets or None if it is not TOML."""
    is_list = "[" in lines[start].partition("=")[2]
    later = enumerate(lines[start + 1 : start + _MAX_STATEMENT_LENGTH], start + 2)
    closings = (end for end, line in later if "]" in line) if is_list else ()
    for end in (start + 1, *islice(closings, 5)):  # A name in the list may hold a bracket too.
        with suppress(ValueError, RecursionError):
            return range(start, end), tomllib.loads("\n".join(lines[start:end]))
    return range(start, start + 1), None


def _applied(statement: _Statement, settings: Settings) -> Settings:
    if statement.fault:
        raise SettingError(statement.fault)
    match statement.path:
        case (name,):
            return settings.with_choice(name, statement.value)
        case ("keys", name) if _is_setting(name, statement.value):
            raise SettingError(f"{name} belongs above the [{_KEYS}] line")
        case ("keys", job):
            return settings.with_keys(job, statement.value)
        case _:
            raise SettingError(f"the only table is [{_KEYS}]")


def _is_setting(name: str, value: Any) -> bool:
    """Whether a line under `[keys]` is a misplaced setting. `theme` is also the name of a job."""
    return name in NAMES and (name not in USUAL_KEYS or value in CHOICES[name])
