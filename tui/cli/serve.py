"""`parlour serve` and `parlour guests`. What needs asyncssh, an extra, is imported late."""

import asyncio
import logging
import sys
import time
from importlib.util import find_spec

import click
from platformdirs import user_data_path

from engines.core.board import SetupError
from engines.core.text import counted
from engines.storage.paths import expanded
from engines.tables.lobby import Lobby
from engines.tables.users import publish_guests
from tui.cli.launch import shared_option
from tui.cli.profile import current_profile
from tui.serve.address import Address
from tui.serve.home import Home
from tui.serve.ownership import become_owner_of

_INSTALL = (
    "Serving needs the extra parlour[serve]. In a clone of Parlour, run make serve, "
    "or else: pip install '.[serve]'"
)

_home_option = shared_option(
    "--home",
    metavar="DIR",
    help="The server's folder. Default: parlour-server in your data folder.",
)


@click.command()
@click.option("--listen", metavar="HOST:PORT", default=str(Address()), show_default=True)
@_home_option
def serve(listen: str) -> None:
    """Let invited guests in by SSH, until it is stopped."""
    _require_asyncssh()
    from tui.serve.door import log
    from tui.serve.server import Server

    try:
        address = Address.parse(listen)
    except SetupError as error:
        raise click.BadParameter(str(error), param_hint="--listen") from None
    home = _home()
    home.make()
    _publish_guests(home)
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H.%M.%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    asyncio.run(Server(home, current_profile().tables).run(address))


@click.group()
@_home_option
def guests() -> None:
    """Invite, list and remove the guests of parlour serve, also while it runs."""


@guests.command()
@click.argument("name")
@_home_option
def invite(name: str) -> None:
    """Print a line for NAME to paste. A second invitation adds a device."""
    _require_asyncssh()
    from tui.serve.keys import host_key

    home = _home_as_its_owner()
    fingerprint = host_key(home).get_fingerprint()
    code = home.register.invite(name.lower())
    _publish_guests(home)
    print(f"Send this line to {name.lower()}. It works once, for 24 hours.")
    print(home.address.command_for(code))
    print(f"The host key's fingerprint is {fingerprint}")


@guests.command("list")
@_home_option
def list_() -> None:
    """Print each guest, with their devices, open invitations, and whether their folder is full."""
    home = _home()
    found = home.register.guests()
    for name, guest in sorted(found.items()):
        invited = [counted(len(guest.invitations), "open invitation")] if guest.invitations else []
        full = ["folder full"] if guest.keys and not home.has_room(name) else []
        print(f"{name}: {', '.join([counted(len(guest.keys), 'device'), *invited, *full])}")
    if not found:
        print("There are no guests. Run: parlour guests invite NAME")


@guests.command()
@click.argument("name")
@_home_option
def remove(name: str) -> None:
    """End the connections of NAME, and let them in no more. Their games are set aside."""
    name = name.lower()
    home = _home_as_its_owner()
    home.register.remove(name)
    home.ring()
    folder = home.set_aside(name)
    _publish_guests(home)
    print(f"Removed {name}. Their games are now in {folder}." if folder else f"Removed {name}.")


def _require_asyncssh() -> None:
    if not find_spec("asyncssh"):
        raise SetupError(_INSTALL)


def _home() -> Home:
    given = click.get_current_context().meta.get("home")
    return Home(expanded(given) if given else user_data_path("parlour-server"))


def _home_as_its_owner() -> Home:
    """Return the home, made or checked. Root goes on as its owner."""
    home = _home()
    become_owner_of(home.path)
    home.make()
    return home


def _publish_guests(home: Home) -> None:
    """List the guests in the folder of tables, so that a host can keep a seat for one."""
    profile = current_profile()
    lobby = Lobby(profile.tables, profile.user, time.time)
    publish_guests(lobby.folder, home.path, sorted(home.register.guests()))
