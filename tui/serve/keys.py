"""The server's own key, by which guests know that they have reached the right host."""

import os

import asyncssh

from engines.formats.errors import StorageError, from_system
from engines.storage.atomic import atomic_write
from tui.serve.home import Home


def host_key(home: Home) -> asyncssh.SSHKey:
    """Return the key, which is made the first time that it is wanted."""
    path = home.host_key
    if not path.exists():
        try:
            with atomic_write(path, is_new=True) as file:
                os.fchmod(file.fileno(), 0o600)
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        except StorageError:
            if not path.exists():  # Else another command has just made one.
                raise
    try:
        return asyncssh.read_private_key(path)
    except asyncssh.KeyImportError:
        raise StorageError("this is not a private key", file=str(path)) from None
    except OSError as error:
        raise from_system(error, str(path)) from None


def as_text(key: asyncssh.SSHKey) -> str:
    """Return a public key as the register keeps it: its kind and its data, with no comment."""
    return " ".join(key.export_public_key().decode(errors="replace").split()[:2])
