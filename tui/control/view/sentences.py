"""A game, told in words. The past tense suits "You" and "Ann" alike."""

from itertools import takewhile
from typing import Any

from engines.coach.annotation import better_line, better_move
from engines.coach.explanation import of_fault
from engines.coach.summary import Summary
from engines.core.board import Outcome, Side, Square
from engines.core.clock import format_clock
from engines.core.game import AnyGame
from engines.core.players import Player
from engines.core.reason import Reason
from engines.core.tree import GameNode, MoveNode
from engines.formats.loose.transcript import numbered_moves
from engines.formats.tags import UNKNOWN, Listing, dial_of
from engines.progress.results import AUTO
from tui.control.view.state import BoardState


def name_of(game: AnyGame, side: Side) -> str:
    """Return a player's name, or the side's where that would not tell who is meant."""
    name = game.players[side].name.strip()
    is_shared = name == game.players[side.other].name.strip()
    return game.type.side_names[side] if is_shared or name in ("", UNKNOWN) else name


def title_of(game: AnyGame, side: Side) -> str:
    """Return a player's name, with the level if it is the computer."""
    player = game.players[side]
    return f"{player.name}, {level(player)}" if player.strength else name_of(game, side)


def level(player: Player) -> str:
    """Return how strongly our computer plays, as "level 3" or "auto 3.4", or "" for others."""
    if dial := dial_of(player):
        return f"auto {dial:.1f}"
    return f"level {player.strength}" if player.strength else ""


def level_in_words(level: str) -> str:
    """Return a result's level as "level 3" or "auto", or "" if it has none."""
    return AUTO if level.startswith(AUTO) else level and f"level {level}"


def heading(game: AnyGame) -> str:
    """Return a line such as "Chess: Ann - Ben, Club night, 2024-03-09"."""
    players = " - ".join(title_of(game, side) for side in Side)
    listing = Listing.of(game.tags)
    return ", ".join(filter(None, (f"{game.type.title}: {players}", listing.event, listing.date)))


def diagram(state: BoardState) -> str:
    """Return the board in ASCII, with its coordinates."""
    notation = state.game_type.notation
    columns = range(state.size.columns)[:: -1 if state.is_flipped else 1]
    lines = [
        f"{row + 1:>2}  {' '.join(state.symbol_at(Square(c, row)) or '.' for c in columns)}"
        for row in notation.rows_from_top(state.size, is_flipped=state.is_flipped)
    ]
    return "\n".join([*lines, f"    {' '.join(map(notation.column_name, columns))}"])


def moves(game: AnyGame) -> str:
    """Return the line that leads here, the other choices that were tried, and the legal moves."""
    here = game.history.current
    parts = {
        "Played": numbered_moves(game, here.moves_from_start()) or "nothing yet",
        "From here the history has": ", ".join(map(game.numbered, here.next_moves)),
        "Legal now": " ".join(sorted(game.legal_moves())),
    }
    return "\n".join(f"{name}: {text}" for name, text in parts.items() if text)


def place(game: AnyGame) -> str:
    """Return where in its history the game stands, such as "Now after 3. Bb5."."""
    move = game.history.current.before_ending
    where = f"after {game.numbered(move)}" if isinstance(move, MoveNode) else "at the start"
    progress = game.type.wording.progress(game.board)
    told = f"Now {where}{', in a variation' if game.history.variation_start() else ''}."
    return f"{told} {progress}." if progress else told


def last_event(game: AnyGame) -> str:
    """Return the last move, with any pass that came with it or just before it."""
    node = game.history.current
    if not isinstance(node, MoveNode):
        return "" if node.parent else turn(game)
    before = node.parent
    if isinstance(before, MoveNode) and (node.is_pass or before.is_pass):
        return f"{played(game, before)} {played(game, node)}"
    return played(game, node)


def played(game: AnyGame, move: MoveNode[Any], *, in_full: bool = False) -> str:
    """Return a sentence such as "Ann played Nf3."."""
    mover, wording = name_of(game, move.side), game.type.wording
    if move.is_pass:
        return f"{mover} had no move and passed."
    return f"{mover} played {wording.full_description(move) if in_full else wording.summary(move)}."


