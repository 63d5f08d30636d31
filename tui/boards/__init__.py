"""How each game's board looks and answers the cursor. This is the one table of them."""

from typing import Any

from engines.game import AnyGame
from tui.boards.chess import ChessFace
from tui.boards.connect_four import ConnectFourFace
from tui.boards.face import Face
from tui.boards.othello import OthelloFace
from tui.look import Look

FACES: dict[str, type[Face[Any]]] = {
    "connect-four": ConnectFourFace,
    "chess": ChessFace,
    "othello": OthelloFace,
}


def face_of(game: AnyGame, look: Look) -> Face[Any]:
    return FACES[game.name](game, look)
