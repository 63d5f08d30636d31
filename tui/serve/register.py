"""Who may come in: each guest's keys, and the invitations that are still open."""

import codecs
import hashlib
import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from engines.core.board import SetupError
from engines.core.text import quoted
from engines.formats.errors import StorageError, from_system
from engines.formats.json import json_save
from engines.locks import wait_for_lock
from engines.storage.atomic import atomic_write
from engines.tables.users import GUEST_NAME

VERSION = 1
CODE_LIFE = 24 * 3600  # Seconds.
_CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # None is easily mistaken for another.
_CODE_LENGTH = 20  # That is 100 bits, and longer than any name.
# It is loaded now, since root may later act as a user who cannot read root's Python.
_ENCODING = codecs.lookup("utf-8-sig").name
_PATIENCE = 2.0  # Seconds to wait for whoever else is changing the file.


@dataclass
class Guest:
    """One guest's ways in."""

    keys: list[str] = field(default_factory=list)  # Public keys, as OpenSSH writes them.
    invitations: dict[str, float] = field(default_factory=dict)  # A code's digest, and its expiry.


class Register:
    """The file of guests. It is read afresh for each question, so a change counts at once."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def guests(self) -> dict[str, Guest]:
        """Return the guests by name, without expired invitations. Raises `StorageError`."""
        try:
            return _parsed(self._path.read_text(_ENCODING, "replace"))
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise from_system(error, str(self._path)) from None
        except StorageError as error:
            error.file = str(self._path)
            raise

    def invite(self, name: str) -> str:
        """Open an invitation, and return its code. Only a digest of that is kept."""
        if not re.fullmatch(GUEST_NAME, name):
            rule = "up to 16 letters from a to z, digits, - and _, with a letter first"
            raise SetupError(f"{quoted(name)} will not do as a guest's name: use {rule}.")
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        with self._changing() as guests:
            guest = guests.setdefault(name, Guest())
            guest.invitations[_digest(code)] = round(time.time()) + CODE_LIFE
        return code

    def remove(self, name: str) -> None:
        with self._changing() as guests:
            if guests.pop(name, None) is None:
                raise SetupError(f"There is no guest {quoted(name)}.")

    def guest_for(self, login: str, key: str) -> str | None:
        """Return who a login and a key would be let in as, if anyone. Nothing is spent."""
        return _guest_for(self.guests(), login, key)

    def admit(self, login: str, key: str) -> str | None:
        """Return the guest whose key has been proved. A code is spent, and the key is enrolled."""
        if not is_code(login):
            return self.guest_for(login, key)
        with self._changing() as guests:
            if name := _guest_for(guests, login, key):
                guest = guests[name]
                del guest.invitations[_digest(login)]
                guest.keys = list(dict.fromkeys([*guest.keys, key]))
        return name

    @contextmanager
    def _changing(self) -> Iterator[dict[str, Guest]]:
        try:
            # The folder itself is locked. A file for that could be left in another user's name.
            lock = os.open(self._path.parent, os.O_RDONLY)
        except OSError as error:
            raise from_system(error, str(self._path.parent)) from None
        with ExitStack() as cleanup:
            cleanup.callback(os.close, lock)
            if not wait_for_lock(lock, time.monotonic() + _PATIENCE):
                raise StorageError("another program is writing it: try again", file=self._path.name)
            guests = self.guests()
            yield guests
            entries = {name: asdict(guest) for name, guest in guests.items()}
            with atomic_write(self._path) as file:
                file.write(json.dumps({"version": VERSION, "guests": entries}, indent=1).encode())


def is_code(login: str) -> bool:
    """Whether a login is meant as an invitation's code, and not as a name."""
    return len(login) == _CODE_LENGTH


def _guest_for(guests: dict[str, Guest], login: str, key: str) -> str | None:
    if is_code(login):
        return next((name for name in guests if _digest(login) in guests[name].invitations), None)
    name = login.lower()
    return name if name in guests and key in guests[name].keys else None


def _digest(code: str) -> str:
    return hashlib.sha256(code.lower().encode(errors="replace")).hexdigest()


def _parsed(text: str) -> dict[str, Guest]:
    document = json_save.parse(text)
    if (version := json_save.field(document, "version", int)) != VERSION:
        raise StorageError(f"this is format version {version}, which this Parlour cannot read")
    entries = json_save.field(document, "guests", dict)
    guests = {}
    for name in entries:
        entry = json_save.field(entries, name, dict)
        if not re.fullmatch(GUEST_NAME, name):
            raise StorageError(f"{quoted(name)} is not a guest's name")
        expiries = json_save.field(entry, "invitations", dict)
        invitations: dict[str, float] = {
            digest: expiry
            for digest in expiries
            if (expiry := json_save.field(expiries, digest, int)) > time.time()
        }
        guests[name] = Guest(list(map(str, json_save.field(entry, "keys", list))), invitations)
    return guests
