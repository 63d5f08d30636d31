"""What a mode is. Each tab is in one, and behaves as that one says: the State pattern."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from engines.coach.annotation import is_fault
from engines.coach.explanation import Explanation, of_fault
from engines.core.annotations import Drawing
from engines.core.board import IllegalMoveError, MoveError
from engines.core.game import AnyGame
from engines.core.text import counted
from engines.core.tree import GameNode
from engines.formats import continuation
from engines.formats.continuation import Continuation
from engines.formats.errors import StorageError
from engines.formats.rebuilding import PARTIAL_TAG
from tui.control.actions import Action, RefusedError, require
from tui.control.context import Context
from tui.control.services.tasks import Work
from tui.control.tab.document import Document
from tui.control.tab.messages import Messages
from tui.control.tab.premove import Premove
from tui.control.view import captions
from tui.control.view.builder import ending_of
from tui.control.view.mode_view import ModeView
from tui.control.view.narration import Narration
from tui.control.view.state import BoardState, Reminder

OwnHandlers = Mapping[Action, Callable[[], object]]


class TabParts(Protocol):
    """What a mode works on. A tab has these parts, and so has each of its modes."""

    context: Context
    document: Document
    messages: Messages


class Presentation(NamedTuple):
    """How a mode shows its game. Only that mode replaces it."""

    is_flipped: bool = False  # Whether the player has turned the board from its usual way round.
    shows_review: bool = False
    premove: Premove | None = None


class Step(NamedTuple):
    """What undo or redo would do next, if that is not to step through the moves."""

    intention: str  # Such as "take back the comment on 3. Bb5".
    take: Callable[[], object]


class Mode(ABC):
    """Decides which actions a tab allows, what a move does, what runs by itself and what shows."""

    allowed: frozenset[Action]
    handed_over: frozenset[Action] = frozenset()  # Each ends this mode, and the next does it.
    objection_to_analysis = ""  # If there is one, it turns the analysis off.

    def __init__(self, tab: TabParts, presentation: Presentation | None = None) -> None:
        self.context, self.document, self.messages = tab.context, tab.document, tab.messages
        self._presentation = presentation or Presentation()
        self.is_over = False  # Then the tab goes back to the mode beneath it.
        self._explained: tuple[GameNode[Any], Explanation] | None = None

    @property
    def game(self) -> AnyGame:
        """The game that is shown."""
        return self.document.game

    @property
    def game_in_play(self) -> AnyGame:
        """The game whose turn and clocks count."""
        return self.game

    @property
    def wants_attention(self) -> bool:
        """Whether someone is waiting for the player on this tab."""
        return False

    # The presentation.

    @property
    def presentation(self) -> Presentation:
        return self._presentation

    def flip(self) -> None:
        self._present(is_flipped=not self.presentation.is_flipped)

    def show_review(self, *, is_shown: bool = True) -> None:
        self._present(shows_review=is_shown)

    def drop_premove(self) -> None:
        self._present(premove=None)

    def _present(self, **changes: Any) -> None:
        self._presentation = self._presentation._replace(**changes)

    # Actions and moves.

    def own_handlers(self) -> OwnHandlers:
        """Return the allowed actions that this mode does itself. `registry` names the others."""
        return {}

    def hand_over(self, action: Action) -> Mode | None:
        """Make way for an action. Returns a mode for the tab to begin in, or None to go back."""
        return None

    def step_before_moves(self, action: Action) -> Step | None:
        """Return the premove, edit or replaced game that undo or redo is for now, if any."""
        document, edits, tell = self.document, self.document.edits, self.messages.tell
        if action is Action.UNDO and self.presentation.premove:
            return Step("drop your premove", self.drop_premove)
        if Action.COMMENT not in self.allowed:  # Then the tab's game is not the one at hand.
            return None
        if action is Action.REDO and (name := edits.next_to_redo):
            return Step(f"make {name} again", lambda: tell(f"Made {edits.redo()} again."))
        if action is Action.UNDO and (name := edits.next_to_undo):
            return Step(f"take back {name}", lambda: tell(f"Took back {edits.undo()}."))
        if action is Action.UNDO and document.can_bring_back_game:
            return Step("bring back the last game", document.bring_back_game)
        return None

    def intention_of(self, action: Action) -> str:
        """Return what an action would do now, such as "take back a move"."""
        if step := self.step_before_moves(action):
            return step.intention
        return action.summary[0].lower() + action.summary[1:]

    def refusal_of(self, action: Action) -> str:
        """Return why an action that is not on the list cannot be done."""
        return action.out_of_place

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

    def enter_move(self, text: str) -> None:
        """Play a move or, on the other side's turn, hold it if this mode takes premoves."""
        if self.takes_premove:
            self._present(premove=Premove.of(self.game, text))
            return
        require(not (objection := self.objection_to_moving()), objection)
        self.play(text)
        if self.game is self.document.game:
            self.document.edits.forget()

    def foretell_move(self, text: str) -> str:
        """Return what `enter_move` would do with a text, or raise what it would raise."""
        if self.takes_premove:
            return f"{Premove.of(self.game, text).name}: play it once they have moved"
        require(not (objection := self.objection_to_moving()), objection)
        return self.intention_of_move(text)

    def follow(self) -> None:
        """React to a change, in view or not: play a premove whose turn has come, or drop it."""
        if self._explained and self._explained[0] is not self.game.history.current:
            self._explained = None
        premove = self.presentation.premove
        if not premove or (self.takes_premove and premove.is_on_line_of(self.game)):
            return
        self.drop_premove()
        try:
            require(premove.is_on_line_of(self.game), "You have stepped back.")
            self.enter_move(premove.text)
        except (RefusedError, StorageError) as error:
            self.messages.tell_aside(f"Dropped your premove, {premove.name}. {error}")

    def look_into(self, work: Work) -> None:
        """Begin work that matters only for as long as the position in view stays."""
        position = self.game.history.current
        self.messages.remark("Looking...", position)
        self.context.tasks.start("query", work, self.messages.tell, about=position)

    def explain(self, explanation: Explanation) -> None:
        """Keep the reason for a tip or a try, for as long as the position in view stays."""
        self._explained = self.game.history.current, explanation

    @property
    def explanation(self) -> Explanation | None:
        """The reason for the last tip or try here, or else for the marked move in view."""
        if self._explained:
            return self._explained[1]
        return of_fault(self.game, self.game.history.current.before_ending)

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

    def successor(self) -> Mode | None:
        """Return a mode to take this one's place, if it is time. The lowest mode is asked."""
        return None

    def leaving_question(self) -> str:
        """Return what to ask before the tab's game is replaced, if anything."""
        return ""

    def close(self, *, for_good: bool) -> None:  # noqa: B027 - Most modes hold nothing.
        """Let go of what the mode holds: for good, or only until the app is next opened."""

    # The view.

    def view(self) -> ModeView:
        """Return what shows of the game. A subclass replaces whatever is its own."""
        game, (is_flipped, shows_review, premove) = self.game, self.presentation
        board, place = BoardState.of(game), self.document.place_in_file
        held = premove and Reminder(f"Premove: {premove.name}.", Action.UNDO, "to drop it")
        fault = of_fault(game, game.history.current.before_ending) if shows_review else None
        marks: tuple[Drawing, ...] = ()
        if self._explained:
            marks = self._explained[1].drawings(0)
        elif fault:  # Its line begins with the move that was played, unless it shows a miss.
            marks = fault.drawings(0 if fault.is_a_miss else 1)
        return ModeView(
            game,
            self.game_in_play,
            subject=self.document.game,
            board=board._replace(
                is_flipped=board.is_flipped != is_flipped,
                shows_cursor=True,
                drawings=board.drawings + marks,
                shows_threats=shows_review or bool(self._explained),
                takes_premove=self.takes_premove,
                premove=premove and premove.plan,
            ),
            facts=captions.in_brief(game),
            ending=ending_of(game),
            notices=self.messages.notices,
            refusal=self.messages.refusal,
            warning=self.document.warning,
            reminders=(held,) if held else (),
            objection_to_moving=self.objection_to_moving(),
            is_thinking=self.context.opponent.is_thinking,
            is_partial=PARTIAL_TAG in self.document.game.tags,
            place_in_file=place.label if place else "",
            shows_review=shows_review,
            reason=fault.sentence if fault else "",
        )

    def narration(self) -> Narration:
        """Return what is told of the game, for someone who cannot see the board."""
        return Narration.of(self.view())

    def _likely_actions(self, way_on: Action, last: Action) -> tuple[Action, ...]:
        """Return the footer's actions. A review or a result takes the place of `last`."""
        if is_fault(self.game.history.current.before_ending):
            return Action.UNDO, Action.WHY, Action.MISTAKE, Action.RETRY, Action.VARIATION
        if self._explained:
            last = Action.WHY
        elif self.presentation.shows_review:
            last = Action.MISTAKE
        elif self.game.outcome:
            last = Action.REVIEW
        return Action.UNDO, way_on, Action.NEW, Action.SAVE, last
