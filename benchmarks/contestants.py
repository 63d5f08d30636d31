"""Whoever can take a side in a match. `contestant` makes one from its name."""

import json
import os
import shutil
import subprocess
from random import Random

import chess
import chess.engine

from engines.search.computer import DialledPlayer
from engines.search.engine import SearchRequest
from engines.search.kernels import engine_for
from engines.search.levels import Level

NAMES = (
    "level:N, seconds:S, nodes:N, random, two-ply, rhino:OPTIONS, uci:SECONDS:COMMAND, "
    "analyse:SECONDS:COMMAND, earlier:LEVEL:COMMAND"
)


class Contestant:
    def move(self, game, random: Random) -> str:
        raise NotImplementedError

    def close(self):
        pass


class AtLevel(Contestant):
    def __init__(self, level):
        self._player = DialledPlayer(dial=float(level))

    def move(self, game, random):
        return self._player.choose_move(game, seed=random.getrandbits(32))


class FullStrength(Contestant):
    def __init__(self, **limit):
        self._level = Level(**limit)

    def move(self, game, random):
        return engine_for(game).think(SearchRequest(game, self._level, random)).move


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
                return game.type.evaluation.score(board)
            return max(-worth(board.after(move), depth - 1) for move in board.legal_moves())

        board, moves = game.board, list(game.board.legal_moves())
        random.shuffle(moves)
        return board.code(min(moves, key=lambda move: worth(board.after(move), 1)))


class Rhino(Contestant):
    """Debian's gtp-rhino. It is told each position afresh, and never asked to pass."""

    def __init__(self, options):
        command, pipe = [program("gtp-rhino"), *options.split()], subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def move(self, game, random):
        self._ask(f"grhino-setup_board {game.board.text()}")
        return self._ask(f"genmove {game.type.side_names[game.board.turn].lower()}")

    def close(self):
        self._process.communicate("quit\n")

    def _ask(self, command):
        print(command, file=self._process.stdin, flush=True)
        answer = next(filter(str.strip, self._process.stdout))
        assert answer.startswith("="), answer
        return answer[1:].strip()


class Uci(Contestant):
    """Any UCI engine, Parlour's too, with its own defaults and a fixed time for each move."""

    def __init__(self, seconds, command):
        first, *rest = command.split()
        self._engine = chess.engine.SimpleEngine.popen_uci([program(first), *rest], timeout=30)
        self._limit = chess.engine.Limit(time=float(seconds))

    def move(self, game, random):
        board = chess.Board()
        for move in game.history.main_line():
            board.push_uci(move.code)
        return self._engine.play(board, self._limit, game=game).move.uci()

    def close(self):
        self._engine.close()


class Analyse(Contestant):
    """Any installed Parlour, such as an earlier release, by way of its `analyse` command."""

    def __init__(self, option, value, command):
        self._limit, self._command, self._process = (option, value), command, None

    def move(self, game, random):
        self._process = self._process or subprocess.Popen(
            [program(self._command), "analyse", game.name, *self._limit],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        moves = (move.code for move in game.history.main_line())
        print(*moves, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())["move"]

    def close(self):
        if self._process:
            self._process.communicate()


def program(name):
    if path := shutil.which(name, path=f"{os.environ['PATH']}:/usr/games"):
        return path
    raise SystemExit(f"{name} is not installed.")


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
        case "rhino":
            return Rhino(value)
        case "uci":
            return Uci(*value.split(":", 1))
        case "analyse":
            return Analyse("--seconds", *value.split(":", 1))
        case "earlier":
            return Analyse("--level", *value.split(":", 1))
    raise SystemExit(f"{name} is none of {NAMES}.")
