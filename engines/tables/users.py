"""Who sits at a table: a login of this host, or a guest whom a login vouches for."""

import os
import pwd
import re
from contextlib import closing, suppress
from functools import cache
from hashlib import blake2s
from pathlib import Path
from typing import NamedTuple

from engines.core.board import SetupError
from engines.core.text import one_line, quoted
from engines.formats.errors import StorageError
from engines.tables.files import Reader, Writer

GUEST_NAME = "[a-z][a-z0-9_-]{0,15}"
_GUEST_LIST = "parlour-guests."  # Such a file names the guests of whoever owns it, a line each.
_LONGEST_OWN_NAME = 24

Signature = dict[str, object]  # What a log's first line says of its writer.


class User(NamedTuple):
    """The owner of a log and, if it was written for a guest of theirs, that guest's name."""

    uid: int
    guest: str = ""

    def name_for(self, reader: "User") -> str:
        """Return the name that someone sees. `ben@ann` keeps a guest from passing for another."""
        if not self.guest:
            return login_name(self.uid)
        is_plain = reader.uid == self.uid and _login_id(self.guest) is None
        return self.guest if is_plain else f"{self.guest}@{login_name(self.uid)}"

    def signature(self, own_name: str) -> Signature:
        """Return which guest this is, if any, and what they call themselves."""
        fields = {"guest": self.guest, "name": own_name_in({"name": own_name})}
        return {key: value for key, value in fields.items() if value}


@cache
def login_name(uid: int) -> str:
    try:
        return one_line(pwd.getpwuid(uid).pw_name)
    except (KeyError, OverflowError):
        return f"user {uid}"


def guest_in(name: object) -> str:
    """Return a guest's name from a log, where anything may stand, or "" if it gives none."""
    return "" if name is None else str(name) if re.fullmatch(GUEST_NAME, str(name)) else "unknown"


def own_name_in(signature: Signature) -> str:
    """Return the name that a log's writer goes by. Anything may stand there."""
    name = signature.get("name")
    return one_line(name)[:_LONGEST_OWN_NAME].strip() if isinstance(name, str) else ""


def user_named(name: str, asker: User, folder: Path) -> User:
    """Return the login with a name, or else the guest. Raises `SetupError` if there is neither."""
    if (uid := _login_id(name)) is not None:
        return User(uid)
    guest, _, login = name.partition("@")
    fitting = {each for each in _guests_in(folder) if each.guest == guest.lower()}
    if login:
        fitting = {each for each in fitting if each.uid == _login_id(login)}
    fitting = {each for each in fitting if each.uid == asker.uid} or fitting
    if len(fitting) > 1:
        example = min(fitting).name_for(asker)
        raise SetupError(f"Several guests are called {quoted(name)}. Write it like {example}.")
    if not fitting:
        raise SetupError(f"There is no user {quoted(name)} on this host.")
    return fitting.pop()


def publish_guests(folder: Path, home: Path, names: list[str]) -> None:
    """List the guests of one server, so that others can keep a seat for them by name."""
    server = blake2s(os.fsencode(home.resolve()), digest_size=6).hexdigest()
    for old in folder.glob(f"{_GUEST_LIST}{server}-*"):
        with suppress(OSError):  # Only our own can be removed.
            old.unlink()
    path = folder / f"{_GUEST_LIST}{server}-{os.urandom(4).hex()}"  # Nobody can take it first.
    if names and (writer := Writer.create(path, "\n".join(names).encode())):
        writer.close()


def _guests_in(folder: Path) -> set[User]:
    guests = set()
    for path in folder.glob(f"{_GUEST_LIST}*"):
        with suppress(StorageError), closing(Reader(path)) as file:
            names = (line.decode(errors="replace") for line in file.new_lines())
            guests |= {User(file.owner, name) for name in names if name == guest_in(name)}
    return guests


def _login_id(name: str) -> int | None:
    try:
        return pwd.getpwnam(name).pw_uid
    except (KeyError, ValueError):
        return None
