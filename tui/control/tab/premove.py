"""A move that is entered on the other side's turn."""

from typing import Any, NamedTuple, Self

from engines.core.board import MoveError
from engines.core.game import AnyGame
from engines.core.tree import GameNode, MoveNode
from engines.formats.continuation import split_mark
from tui.control.actions import RefusedError
from tui.control.view.state import PlannedMove


class Premove(NamedTuple):
    """Holds a move as it was typed, since the reply decides what that means."""

    text: str
    name: str  # As it stands in a sentence.
    held_at: GameNode[Any]
    plan: PlannedMove

    @classmethod
    def of(cls, game: AnyGame, text: str) -> Self:
        """Hold a move, or raise `RefusedError` if no reply would make it legal."""
        board, reason = game.board, ""
        for after in map(board.after, board.legal_moves()):
            try:
                move = after.parse(split_mark(text)[0])
            except MoveError as error:
                reason = reason or str(error)
                continue
            name = game.type.wording.move_name(MoveNode(GameNode(after), move))
            return cls(text, name, game.history.current, PlannedMove(after, move))
        raise RefusedError(reason)

    def is_on_line_of(self, game: AnyGame) -> bool:
        """Whether the game has stayed where the move was held, or gone on from there."""
        return self.held_at in game.history.current.ancestors()
