"""The repertoires that the player has chosen to drill, as the log of attempts remembers them."""

from pathlib import Path
from typing import NamedTuple

from engines.core.board import Side
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin
from engines.storage.folder import SavesFolder

_SIDES = (None, Side.FIRST, Side.SECOND)  # By an attempt's `place`.


class Choice(NamedTuple):
    """A file, and the side that was given with it, if any."""

    path: Path
    side: Side | None

    def as_attempt(self, game: str, now: int) -> Attempt:
        place = _SIDES.index(self.side)
        return Attempt(now, game, Origin.REPERTOIRE, Mark.CHOSEN, str(self.path), place)


def choices_in(log: AttemptLog, game: str, folder: SavesFolder) -> list[Choice]:
    """Return the last choice of each of a game's files, the latest first."""
    choices: dict[Path, Choice] = {}
    for each in reversed(log.choices):
        if (each.game, each.origin) == (game, Origin.REPERTOIRE) and each.place < len(_SIDES):
            choices.setdefault(Path(each.key), Choice(Path(each.key), _SIDES[each.place]))
    return [choice for path, choice in choices.items() if folder.may_reach(path)]
