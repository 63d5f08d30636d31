"""`parlour uci`."""

import os
import sys
from contextlib import suppress
from importlib.metadata import version

import click

from engines.services.uci.server import Server


@click.command()
def uci() -> None:
    """Be a chess engine, for any program that speaks UCI."""

    def say(text: str) -> None:
        with suppress(OSError):  # If the other end has gone, the input will end too.
            os.write(sys.stdout.fileno(), f"{text}\n".encode())  # One write, from either thread.

    lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
    Server(f"Parlour {version('parlour')}", say).serve(lines)
