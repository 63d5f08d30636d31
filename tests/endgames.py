"""Playing the drill of endings with no app and no worker."""

from engines.chess.game_type import CHESS
from engines.coach.lines import line_of
from engines.puzzles.endgames.referee import Referee
from engines.search import analysis


async def ask(game, position, request):
    return analysis.answer(game.copy_up_to(position), request)


def referee_at(endgame, board):
    game = CHESS.from_board(board)
    return game, Referee(game, endgame.goal, ask)


async def played_out(endgame, board):
    """Play the best moves. Returns the game and how it was completed, or "" if one was refused."""
    game, referee = referee_at(endgame, board)
    while not (how := referee.completion(game.history.current)):
        here = game.history.current
        ruling = await referee.rule_on(line_of(here, await referee.best(here))[0])
        if not ruling.stands:
            break
        for move in ruling.line:
            game.attempt(move.code)
    return game, how