def taken_back(game: AnyGame, undone_from: GameNode[Any]) -> str:
    """Return a sentence such as "Took back Nf6.", for an undo from a later position to this one."""
    undone = takewhile(lambda node: node is not game.history.current, undone_from.ancestors())
    moves = [node for node in undone if isinstance(node, MoveNode) and not node.is_pass]
    if len(moves) > 2:
        return f"Took back {len(moves)} moves."
    names = " and ".join(map(game.type.wording.move_name, reversed(moves)))
    return f"Took back {names or 'the result'}."


def turn(game: AnyGame) -> str:
    """Return whose turn it is, unless nobody may move."""
    return "" if game.state.refusal() else f"{game.type.side_names[game.board.turn]} to move."


def consequence(game: AnyGame) -> str:
    """Return the result, or else what the side to move should know, such as check."""
    if outcome := game.outcome:
        return result(game, outcome)
    remark = game.type.wording.remark(game.board)
    if claim := game.draw_claim():
        how = f" with {claim.move}" if claim.move else ""
        return f"{remark} A draw by {claim.reason} can be claimed{how}.".strip()
    return remark


def result(game: AnyGame, outcome: Outcome) -> str:
    """Return a sentence such as "Ann won by checkmate."."""
    how = f" by {outcome.reason}" if outcome.reason else ""
    return f"Draw{how}." if outcome.winner is None else f"{name_of(game, outcome.winner)} won{how}."


def claim_question(game: AnyGame) -> str:
    """Return a question such as "Claim a draw by threefold repetition?", if there is a claim."""
    claim = game.draw_claim()
    assert claim
    how = f"Play {claim.move} and claim" if claim.move else "Claim"
    return f"{how} a draw by {claim.reason}?"


def resign_question(game: AnyGame, side: Side) -> str:
    names = game.type.side_names
    if game.can_win(side.other):
        return f"Resign as {names[side]}?"
    return f"Resign as {names[side]}? {names[side.other]} cannot mate, so it is a draw."


def clocks(game: AnyGame) -> list[str]:
    """Return each side's time. A record shows none unless its moves have them."""
    has_times = any(move.annotations.clock for move in game.history.start.next_moves[:1])
    if not game.clock or (game.is_record and not has_times):
        return []
    return [format_clock(game.time_left(side)) for side in Side]


def points(count: float) -> str:
    """Return a score such as 2½."""
    whole, half = divmod(round(2 * count), 2)
    return f"{whole or ''}½" if half else str(whole)


def review(game: AnyGame) -> str:
    """Return each side's count of blunders, mistakes and inaccuracies."""
    summary = Summary.of(game)
    return " ".join(f"{name_of(game, side)}: {faults(game, summary, side)}." for side in Side)


def faults(game: AnyGame, summary: Summary, side: Side) -> str:
    """Return a side's faults, with the margin that it lost where that is counted."""
    lost = summary.margin_lost(side)
    return summary.in_words(side) + (f"; lost {game.type.wording.margin(lost)}" if lost else "")


def judgement(game: AnyGame, node: GameNode[Any]) -> str:
    """Return what a review holds against a move, if anything."""
    found = node.annotations.review
    if not (found and isinstance(node, MoveNode)):
        return ""
    wording, lost, told = game.type.wording, found.margin_lost, []
    if better := better_move(node):
        told.append(f"That was {with_article(found.verdict)}.")
    if explanation := of_fault(game, node):
        told.append(explanation.as_it)
    elif lost and lost.amount:
        told.append(f"It lost {wording.margin(lost)}.")
    if better:  # It comes last, so that "it" can only mean the move that was played.
        told.append(f"Better was {wording.move_name(better)}.")
    return " ".join(told)


def reason_for_better_move(game: AnyGame, move: MoveNode[Any]) -> Reason | None:
    """Return what a review's better move does, unless the fault's own explanation says that."""
    fault, line = of_fault(game, move), better_line(move)
    is_told_already = fault and fault.is_a_miss
    return game.type.wording.reason_for(line) if line and not is_told_already else None


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
