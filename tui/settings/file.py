"""The settings file. It is read a statement at a time, so that a bad line spoils no other."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from engines.storage.errors import StorageError, from_system
from engines.storage.folder import make_folder
from engines.storage.source import decode
from engines.storage.writing import replacing
from tui.keys import TYPE
from tui.settings.values import CHOICES, SettingError, Settings

_KEYS = "keys"
_LONGEST_FILE = 1 << 16
_LONGEST_STATEMENT = 20  # Lines, for a list that is spread over several.
_HEADER = re.compile(r"\s*\[\s*([^\[\]]*?)\s*\]\s*(?:#.*)?")


class _Statement(NamedTuple):
    lines: range
    path: tuple[str, ...]  # The table, if any, and the name. Empty if it is not TOML.
    value: Any = None


def usual_path() -> Path:
    from platformdirs import user_config_path

    return user_config_path("parlour") / "settings.toml"


def read(path: Path) -> tuple[Settings, list[str]]:
    """The settings that the good lines give, and a warning for each of the others."""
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
    """Change the lines of the settings that differ. Comments, and all other lines, stay."""
    lines = _lines(path)
    for name in CHOICES:
        if getattr(old, name) != (value := getattr(new, name)):
            _set(lines, (name,), _as_toml(value))
    for job in sorted({*old.keys, *new.keys}):
        if old.keys.get(job) != (keys := new.keys.get(job)):
            _set(lines, (_KEYS, job), "" if keys is None else _as_toml(keys))
    make_folder(path.parent)
    with replacing(path) as file:
        file.write("".join(f"{line}\n" for line in lines).encode())


def _lines(path: Path) -> list[str]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in a closed folder.
        return []
    try:
        with path.open("rb") as file:
            data = file.read(_LONGEST_FILE + 1)
    except OSError as error:
        raise from_system(error, str(path)) from None
    if len(data) > _LONGEST_FILE:
        raise StorageError("a settings file is limited to 64 KB", file=path.name)
    return [line.decode("utf-8") for line in decode(data.decode("latin-1")).encode().splitlines()]


def _statements(lines: list[str]) -> Iterator[_Statement]:
    table: tuple[str, ...] = ()
    start = 0
    while start < len(lines):
        span, parsed = _parsed(lines, start)
        start = span.stop
        if (header := _table_of(lines[span.start])) is not None:
            table = (header,)
        elif parsed is None:
            yield _Statement(span, ())
        else:
            for name, value in parsed.items():
                inner = value.items() if isinstance(value, dict) else ()
                yield from (_Statement(span, (*table, name, key), item) for key, item in inner)
                if not isinstance(value, dict):
                    yield _Statement(span, (*table, name), value)


def _parsed(lines: list[str], start: int) -> tuple[range, dict[str, Any] | None]:
    most = _LONGEST_STATEMENT if "[" in lines[start].partition("=")[2] else 1
    for end in range(start + 1, start + most + 1):
        with suppress(ValueError, RecursionError):
            return range(start, end), tomllib.loads("\n".join(lines[start:end]))
    return range(start, start + 1), None


def _applied(statement: _Statement, settings: Settings) -> Settings:
    match statement.path:
        case ():
            raise SettingError('this should read like theme = "slate"')
        case (name,):
            return settings.with_choice(name, statement.value)
        case ("keys", name) if name in CHOICES:
            raise SettingError(f"{name} belongs above the [{_KEYS}] line")
        case ("keys", job):
            return settings.with_keys(job, statement.value)
        case _:
            raise SettingError(f"the only table is [{_KEYS}]")


def _set(lines: list[str], path: tuple[str, ...], value: str) -> None:
    """Give a setting a value, or with an empty one, take it out."""
    headers = [place for place, line in enumerate(lines) if _HEADER.fullmatch(line)]
    top = headers[0] if headers else len(lines)
    statements = list(_statements(lines))
    own = [each.lines for each in statements if each.path == path]
    # Keys may also stand above the tables, as `keys.undo = "z"` or `keys = { undo = "z" }`.
    kin = [each.lines for each in statements if each.path[:1] == path[:1] and each.lines[0] < top]
    for span in reversed(own or kin[-1:]):
        values = {each.path: _as_toml(each.value) for each in statements if each.lines == span}
        lines[span.start : span.stop] = [
            f"{'.'.join(name) if span.start < top else name[-1]} = {text}"
            for name, text in (values | {path: value}).items()
            if text
        ]
    if own or kin or not value:
        return
    if len(path) == 1:
        while top and not lines[top - 1].strip():
            top -= 1
        lines.insert(top, f"{path[0]} = {value}")
    elif tables := [place for place in headers if _table_of(lines[place]) == _KEYS]:
        lines.insert(tables[0] + 1, f"{path[1]} = {value}")
    else:
        lines += [*([""] if lines else []), f"[{_KEYS}]", f"{path[1]} = {value}"]


def _table_of(line: str) -> str | None:
    header = _HEADER.fullmatch(line)
    return header and header[1].strip("\"'")


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
