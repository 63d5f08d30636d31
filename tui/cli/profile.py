"""Reading who the player is, and their folders, from the process and the options."""

import os
from pathlib import Path

import click

from engines.storage.paths import expanded
from engines.tables.users import User
from tui.control.profile import Profile

# It is sticky, root's and kept through a restart. In a folder of our own making, whoever made it
# could remove the others' files.
USUAL_TABLES = Path("/var/tmp")


def current_profile() -> Profile:
    """Return the profile of whoever runs this process."""
    from platformdirs import user_data_path  # The commands without a screen start sooner so.

    context = click.get_current_context(silent=True)
    saves = (context and context.meta.get("saves")) or os.environ.get("PARLOUR_SAVES")
    tables = os.environ.get("PARLOUR_TABLES")
    return Profile(
        user=User(os.geteuid()),
        saves=expanded(saves).absolute() if saves else user_data_path("parlour"),
        settings_file=settings_file(),
        tables=expanded(tables).absolute() if tables else USUAL_TABLES,
        cache=cache_folder(),
        rescue=Path(os.environ.get("TMPDIR") or "/tmp"),
    )


def settings_file() -> Path:
    from platformdirs import user_config_path

    return user_config_path("parlour") / "settings.toml"


def cache_folder() -> Path:
    """Return where the explorer keeps its indexes."""
    from platformdirs import user_cache_path

    return user_cache_path("parlour") / "explorer"
