"""A game, told in words. The past tense suits "You" and "Ann" alike."""

from typing import Any

from engines.board import Outcome, Side, Square
from engines.clock import on_a_dial, reading_on
from engines.coach.annotation import better_move, finding_on
from engines.coach.summary import Summary
from engines.coach.tips import line_of, pawns
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.players import AIPlayer
from engines.search.engine import Thought
from engines.storage.tags import UNKNOWN, Listing
from engines.storage.text.transcript import numbered_moves


def name_of(game: AnyGame, side: Side) -> str:
    """A player's name, or the side's where that would not tell who is meant."""
    name = game.players[side].name.strip()
    is_shared = name == game.players[side.other].name.strip()
    return game.side_names[side] if is_shared or name in ("", UNKNOWN) else name


def title_of(game: AnyGame, side: Side) -> str:
    player = game.players[side]
    if type(player) is AIPlayer:
        return f"{player.name}, level {player.level}"
    return name_of(game, side)


def heading(game: AnyGame) -> str:
    players = " - ".join(title_of(game, side) for side in Side)
    listing = Listing.of(game.tags)
    return ", ".join(filter(None, (f"{game.title}: {players}", listing.event, listing.date)))


def rows_down(game: AnyGame, is_flipped: bool) -> range:
    """The board's rows, from the top."""
    is_upside_down = is_flipped and not game.has_gravity
    return range(game.board.size.rows)[:: 1 if game.first_row_on_top != is_upside_down else -1]


def diagram(game: AnyGame, *, is_flipped: bool = False) -> str:
    """The board in ASCII."""
    board = game.board
    columns = range(board.size.columns)[:: -1 if is_flipped else 1]
    lines = [
        f"{row + 1:>2}  {' '.join(board.symbol_at(Square(c, row)) or '.' for c in columns)}"
        for row in rows_down(game, is_flipped)
    ]
    return "\n".join([*lines, f"    {' '.join(map(game.column_name, columns))}"])


def moves(game: AnyGame, *, hides_history: bool) -> str:
    """The line that leads here, the other choices that were tried, and the legal moves."""
    here = game.history.current
    played = [step for step in here.lineage() if isinstance(step, MoveCommand)][::-1]
    tried = map(game.numbered, here.next_moves)
    parts = {
        "Played": numbered_moves(game, played) or "nothing yet",
        "From here the history has": "" if hides_history else ", ".join(tried),
        "Legal now": " ".join(sorted(game.legal_moves())),
    }
    return "\n".join(f"{name}: {text}" for name, text in parts.items() if text)


def situation(game: AnyGame) -> str:
    """What has just happened, and what follows from it."""
    is_start = game.history.current is game.history.start
    event = turn(game) if is_start else _last_event(game)
    return " ".join(filter(None, (event, upshot(game), judgement(game, game.history.current))))


def turn(game: AnyGame) -> str:
    return "" if game.refusal else f"{game.side_names[game.board.turn]} to move."


def upshot(game: AnyGame) -> str:
    """The result, or else what the side to move should know."""
    if outcome := game.outcome:
        return result(game, outcome)
    if claim := game.draw_claim():
        how = f" with {claim.move}" if claim.move else ""
        return f"{game.remark()} A draw by {claim.reason} can be claimed{how}.".strip()
    return game.remark()


def claim_question(game: AnyGame) -> str:
    claim = game.draw_claim()
    assert claim
    how = f"Play {claim.move} and claim" if claim.move else "Claim"
    return f"{how} a draw by {claim.reason}?"


def resign_question(game: AnyGame, side: Side) -> str:
    question = f"Resign as {game.side_names[side]}?"
    if game.can_win(side.other):
        return question
    return f"{question} {game.side_names[side.other]} cannot mate, so it is a draw."


def clocks(game: AnyGame) -> list[str]:
    """Each side's time. A record shows none unless its moves have them."""
    first_moves = game.history.start.next_moves[:1]
    if not game.clock or (game.is_record and not any(map(reading_on, first_moves))):
        return []
    return [on_a_dial(game.time_left(side)) for side in Side]


def _last_event(game: AnyGame) -> str:
    """What has just happened: the move, and any pass that came with it or just before."""
    command = game.history.current
    if not isinstance(command, MoveCommand):
        return ""
    steps = [command, *([command.parent] if command.is_pass or _is_pass(command.parent) else [])]
    return " ".join(told(game, move) for move in reversed(steps) if isinstance(move, MoveCommand))


def result(game: AnyGame, outcome: Outcome) -> str:
    how = f" by {outcome.reason}" if outcome.reason else ""
    return f"Draw{how}." if outcome.winner is None else f"{name_of(game, outcome.winner)} won{how}."


def points(count: float) -> str:
    whole, half = divmod(round(2 * count), 2)
    return f"{whole or ''}½" if half else str(whole)


def told(game: AnyGame, move: MoveCommand[Any], *, in_full: bool = False) -> str:
    mover = name_of(game, move.side)
    if move.is_pass:
        return f"{mover} had no move and passed."
    return f"{mover} played {game.spelt_out(move) if in_full else game.in_words(move)}."


def _is_pass(command: Command[Any] | None) -> bool:
    return isinstance(command, MoveCommand) and command.is_pass


def review(game: AnyGame) -> str:
    summary = Summary.of(game)
    return " ".join(f"{name_of(game, side)}: {summary.in_words(side)}." for side in Side)


def judgement(game: AnyGame, move: Command[Any]) -> str:
    """What a review holds against a move."""
    finding = finding_on(move)
    if not (finding and isinstance(move, MoveCommand) and (better := better_move(move))):
        return ""
    return f"That was {with_article(finding.verdict)}: {game.move_name(better)} was better."


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def best_line(game: AnyGame, thought: Thought) -> str:
    """A score for the first side, and the moves that it rests on."""
    score = pawns(thought, game.board)
    moves = " ".join(step.notation for step in line_of(game.history.current, thought))
    return f"{score if score[0] in '#-' else f'+{score}':>6} {moves}"
