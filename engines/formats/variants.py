"""The names by which other programs call a game, as in PGN's Variant tag."""

import re

from engines.catalog import GAMES
from engines.core.game import AnyGameType
from engines.core.text import quoted
from engines.formats.errors import StorageError

# XOT is Othello whose first eight moves are drawn from a list.
_ALIASES = {
    **dict.fromkeys(("reversi", "xot", "othelloxot", "reversixot", "xotothello"), "othello"),
    "connect4": "connectfour",
}
_STANDARD_CHESS = re.compile(
    "standard|normal|classical|orthodox|(from|custom|setup)position|(odds|handicap|thematic|chess)+"
)
_CHESS960 = re.compile(
    "(chess)?(960|9lx)|fi?sc?herr?andom(chess)?(960)?|frc|freestyle(chess)?|wild(fr|22)"
)


def type_called(name: str) -> AnyGameType | None:
    """Return the game type that a name stands for, if Parlour plays it."""
    if is_standard_chess(name) or is_chess960(name):
        return GAMES["chess"]
    name = _ALIASES.get(squeezed(name), squeezed(name))
    return next((each for each in GAMES.values() if name == squeezed(each.name)), None)


def named_type(tags: dict[str, str]) -> AnyGameType | None:
    """Return the game type that the Variant tag names, or None if there is no such tag."""
    if not squeezed(variant := tags.get("Variant", "")):
        return None
    if game_type := type_called(variant):
        return game_type
    raise StorageError(f"Parlour does not play the variant {quoted(variant)}")


def is_standard_chess(name: str) -> bool:
    """Whether a variant's name means the usual rules of chess, from any position."""
    return bool(_STANDARD_CHESS.fullmatch(squeezed(name)))


def is_chess960(name: str) -> bool:
    """Whether a variant's name is one of those that Chess960 goes by."""
    return bool(_CHESS960.fullmatch(squeezed(name)))


def squeezed(name: str) -> str:
    """Return a name in lower case, with only its letters and digits."""
    return re.sub(r"[\W_]", "", name.lower())
