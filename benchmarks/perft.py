"""Chess perft from our rules, beside python-chess's. Both count the last ply without playing it."""

import time
from functools import partial

import chess

from engines.chess.board import ChessBoard
from engines.core.perft import perft

ROUNDS = 5
POSITIONS = {
    "start": (chess.STARTING_FEN, 4),
    "middlegame": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3),
    "endgame": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5),
    "Chess960": ("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4),
}


def peer_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += peer_perft(board, depth - 1)
        board.pop()
    return leaves


def main() -> None:
    print(f"{'position':<12}{'leaves':>9}{'ours':>9}{'peer':>9}  times as fast")
    for name, (fen, depth) in POSITIONS.items():
        board = ChessBoard.from_fen(fen)
        peer = chess.Board(fen, chess960=board.chess960)
        counters = (partial(perft, board, depth), partial(peer_perft, peer, depth))
        seconds, counts = ([], []), set()
        for _ in range(ROUNDS):
            for times, count in zip(seconds, counters, strict=True):
                started = time.perf_counter()
                counts.add(count())
                times.append(time.perf_counter() - started)
        (leaves,) = counts
        ours, theirs = map(min, seconds)
        print(f"{name:<12}{leaves:>9}{ours:>8.2f}s{theirs:>8.2f}s  {theirs / ours:.2f}")


if __name__ == "__main__":
    main()
