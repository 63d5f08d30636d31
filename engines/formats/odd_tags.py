"""Tags that a program has set, made fit for a file."""

import copy
import re

from engines.core.game import AnyGame
from engines.formats.tags import ORIGINAL, is_tag_name


def legal_tags(game: AnyGame) -> dict[str, str]:
    """Returns a game's tags as text, under names that a reader accepts. No value is lost."""
    legal: dict[str, str] = {}
    for given, value in game.tags.items():
        name = f"{ORIGINAL}Result" if given == "Result" else str(given)  # The moves decide that.
        if not is_tag_name(name):
            name = re.sub("[^A-Za-z0-9]", "_", name).lstrip("_") or "Tag"
        while name != given and (name in game.tags or name in legal):
            name += "_"
        legal[name] = str(value)
    return legal


def with_legal_tags(game: AnyGame) -> AnyGame:
    """Returns a copy that shares all but its tags with the game."""
    twin = copy.copy(game)
    twin.tags = legal_tags(game)
    return twin
