"""What a mode has to show. The view state and the narration are both built from this alone."""

from typing import NamedTuple, Self

from engines.core.board import Side
from engines.core.game import AnyGame
from tui.control.actions import Action
from tui.control.view.state import (
    AnalysisState,
    BoardState,
    Ending,
    ExplorerState,
    Message,
    PanelState,
    Reminder,
    ReviewState,
    Shortcut,
    TalkState,
)


class ModeView(NamedTuple):
    """`Mode.view` gives the usual values for a game, and each mode replaces those that differ."""

    game: AnyGame
    game_in_play: AnyGame  # The one whose turn and clocks count.
    subject: object  # The tab's game, or whatever stands in its place.
    board: BoardState
    facts: tuple[str, ...]
    ending: Ending | None
    notices: tuple[Message, ...]
    refusal: Message | None
    warning: str
    reminders: tuple[Reminder, ...]
    objection_to_moving: str
    is_thinking: bool  # Whether the computer is.
    is_partial: bool
    place_in_file: str
    shows_review: bool
    heading: str = ""  # In place of the players' names.
    likely_actions: tuple[Action, ...] = ()  # For the footer.
    tells_situation: bool = True  # Whether the status line describes the last move.
    reason: str = ""  # The coach's sentence. It is told in place of the last move.
    is_trouble: bool = False
    is_paused: bool = False
    badge: str = ""
    own_side: Side | None = None  # It is marked "(you)".
    away: tuple[Side, ...] = ()
    awaits_remote_move: bool = False
    analysis: AnalysisState | None = None
    explorer: ExplorerState | None = None
    review: ReviewState | None = None
    talk: TalkState = TalkState()
    panel: PanelState | None = None
    on_enter: Shortcut | None = None
    on_escape: Shortcut | None = None
    square_prefixes: frozenset[str] = frozenset()

    def reminding(self, *reminders: Reminder) -> Self:
        """Return this view with some more reminders."""
        return self._replace(reminders=(*self.reminders, *reminders))

    def with_cursor(self, *, is_usable: bool, arrows_step: bool = False) -> Self:
        """Return this view, saying whether the cursor can make a move, and what the arrows do."""
        board = self.board._replace(shows_cursor=is_usable, arrows_step=arrows_step)
        return self._replace(board=board)
