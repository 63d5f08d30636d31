"""Ways to make and compare games."""

import io

from engines import InvalidMove, new_game
from engines.core.annotations import Annotations
from engines.core.board import Outcome
from engines.core.commands import AddNode, Annotate, DeleteLine, PromoteLine
from engines.core.tree import EndNode, MoveNode
from engines.formats import comments
from engines.formats.gamefile import GameFile

FOOLS_MATE = "f3 e5 g4 Qh4"
OTHELLO_WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
OTHELLO_TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"  # Then Black must pass.
ANNOTATED = """\
[Event "Club \\"B\\" night"]
[Site "?"]
[Date "2024.03.09"]
[Round "?"]
[White "Ann"]
[Black "Ben"]
[Result "1-0"]
[ECO "C20"]

{ Before. } 1. e4 $1 { [%clk 0:09:58] } 1... e5 ( { Sharper: } 1... c5 2. Nf3 (
2. c3 ) 2... d6 ) ( 1... e6 ) 2. Nf3 1-0
"""
SCHOLARS_MATE = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"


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
    """Every node with its path of choices from the start, and all that is noted on it."""
    paths = {None: ()}
    for node in game.history:
        paths[node] = (*paths[node.parent], node.siblings.index(node))
    return {paths[node]: (what(node), noted(node)) for node in game.history}


def noted(node):
    """The annotations, with the comments as a file holds them: other programs' markup included."""
    notes = node.annotations
    return notes._replace(
        source_comment=comments.write(notes), source_preface=comments.write_preface(notes)
    )


def what(node):
    if isinstance(node, MoveNode):
        return node.code
    return node.outcome if isinstance(node, EndNode) else node.board.text()


def state(game):
    """All that a save must keep, tags aside."""
    view = [node.siblings.index(node) for node in game.history.current.ancestors()]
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


def random_game(name, plies, random):
    """One that is still going after so many plies."""
    while True:
        game = new_game(name)
        while not game.outcome and game.history.current.ply < plies:
            game.attempt(random.choice(game.legal_moves()))
        if not game.outcome:
            return game


def random_command(game, random):
    """Any command that makes sense for the game's tree as it stands."""
    node = random.choice(list(game.history))
    choices = [Annotate(node, Annotations(comment=str(random.random()))), PromoteLine(node)]
    if node.parent:
        choices.append(DeleteLine(node))
    if not isinstance(node, EndNode) and (moves := node.board.legal_moves()):
        places = (None, None, None, random.randint(0, len(node.children)))
        choices += [AddNode(MoveNode(node, random.choice(moves)), place) for place in places]
        choices.append(AddNode(EndNode(node, Outcome(None, "agreement"))))
    return random.choice(choices)
