"""Seeded positions of a few men."""

from engines.chess.board import ChessBoard
from engines.core.board import SetupError


def board_of(men, turn, en_passant="-"):
    """Return the board with these letters by square, or None if it is not playable."""
    ranks = ("".join(men.get(8 * rank + file, "1") for file in range(8)) for rank in range(8))
    text = "/".join(reversed(list(ranks)))
    for gap in range(8, 1, -1):
        text = text.replace("1" * gap, str(gap))
    try:
        return ChessBoard.from_fen(f"{text} {turn} - {en_passant}")
    except SetupError:
        return None


def random_board(random, letters):
    """Return a position with the kings and these men, or with their colours swapped."""
    while True:
        men = "Kk" + random.choice((letters, letters.swapcase()))
        squares = random.sample(range(64), len(men))
        if board := board_of(dict(zip(squares, men, strict=True)), random.choice("wb")):
            return board


def before_en_passant(random):
    """Return a position of two pawns, and a double step that lets the other take en passant."""
    while True:
        file, turn = random.randrange(7), random.choice("wb")
        own, other = random.sample((file, file + 1), 2)
        pawns = {8 + own: "P", 24 + other: "p"} if turn == "w" else {48 + own: "p", 32 + other: "P"}
        kings = random.sample([square for square in range(64) if square not in pawns], 2)
        board = board_of(pawns | dict(zip(kings, "Kk", strict=True)), turn)
        for move in board.legal_moves() if board else ():
            if board.after(move).en_passant is not None:
                return board, move
