"""The game in whole sentences, for someone who cannot see the board."""

from itertools import islice
from typing import NamedTuple, Self

from engines.coach.graph import ReviewGraph
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import MoveNode
from tui.control.view import annotation_text, sentences
from tui.control.view.mode_view import ModeView

_MOVES_NARRATED = 6  # A longer step forward is told as a jump.


class Narration(NamedTuple):
    """All that plain mode may tell of a position."""

    heading: str
    place: str  # Where in its history the game stands, and what follows from that.
    diagram: str = ""
    recent_moves: tuple[tuple[object, str], ...] = ()  # Each position and its move, newest first.
    outlook: str = ""  # The result or the side to move, and the clocks.
    turn: str = ""
    remarks: tuple[str, ...] = ()  # The comment on the last move, and what the coach says.

    @classmethod
    def of(cls, shown: ModeView) -> Self:
        """Return the narration of what a mode has to show."""
        game, outlook = shown.game, _outlook(shown)
        recent = tuple(
            (node, sentences.played(game, node, in_full=True) if isinstance(node, MoveNode) else "")
            for node in islice(game.history.current.ancestors(), _MOVES_NARRATED + 1)
        )
        comment = annotation_text.in_words(game, is_beside_review=shown.shows_review)
        judgement = sentences.judgement(game, game.history.current)
        if judgement and shown.shows_review:
            judgement += _grounds(game)
        threats = game.type.wording.threats(game.board) if shown.board.shows_threats else ""
        return cls(
            (shown.heading or sentences.heading(game)) + (" (partial)" if shown.is_partial else ""),
            f"{sentences.place(game)} {outlook}".strip(),
            f"{sentences.diagram(shown.board)}\n{game.type.wording.legend}",
            recent,
            outlook,
            sentences.turn(game),
            (comment and f"Comment: {comment}", judgement, threats),
        )


def _outlook(shown: ModeView) -> str:
    game, told = shown.game, [sentences.consequence(shown.game)]
    if not (shown.is_thinking or (shown.ending and not game.outcome)):
        times = map("{} {}".format, game.type.side_names, sentences.clocks(shown.game_in_play))
        clocks = ", ".join(times)
        told += [sentences.turn(game), clocks and f"{clocks}."]
    return " ".join(filter(None, told))


def _grounds(game: AnyGame) -> str:
    """Return what the review's panel adds to a judgement on the move in view, as sentences."""
    move, graph = game.history.current, ReviewGraph.of(game)
    assert isinstance(move, MoveNode)
    first, reason = game.type.side_names[Side.FIRST], sentences.reason_for_better_move(game, move)
    swing = f" For {first}: {graph.swing(move).replace('→', 'to').replace('−', '-')}."
    return f" The better move {reason.clause}.{swing}" if reason else swing
