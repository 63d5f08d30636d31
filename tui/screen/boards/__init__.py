"""How each game's board looks and answers the cursor. This is the one table of them."""

from typing import Any

from tui.control.view.state import BoardState
from tui.screen.boards.chess import ChessPresenter
from tui.screen.boards.connect_four import ConnectFourPresenter
from tui.screen.boards.othello import OthelloPresenter
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.theme import Theme

PRESENTERS: dict[str, type[BoardPresenter[Any]]] = {
    "connect-four": ConnectFourPresenter,
    "chess": ChessPresenter,
    "othello": OthelloPresenter,
}


def presenter_for(state: BoardState, theme: Theme) -> BoardPresenter[Any]:
    """Return a new presenter for the kind of game that a board belongs to."""
    return PRESENTERS[state.game_type.name](state, theme)
