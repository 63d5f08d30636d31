"""Whoever can take a side in a match. `contestant` makes one from its name."""

from random import Random

from engines import AIPlayer
from engines.search.engine import Request
from engines.search.kernels import engine_for
from engines.search.levels import Level

NAMES = "level:N, seconds:S, nodes:N, random, two-ply"


class Contestant:
    def move(self, game, random: Random) -> str:
        raise NotImplementedError

    def close(self):
        pass


class AtLevel(Contestant):
    def __init__(self, level):
        self._player = AIPlayer(level=int(level))

    def move(self, game, random):
        return self._player.choose_move(game, seed=random.getrandbits(32))


class FullStrength(Contestant):
    def __init__(self, **limit):
        self._level = Level(**limit)

    def move(self, game, random):
        return engine_for(game).think(Request(game, self._level, random)).move


class RandomMover(Contestant):
    def move(self, game, random):
        return random.choice(game.legal_moves())


class TwoPly(Contestant):
    """Plain minimax over its move and the reply, with the game's own evaluation."""

    def move(self, game, random):
        def worth(board, depth):
            if outcome := board.outcome():
                sign = {None: 0, board.turn: 1}.get(outcome.winner, -1)
                return sign * (1_000_000 + depth)
            if depth == 0:
                return game.evaluation.score(board)
            return max(-worth(board.after(move), depth - 1) for move in board.legal_moves())

        board, moves = game.board, list(game.board.legal_moves())
        random.shuffle(moves)
        return board.code(min(moves, key=lambda move: worth(board.after(move), 1)))


def contestant(name: str) -> Contestant:
    kind, _, value = name.partition(":")
    match kind:
        case "level":
            return AtLevel(value)
        case "seconds" | "nodes":
            return FullStrength(**{kind: float(value)})
        case "random":
            return RandomMover()
        case "two-ply":
            return TwoPly()
    raise SystemExit(f"{name} is none of {NAMES}.")
