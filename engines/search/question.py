"""What a coach asks of a search, and how it is answered."""

from random import Random
from typing import NamedTuple

from engines.game import AnyGame
from engines.search.budget import Stop, never
from engines.search.engine import Request, Thought
from engines.search.kernels import engine_for
from engines.search.levels import Level


class Question(NamedTuple):
    """Which moves are best, and what are they worth?"""

    effort: float  # In the engine's glances, shared among the answers.
    wanted: int = 1
    among: tuple[str, ...] = ()  # The only moves to consider, if any are given.
    after_a_pass: bool = False  # As if it were the other side's turn.


def answer(game: AnyGame, question: Question, stop: Stop = never) -> list[Thought]:
    """The best move first."""
    if question.after_a_pass:
        game = game.from_board(game.board.passed())
    engine, board = engine_for(game), game.board
    moves = [board.parse(code) for code in question.among] or list(board.legal_moves())
    count = min(question.wanted, len(moves))
    level = Level(nodes=question.effort * engine.glance / count)
    wants_all, thoughts = count == len(moves), list[Thought]()
    while len(thoughts) < count and not (thoughts and stop()):
        # If every move is to be scored anyway, none need be searched twice.
        among = moves[:1] if wants_all else moves if thoughts or question.among else []
        thoughts.append(engine.think(Request(game, level, Random(0), stop, among)))
        moves = [move for move in moves if board.code(move) != thoughts[-1].move]
    return ranked(thoughts)


def ranked(thoughts: list[Thought]) -> list[Thought]:
    return sorted(thoughts, key=lambda thought: (thought.chances, thought.score), reverse=True)
