"""What a terminal can show, as far as its environment tells."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

TRUECOLOR = 1 << 24

# SSH passes TERM on, but seldom COLORTERM.
_RICH_TERMINALS = re.compile("256|direct|truecolor|kitty|alacritty|foot|wezterm|ghostty|iterm")
_COLOURLESS_TERMINALS = re.compile("^vt[0-9]|-m$|-mono$")
_CONSOLES = re.compile("^linux|^vt[0-9]")  # Their fonts have no pieces, whatever the locale.
# These draw sextants themselves. Other terminals need a font that has them, and few fonts do.
_SEXTANT_TERMINALS = re.compile("kitty|ghostty|^(foot|wezterm|vte|gnome)")


class Capabilities(NamedTuple):
    """The colours and characters that a terminal has, and whether it is behind SSH."""

    colours: int = 256  # Or 0, 16 or TRUECOLOR.
    is_ascii: bool = False
    is_remote: bool = False
    has_sextants: bool = False

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> Self:
        name = environment.get("TERM", "")
        if environment.get("NO_COLOR") or _COLOURLESS_TERMINALS.search(name):
            colours = 0
        elif environment.get("COLORTERM") in ("truecolor", "24bit") and not _CONSOLES.match(name):
            colours = TRUECOLOR
        else:
            colours = 256 if _RICH_TERMINALS.search(name) else 16
        locales = (environment.get(variable) for variable in ("LC_ALL", "LC_CTYPE", "LANG"))
        is_utf8 = re.search("(?i)utf-?8", next(filter(None, locales), ""))
        is_ascii = not is_utf8 or bool(_CONSOLES.match(name))
        is_remote = bool(environment.get("SSH_CONNECTION"))
        return cls(colours, is_ascii, is_remote, bool(_SEXTANT_TERMINALS.search(name)))


def given_environment() -> dict[str, str]:
    """Return the environment as it was before Python, which sets LC_CTYPE in the C locale."""
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        try:
            at_start = os.fsdecode(Path("/proc/self/environ").read_bytes())
        except OSError:
            # With no /proc to ask, a bare UTF-8 is believed: a Mac's terminals set it.
            at_start = "LC_CTYPE=UTF-8" if environment["LC_CTYPE"] == "UTF-8" else ""
        given = re.search("(?:^|\0)LC_CTYPE=([^\0]*)", at_start)
        environment["LC_CTYPE"] = given[1] if given else ""
    return environment


def has_screen() -> bool:
    """Whether there is a terminal that can be drawn on, and typed at."""
    return os.isatty(0) and os.isatty(1) and os.environ.get("TERM", "") not in ("", "dumb")
