"""Whether words among a game's moves can be kept as a comment without hiding a move."""

import re

from engines.core.board import AmbiguousMoveError, MoveError
from engines.core.game import AnyGame
from engines.formats.loose import prose

_INSTEAD_OF_A_MOVE = re.compile(r"resign|draw|forfeit|time|\bw[io]ns?\b", re.IGNORECASE)
_FIRST_WORD = re.compile(r"\s*(?:[0-9]+\s*[.…)][.…\s]*|[0-9]+\s+(?=[^\W\d]))?([^\s;,!?]*)(.*)")


def hides_a_move(line: str, game: AnyGame, *, is_numbered: bool, is_apart: bool) -> bool:
    """Whether keeping a line as a comment might swallow a move.

    A line that stands apart from the moves may mention any move but one that could come next.
    """
    if is_numbered and not _INSTEAD_OF_A_MOVE.search(line):
        return True
    # As columns, "a" and "bad" are moves only by chance.
    words = [word for word in prose.words_of(line) if not re.fullmatch("[aAiI]|[A-Za-z]{2,}", word)]
    if not is_apart and any(map(prose.names_a_square, words)):
        return True
    return any(_is_playable(game, move) for word in words for move in _first_moves(word, game))


def goes_on_with_moves(comment: str, game: AnyGame) -> bool:
    """Whether what follows a semicolon reads as more moves, rather than as words about one."""
    match = _FIRST_WORD.match(comment)
    if not (match and _first_moves(match[1], game)):
        return False
    return ";" in comment or not prose.is_prose(comment if match[1].isalpha() else match[2])


def _first_moves(word: str, game: AnyGame) -> set[str]:
    """Return the first move that a word spells in each dialect, since any may be the game's."""
    return {
        move for dialect in game.type.notation.dialects("") for move in dialect.moves_in(word)[:1]
    }


def _is_playable(game: AnyGame, move: str) -> bool:
    board = game.board
    if (forced := game.forced_move(board)) is not None:
        board = board.after(forced)
    try:
        board.parse(move)
    except MoveError as error:
        return isinstance(error, AmbiguousMoveError)
    return True
