"""Ways to make and compare games."""

import io

from engines import InvalidMove, new_game
from engines.history import EndCommand, MoveCommand
from engines.storage.gamefile import GameFile

FOOLS_MATE = "f3 e5 g4 Qh4"
OTHELLO_WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
OTHELLO_TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"  # Then Black must pass.


def play(game, moves):
    for move in moves.split():
        result = game.attempt(move)
        assert not isinstance(result, InvalidMove), (move, result)
    return game


def played(name, moves="", *players, **setup):
    return play(new_game(name, *players, **setup), moves)


def line(game):
    return " ".join(move.notation for move in game.history.main_line())


def tree(game):
    """Every command with its path of choices from the start, and all that is noted on it."""
    paths = {None: ()}
    for step in game.history:
        paths[step] = (*paths[step.parent], step.siblings.index(step))
    return {
        paths[step]: (what(step), step.comment, step.preface, step.nags) for step in game.history
    }


def what(command):
    if isinstance(command, MoveCommand):
        return command.code
    return command.outcome if isinstance(command, EndCommand) else command.board.text()


def state(game):
    """All that a save must keep, tags aside."""
    view = [step.siblings.index(step) for step in game.history.current.lineage()]
    clock = game.clock and (game.clock.control, game.clock.spent(game.history.end))
    return game.name, tree(game), view, game.players, game.is_record, game.earlier_points, clock


def read_all(data, name="test"):
    file = GameFile(io.BytesIO(data.encode() if isinstance(data, str) else data), name)
    return [file.load(entry) for entry in file]


def read(data, name="test"):
    (game,) = read_all(data, name)
    return game


def their_tree(node):
    """A python-chess game as the moves of `tree`."""
    moves, pending = {}, [((0,), node)]
    while pending:
        path, node = pending.pop()
        for place, child in enumerate(node.variations):
            moves[(*path, place)] = child.move.uci()
            pending.append(((*path, place), child))
    return moves


def move_tree(game):
    return {path: what for path, (what, *_) in tree(game).items() if path[1:] and type(what) is str}
