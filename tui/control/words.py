"""A game, told in words. The past tense suits "You" and "Ann" alike."""

from typing import Any

from engines.board import Outcome, Side, Square
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.players import AIPlayer
from engines.storage.tags import UNKNOWN, Summary


def name_of(game: AnyGame, side: Side) -> str:
    """A player's name, or the side's where that would not tell who is meant."""
    name = game.players[side].name.strip()
    is_shared = name == game.players[side.other].name.strip()
    return game.side_names[side] if is_shared or name in ("", UNKNOWN) else name


def title_of(game: AnyGame, side: Side) -> str:
    player = game.players[side]
    if isinstance(player, AIPlayer):
        return f"{player.name}, level {player.level}"
    return name_of(game, side)


def heading(game: AnyGame) -> str:
    players = " - ".join(title_of(game, side) for side in Side)
    summary = Summary.of(game.tags)
    return ", ".join(filter(None, (f"{game.title}: {players}", summary.event, summary.date)))


def diagram(game: AnyGame) -> str:
    """The board in ASCII."""
    board = game.board
    columns, rows = range(board.size.columns), range(board.size.rows)
    lines = [
        f"{row + 1:>2}  {' '.join(board.symbol_at(Square(c, row)) or '.' for c in columns)}"
        for row in (rows if game.first_row_on_top else reversed(rows))
    ]
    return "\n".join([*lines, f"    {' '.join(map(game.column_name, columns))}"])


def situation(game: AnyGame) -> str:
    """What has just happened, and what follows from it."""
    parts = [_last_event(game), game.remark()]
    if outcome := game.outcome:
        parts[1:] = [result(game, outcome)]
    elif game.history.current is game.history.start:
        parts[0] = f"{game.side_names[game.board.turn]} to move."
    elif claim := game.draw_claim():
        how = f" with {claim.move}" if claim.move else ""
        parts.append(f"A draw by {claim.reason} can be claimed{how}.")
    return " ".join(filter(None, parts))


def _last_event(game: AnyGame) -> str:
    """What has just happened: the move, and any pass that came with it or just before."""
    command = game.history.current
    if not isinstance(command, MoveCommand):
        return ""
    told = [command, *([command.parent] if command.is_pass or _is_pass(command.parent) else [])]
    return " ".join(_move(game, move) for move in reversed(told) if isinstance(move, MoveCommand))


def result(game: AnyGame, outcome: Outcome) -> str:
    how = f" by {outcome.reason}" if outcome.reason else ""
    return f"Draw{how}." if outcome.winner is None else f"{name_of(game, outcome.winner)} won{how}."


def points(count: float) -> str:
    whole, half = divmod(round(2 * count), 2)
    return f"{whole or ''}½" if half else str(whole)


def _move(game: AnyGame, move: MoveCommand[Any]) -> str:
    mover = name_of(game, move.side)
    if move.is_pass:
        return f"{mover} had no move and passed."
    return f"{mover} played {game.in_words(move)}."


def _is_pass(command: Command[Any] | None) -> bool:
    return isinstance(command, MoveCommand) and command.is_pass
