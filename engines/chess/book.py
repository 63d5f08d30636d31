"""The main lines with which the computer opens a game of chess."""

from engines.chess.board import ChessBoard
from engines.core.book import Book

LINES = """
e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3
e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6
e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5 c3 O-O
e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6
e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O
e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6
e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O
e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5
e4 e5 Nc3 Nf6 Bc4 Nc6 d3 Bb4
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6
e4 c5 Nf3 d6 Bb5 Bd7 Bxd7 Qxd7
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5 Ndb5 d6
e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7
e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7
e4 c5 c3 Nf6 e5 Nd5 d4 cxd4
e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 f4 c5
e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3 bxc3
e4 e6 d4 d5 Nd2 c5 exd5 Qxd5
e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3
e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2
e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6
e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6
e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7
d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O
d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6
d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5
d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7
d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5
d4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6
d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5
d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O a3 Bxc3 Qxc3
d4 Nf6 c4 e6 Nf3 b6 g3 Ba6 b3
d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O
d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O
d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7
d4 Nf6 Nf3 e6 Bf4 d5 e3 c5
c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5
c4 c5 Nf3 Nf6 Nc3 Nc6 g3 g6
c4 Nf6 Nc3 e6 Nf3 d5 d4 Be7
c4 e6 Nf3 d5 g3 Nf6 Bg2 Be7
Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4
Nf3 d5 d4 Nf6 c4 e6 Nc3 Be7
Nf3 Nf6 c4 g6 g3 Bg7 Bg2 O-O
Nf3 c5 c4 Nc6 Nc3 g6
"""

BOOK = Book(ChessBoard.from_fen, LINES)
