"""What tells one game from another in the list of a player's games."""

import hashlib
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from engines.core.game import AnyGame
from engines.core.openings import MAX_PLIES
from engines.core.players import Player
from engines.core.tree import MoveNode
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.tags import Listing, dial_of, known

_MAX_LENGTH = 100_000  # Characters. Of a longer game from elsewhere, only the tags are read.
_MAX_FIELD_LENGTH = 80


class Summary(NamedTuple):
    """One game in a few words or, without `game`, a file that is not one game that can be read."""

    game: str = ""
    players: str = ""
    result: str = ""
    length: int = 0  # In moves, as the game's players count them.
    opening: str = ""
    remark: str = ""  # The event and date, or what kind of file it is.
    table_id: str = ""  # If it is a copy of a table's game, and has not ended there.

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        line, table, tags = game.history.main_line(), game.type.openings, Listing.of(game.tags)
        opening = table.opening_at(line[:MAX_PLIES][-1]) if table and line else None
        moves = sum(not move.is_pass for move in line)
        return cls(
            game.name,
            " - ".join(map(_title, game.players)),
            game.recorded_result,
            (moves + 1) // 2 if game.name == "chess" else moves,
            (known(game.tags, "Opening") or (opening.name if opening else ""))[:_MAX_FIELD_LENGTH],
            ", ".join(filter(None, (tags.event[:_MAX_FIELD_LENGTH], tags.date[:10]))),
            game.table.table_id if game.table and not game.scorecard.is_closed else "",
        )


def summarise(path: Path, encoding: str = "") -> tuple[Summary, AnyGame | None]:
    """Return the summary of a file, and its game if it holds just one."""
    try:
        file = GameFile.open(path, encoding)
        first, *more = islice(file, 2)
        if more:
            return Summary(remark="Several games"), None
        if len(first.raw) > _MAX_LENGTH and "parlour" not in first.raw.lower():
            tags = Listing.of(file.tags(first))
            return Summary("", tags.players[:_MAX_FIELD_LENGTH], remark="A long game"), None
        game = file.load(first)
    except StorageError as error:
        return Summary(remark=f"Unreadable: {error.reason}"), None
    return Summary.of(game), game


def identity_of(game: AnyGame) -> str:
    """Return what all copies of a game share: its id or, until it has one, all that it says."""
    if game.scorecard.id:
        return game.scorecard.id
    tags = sorted((name, known(game.tags, name)) for name in game.tags if known(game.tags, name))
    nodes = [
        (node.ply, isinstance(node, MoveNode) and node.code, node.annotations)
        for node in game.history
    ]
    said = (Summary.of(game), game.history.start.board.text(), tags, nodes)
    return hashlib.sha256(ascii(said).encode()).hexdigest()[:20]


def _title(player: Player) -> str:
    name = player.name[:_MAX_FIELD_LENGTH]
    if dial := dial_of(player):
        return f"{name} {dial:.1f}"
    level = f" {player.strength}" if player.strength else ""
    return name.removesuffix(level) + level  # A name such as "Computer level 3" has it already.
