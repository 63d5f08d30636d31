"""Keeping a review in a game, in forms that PGN and JSON both carry. Nothing is taken out.

`[%parlour-review blunder 0.31 g1f3]` holds the verdict, the first side's chances after the move,
and the best move.
"""

import re
from typing import Any, NamedTuple

from engines.board import MoveError, Side
from engines.coach.review import Judgement, Verdict
from engines.coach.tips import line_of, pawns
from engines.game import AnyGame
from engines.history import SUGGESTED, Command, MoveCommand

NAGS = {Verdict.INACCURACY: 6, Verdict.MISTAKE: 2, Verdict.BLUNDER: 4}
LONGEST_VARIATION = 6

_MARKER = re.compile(rf"\[%parlour-review ({'|'.join(Verdict)}) (0\.[0-9]+|1\.0+) (\w+)\]")


class Finding(NamedTuple):
    verdict: Verdict
    first_sides_chances: float
    best: str


def finding_of(judgement: Judgement) -> Finding:
    move, played, best, _ = judgement
    chances = played.chances if move.side is Side.FIRST else 1 - played.chances
    return Finding(judgement.verdict, chances, best.move)


def finding_on(command: Command[Any]) -> Finding | None:
    found = _MARKER.search(command.comment)
    return found and Finding(Verdict(found[1]), float(found[2]), found[3])


def better_move(move: MoveCommand[Any]) -> MoveCommand[Any] | None:
    """What a review would have played. The marker may come from any file, so it is checked."""
    if not (finding := finding_on(move)) or finding.verdict is Verdict.OK or not move.parent:
        return None
    try:
        return MoveCommand(move.parent, move.before.parse(finding.best))
    except MoveError:
        return None


def annotate(game: AnyGame, judgement: Judgement) -> None:
    """Note a judgement on its move, and add the better line if there is one."""
    (move, played, best, _), verdict = judgement, judgement.verdict
    commands = ["[%parlour-review {} {:.2f} {}]".format(*finding_of(judgement))]
    if not (game.is_solvable or "[%eval " in move.comment or move.board.outcome()):
        if played.plies_to_end and played.score > 0:  # A mate is counted from after the move.
            played = played._replace(plies_to_end=played.plies_to_end - 1)
        commands.append(f"[%eval {pawns(played, move.before)}]")
    move.comment = " ".join([*commands, move.comment]).strip()
    if verdict is Verdict.OK:
        return
    if not any(1 <= nag <= 6 for nag in move.nags):
        move.nags = (NAGS[verdict], *move.nags)
    assert move.parent
    last, line = move.parent, line_of(move.parent, best)
    if not child_by(last, line[0].move):  # A line of the player's own is left as it is.
        for step in line[:LONGEST_VARIATION]:
            if not (game.history.is_full or game.outcome_at(last)):
                last = game.history.add(MoveCommand(last, step.move))
                last.comment = SUGGESTED


def child_by(position: Command[Any], move: Any) -> Command[Any] | None:
    return next((child for child in position.next_moves if child.move == move), None)
