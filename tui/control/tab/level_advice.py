"""Noticing that a level does not suit the player."""

from engines.core.game import AnyGame
from engines.progress.results import AUTO, result_of
from engines.storage.folder import SavesFolder

_LENGTH = 3
_KINDS = {1: "wins", 0: "losses"}


def advice_after(folder: SavesFolder, game: AnyGame) -> str:
    """Note a game that has just ended. Returns advice after three wins or losses, only once."""
    memory, result, key = folder.memory.recall(), result_of(game), f"streak-{game.name}"
    if memory.get("knows-auto") or not (result and result.level):
        return ""
    if result.level.startswith(AUTO):
        folder.memory.remember(**{"knows-auto": True})
        return ""
    earlier = memory.get(key)
    scores = {**(earlier if isinstance(earlier, dict) else {}), result.id: result.score}
    scores = dict(list(scores.items())[-_LENGTH:])
    is_streak = result.score in _KINDS and list(scores.values()) == [result.score] * _LENGTH
    folder.memory.remember(**{key: scores, "knows-auto": is_streak})
    if not is_streak:
        return ""
    return f"Three {_KINDS[int(result.score)]} running. For even games, type level auto."
