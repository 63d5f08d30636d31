"""The settings, and what each may be."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engines.core.text import either, quoted
from engines.formats.encoding import code_page_named
from tui.settings.keys import TYPE, USUAL_KEYS, Keymap, Keys, is_assignable

Value = str | bool

CHOICES: dict[str, tuple[Value, ...]] = {
    "theme": ("classic", "slate", "stone", "lines"),
    "pieces": ("auto", "symbols", "sextants", "blocks", "letters"),
    "punctuation": ("auto", True, False),
    "animations": ("auto", True, False),
    "legal_moves": (True, False),
}
NAMES = (*CHOICES, "engine", "encoding", "names")


class SettingError(ValueError):
    """A name or a value that will not do. The message is a clause."""


@dataclass(frozen=True)
class Settings:
    """What a player has chosen. Each `with_` method checks a change, and returns a copy."""

    theme: str = "classic"
    pieces: str = "auto"
    animations: Value = "auto"  # Which is on, except over SSH.
    legal_moves: bool = True
    engine: str = ""  # The command that starts an outside chess engine.
    keys: Mapping[str, Keys] = field(default_factory=dict)
    encoding: str = ""  # The code page of files that are not Unicode.
    punctuation: Value = "auto"  # Which is on where colour is missing or poor.
    names: tuple[str, ...] = ()  # The player's, in other programs' files.

    def with_choice(self, name: str, value: Any) -> Self:
        if name == "engine":
            if not (isinstance(value, str) and value.isprintable()):
                raise SettingError('engine is a command in quotes, such as "stockfish"')
            return replace(self, engine=value.strip())
        if name == "encoding":
            return replace(self, encoding=_checked_encoding(value))
        if name == "names":
            return replace(self, names=_checked_names(value))
        if name not in CHOICES:
            raise SettingError(f"{quoted(name)} is not a setting: try {either(list(NAMES))}")
        if not isinstance(value, Value) or value not in CHOICES[name]:
            raise SettingError(f"{name} may be {either(list(map(json.dumps, CHOICES[name])))}")
        changes: dict[str, Any] = {name: value}
        return replace(self, **changes)

    def with_keys(self, job: str, value: Any) -> Self:
        if job not in USUAL_KEYS:
            raise SettingError(f"{quoted(job)} is not something that a key can do")
        given = value if isinstance(value, list) else [value]
        if not all(isinstance(key, str) for key in given):
            raise SettingError('a key is written in quotes, as in "z" or ["z", "home"]')
        keys = tuple(key if len(key) == 1 else key.lower() for key in given)
        others = {other: held for other, held in self.keys.items() if other != job}
        for key in keys:
            if not (is_assignable(key) or key in USUAL_KEYS[job]):
                raise SettingError(f"{quoted(key)} is not a key that can be given a job")
            if holder := next((other for other, held in others.items() if key in held), None):
                raise SettingError(f"{quoted(key)} is already the key for {holder}")
        changes = others if keys == USUAL_KEYS[job] else others | {job: keys}
        if not Keymap(changes).keys_for(TYPE):
            raise SettingError(
                f"that would leave no key for {TYPE}, which gives the move line every key"
            )
        return replace(self, keys=changes)


def _checked_names(value: Any) -> tuple[str, ...]:
    given = value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) and name.isprintable() for name in given):
        raise SettingError('names is a list of names in quotes, such as ["Ann Lee", "annl"]')
    return tuple(filter(None, map(str.strip, given)))


def _checked_encoding(value: Any) -> str:
    if not isinstance(value, str):
        raise SettingError('encoding is a name in quotes, such as "cp1251"')
    try:
        if name := value.strip():
            code_page_named(name)
    except ValueError as error:
        raise SettingError(str(error)) from None
    return name
