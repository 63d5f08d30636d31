"""What a mode is. Each tab is in one, and behaves as that one says: the State pattern."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from engines.coach.annotation import is_fault
from engines.core.board import IllegalMoveError, MoveError, Side
from engines.core.game import AnyGame
from engines.core.text import counted
from engines.core.tree import GameNode
from engines.formats import continuation
from engines.formats.continuation import Continuation
from tui.control.actions import Action, RefusedError, require
from tui.control.context import Context
from tui.control.premove import Premove
from tui.control.tab import Tab
from tui.control.view_state import BoardState, Ending, Reminder

if TYPE_CHECKING:
    from tui.control.tables.link import TableLink

# Actions in the groups from which modes make up their lists.
APP_ACTIONS = frozenset(
    {
        Action.GAME,
        Action.FLIP,
        Action.BOARD,
        Action.MOVES,
        Action.RULES,
        Action.STATS,
        Action.SETTINGS,
        Action.THEME,
        Action.HELP,
        Action.QUIT,
    }
)
FILE_ACTIONS = frozenset({Action.SAVE, Action.EXPORT, Action.COPY})
REPLACING_ACTIONS = frozenset(
    {Action.NEW, Action.OPEN, Action.GAMES, Action.HOST, Action.JOIN, Action.WATCH}
)
BROWSING_ACTIONS = frozenset(
    {Action.BACK, Action.NEXT, Action.FIRST, Action.LAST, Action.GOTO, Action.VARIATION}
    | {Action.UNDO, Action.REDO, Action.REPLAY, Action.COMMENT, Action.MARK}
)
ENDING_ACTIONS = frozenset({Action.DRAW, Action.RESIGN, Action.REMATCH})
EDITING_ACTIONS = frozenset(
    {Action.PROMOTE, Action.DELETE, Action.REPLACE, Action.PLAY, Action.LEVEL}
    | {Action.DETAILS, Action.TAG, Action.RESULT, Action.EDIT}
)
COACH_ACTIONS = frozenset(
    {Action.TIP, Action.THREAT, Action.ANALYSE, Action.REVIEW, Action.MISTAKE, Action.RETRY}
    | {Action.TRAIN}
)

OwnHandlers = Mapping[Action, Callable[[], object]]


class ModeView(NamedTuple):
    """What a mode adds to the view of its game."""

    likely_actions: tuple[Action, ...] = ()  # For the footer.
    shows_cursor: bool = True  # Whether a move can be made with the cursor.
    arrows_step: bool = False  # Whether the arrows step through the game, unless the cursor is out.
    tells_situation: bool = True  # Whether the status line describes the last move.
    reminders: tuple[Reminder, ...] = ()
    is_trouble: bool = False
    is_paused: bool = False
    badge: str = ""
    own_side: Side | None = None  # It is marked "(you)".
    away: tuple[Side, ...] = ()
    awaits_remote_move: bool = False
    puzzle: str = ""  # Which one this is. In a puzzle, nothing shows of the tab's own game.
    ending: Ending | None = None  # Of that puzzle.
    on_enter: Action | None = None  # What Enter does, where there is nothing to pick up.


class Step(NamedTuple):
    """Something other than a move that undo or redo would deal with next."""

    intention: str  # Such as "take back the comment on 3. Bb5".
    take: Callable[[], object]


class Mode(ABC):
    """Decides which actions a tab allows, what a move does, and what runs by itself."""

    allowed: ClassVar[frozenset[Action]]
    handed_over: ClassVar[frozenset[Action]] = frozenset()  # To the mode that `mode_for` gives.

    def __init__(self, tab: Tab, context: Context) -> None:
        self.tab = tab
        self.context = context

    @property
    def game(self) -> AnyGame:
        """The game that is shown."""
        return self.tab.game

    @property
    def game_in_play(self) -> AnyGame:
        """The game whose turn and clocks count."""
        return self.game

    @property
    def table_link(self) -> TableLink | None:
        """The tab's place at a table, if it has one."""
        return None

    @property
    def wants_attention(self) -> bool:
        """Whether someone is waiting for the player on this tab."""
        return False

    # Actions and moves.

    def mode_for(self, action: Action) -> Mode:
        """Return the mode that is to do an action. Returning another hands the tab over to it."""
        return self

    def own_handlers(self) -> OwnHandlers:
        """Return the allowed actions that this mode does itself. `handlers` does the others."""
        return {}

    def step_before_moves(self, action: Action) -> Step | None:
        """Return the premove, edit or replaced game that undo or redo is for now, if any."""
        tab, edits = self.tab, self.tab.edits
        if action is Action.UNDO and tab.premove:
            return Step("drop your premove", tab.drop_premove)
        if Action.COMMENT not in self.allowed:  # Then the tab's game is not the one at hand.
            return None
        if action is Action.REDO and (name := edits.next_to_redo):
            return Step(f"make {name} again", lambda: tab.tell(f"Made {edits.redo()} again."))
        if action is Action.UNDO and (name := edits.next_to_undo):
            return Step(f"take back {name}", lambda: tab.tell(f"Took back {edits.undo()}."))
        if action is Action.UNDO and tab.can_bring_back_game and not self.table_link:
            return Step("bring back the last game", tab.bring_back_game)
        return None

    def intention_of(self, action: Action) -> str:
        """Return what an action would do now, such as "take back a move"."""
        if step := self.step_before_moves(action):
            return step.intention
        return action.summary[0].lower() + action.summary[1:]

    def refusal_of(self, action: Action) -> str:
        """Return why an action that is not on the list cannot be done."""
        if action in (Action.SOLUTION, Action.SKIP, Action.STOP):
            return "That is for a puzzle. Type train to begin one."
        return f"{action.word.capitalize()} cannot be used here."

    def objection_to_moving(self) -> str:
        """Return why the player may not move now, or "" if they may."""
        return ""

    @property
    def takes_premove(self) -> bool:
        """Whether a move that is entered now is held until the other side has moved."""
        return False

    @property
    def takes_several_moves(self) -> bool:
        """Whether moves for both sides may be entered at once, since nobody else is to reply."""
        return False

    def is_move(self, text: str) -> bool:
        """Whether a text names a move here, and so is not a word that has been cut short."""
        try:
            if self.takes_premove:
                Premove.of(self.game, text)
            else:
                continuation.read(self.game, text)
        except IllegalMoveError:
            return len(text) == 1 and not self.game.outcome  # A full column is still a column.
        except (MoveError, RefusedError):
            return False
        return True

    def intention_of_move(self, text: str) -> str:
        """Return what `play` would do, such as "Nf3: knight to f3", or raise as it would."""
        first, *others = self._read(self.game, text).moves
        if others:
            return f"{first.notation} and {counted(len(others), 'more move')}: play them all"
        return self.game.type.wording.intention(first)

    @abstractmethod
    def play(self, move: str) -> None:
        """Take a move from the player, or raise `RefusedError`."""

    def go_to(self, position: GameNode[Any]) -> None:
        """Show a position that the move list has named."""
        self.game.history.go_to(position)

    def _read(self, game: AnyGame, text: str) -> Continuation:
        """Return the moves that a text names, if this mode takes so many."""
        try:
            line = continuation.read(game, text)
            line.check_room(game)
        except MoveError as error:
            raise RefusedError(str(error)) from None
        refusal = "One move at a time here. For a game to type in, use new record."
        require(line.is_one_move or self.takes_several_moves, refusal)
        return line

    # The life of a mode.

    def run(self) -> None:
        """Start or stop whatever runs by itself. The mode in view is asked after each change."""
        self.context.opponent.stop()

    def successor(self) -> Mode:
        """Return the mode that the tab should now be in. It is asked after each change."""
        return self

    def leaving_question(self) -> str:
        """Return what to ask before the tab's game is replaced, if anything."""
        return ""

    def close(self, *, for_good: bool) -> None:
        """Let go of what the mode holds: for good, or only until the app is next opened."""
        if link := self.table_link:
            link.close(for_good=for_good)

    # The view.

    def board_state(self) -> BoardState:
        """Return the position to show."""
        return BoardState.of(self.game)

    @abstractmethod
    def view(self) -> ModeView: ...

    def _likely_actions(self, way_on: Action, last: Action) -> tuple[Action, ...]:
        """Return the footer's actions. A review or a result takes the place of `last`."""
        if is_fault(self.game.history.current.before_ending):
            return Action.UNDO, way_on, Action.MISTAKE, Action.RETRY, Action.VARIATION
        if self.tab.shows_review:
            last = Action.MISTAKE
        elif self.game.outcome:
            last = Action.REVIEW
        return Action.UNDO, way_on, Action.NEW, Action.SAVE, last
