"""All that a frontend may show, as one frozen value. Panels and the narrator read nothing else.

A field of the type `object` is a token. It can be compared by identity, or handed back.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

from engines.core.annotations import Drawing, Verdict
from engines.core.board import Board, Side, Size, Square
from engines.core.game import AnyGame, AnyGameType
from engines.core.game_type import Holdings
from engines.core.setup import Setup
from engines.core.text import counted
from engines.progress.results import own_side
from tui.control.actions import Action
from tui.control.view import annotation_text
from tui.settings.keys import Keymap
from tui.settings.values import Settings

HowTo = Callable[[str], str]  # How a frontend asks for an action: "Press d", or "Type draw".


@dataclass(frozen=True, eq=False)
class Message:
    """Something that has been said once. The same words said again are another message."""

    text: str
    is_aside: bool = False  # Whether it is told beside the last move, and not in its place.
    without_panels: str = ""  # What plain mode says in its place, if the panels show the news.


class Reminder(NamedTuple):
    """Something that holds for now and that the board does not show, and what to do about it."""

    text: str
    action: Action | None = None
    purpose: str = ""  # Completes "Press b ...".
    may_wait: bool = False  # Whether a long message may take its place.
    argument: str = ""  # Of the action.

    def worded(self, how_to: HowTo) -> str:
        """Return the text and the advice, as in "The clock is paused. Type pause to go on."."""
        line = self.action and f"{self.action.word} {self.argument}".strip()
        advice = f"{how_to(line)} {self.purpose}." if line else ""
        return f"{self.text} {advice}".strip()


class LastMove(NamedTuple):
    """The latest move that changed the board."""

    before: Any  # The boards and the move have the types of their own game.
    move: Any
    after: Any
    taken: tuple[Square, ...]  # Where pieces were captured or flipped.
    played_at: object  # The position that it was played in.


class PlannedMove(NamedTuple):
    """A premove, with a board on which it is legal: the position after one of the replies."""

    board: Any
    move: Any


class Standing(StrEnum):
    """What a move is proved to lead to, for the side that makes it."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    UNPROVED = "unproved"


class MoveValue(NamedTuple):
    """What analysis says of one move."""

    text: str  # Such as "W5" or "+4".
    standing: Standing
    is_best: bool  # Several moves may be equally good.


class BoardState(NamedTuple):
    """A position, and what is marked on it."""

    game_type: AnyGameType
    board: Board[Any]
    position: object
    last_move: LastMove | None
    at_keyboard: tuple[bool, ...]  # By side.
    is_flipped: bool = False
    shows_cursor: bool = False  # Whether a move can be made with the cursor.
    arrows_step: bool = False  # Then the cursor shows only once it has been brought out.
    tip: Any = None  # A move to point at.
    values: Mapping[str, MoveValue] | None = None  # By each move's code, while analysis is on.
    takes_premove: bool = False
    premove: PlannedMove | None = None
    setup: Setup | None = None  # In the position editor, it shows in place of the board.
    drawings: tuple[Drawing, ...] = ()  # A study's squares and arrows, or a reason's.
    shows_threats: bool = False  # In a game that has them.

    @property
    def size(self) -> Size:
        return (self.setup or self.board).size

    @property
    def seating(self) -> tuple[Side, Side]:
        """The sides from the top of the board down or, if they have no ends, in order of play."""
        is_first_below = self.game_type.notation.faces_the_player and not self.is_flipped
        return (Side.SECOND, Side.FIRST) if is_first_below else (Side.FIRST, Side.SECOND)

    def symbol_at(self, square: Square) -> str:
        return (self.setup or self.board).symbol_at(square)

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        """Return the position that a game is at, turned towards whoever looks at it."""
        here = game.history.current
        last = here.last_move
        at_keyboard = tuple(player.is_at_keyboard for player in game.players)
        return cls(
            game.type,
            game.board,
            here,
            LastMove(last.before, last.move, last.board, last.taken, last.parent) if last else None,
            at_keyboard,
            is_flipped=game.type.notation.faces_the_player and _viewer(game) is Side.SECOND,
            drawings=annotation_text.drawings(here.before_ending),
        )


def _viewer(game: AnyGame) -> Side:
    """Return the one side at the keyboard, or else the side that a study is to be seen from."""
    if (side := own_side(game)) is not None:
        return side
    named = game.tags.get("Orientation", "").strip().lower()
    return Side.SECOND if named == game.type.side_names[Side.SECOND].lower() else Side.FIRST


class TabLabel(NamedTuple):
    """One tab in the strip."""

    name: str
    title: str
    wants_attention: bool


class PlayerState(NamedTuple):
    """One side's row beside the board."""

    name: str
    level: str  # Such as "level 3", for the computer.
    rating: str
    is_own_seat: bool  # At a table.
    activity: str  # Such as "to move", "thinking", "away" or "won".
    is_to_move: bool
    is_absent: bool
    holdings: Holdings
    points: str  # The running score, in a series of rematches.
    clock: str  # The time left, such as "4:59". It is empty in an untimed game.
    seconds_running: float | None  # The time left, if this side's clock is running.


class ListedMove(NamedTuple):
    """A move or an ending in the move list."""

    position: object
    side: Side  # Whose turn it was.
    number: str  # Such as `3.` or `3...`. It is empty for what the game's players do not count.
    label: str
    alternatives: tuple["ListedMove", ...] = ()  # Each label is the start of another line.


class MoveListState(NamedTuple):
    """The line being looked at, near the current move."""

    moves: tuple[ListedMove, ...]
    is_in_variation: bool
    comment: str


class BestLine(NamedTuple):
    """A value, and the moves that it rests on."""

    value: str
    moves: str
    standing: Standing


class AnalysisState(NamedTuple):
    """What the analysis has found so far about the position in view."""

    update: object  # Changes whenever the rest does.
    has_settled: bool
    first_sides_chances: float | None  # None until the first result.
    progress: str  # Such as "depth 12" or "proved".
    best_lines: tuple[BestLine, ...]  # Only one in a game whose values go on the board.


class ExploredMove(NamedTuple):
    """A move from the position in view, and how its games ended. The rest are unfinished."""

    label: str
    games: int
    first: int
    drawn: int
    second: int


class ExplorerState(NamedTuple):
    """What the explored games played from the position in view."""

    title: str  # Which games they are.
    games: int = 0  # That reach the position.
    moves: tuple[ExploredMove, ...] = ()  # The most played first.
    progress: float | None = None  # From 0 to 1, while more games are to come.
    remark: str = ""  # Why there is nothing to show.

    @property
    def total(self) -> str:
        """Such as "1,204 games"."""
        return counted(self.games, "game")


class GraphPoint(NamedTuple):
    """A reviewed move in the graph."""

    verdict: Verdict
    share: float  # Of the graph's height.


class MoveFinding(NamedTuple):
    """What a review says of the move in view. It is empty for a move that has not been judged."""

    swing: str = ""  # Such as "+0.2 → −1.6".
    verdict: Verdict = Verdict.OK
    advice: str = ""  # Such as "Best: Nxe5 wins a pawn".


class Faults(NamedTuple):
    """One side's totals in a review."""

    in_words: str  # Such as "3 blunders, 1 mistake".
    in_marks: str  # Such as "3?? 1?".
    lost: str  # Such as "~14 lost", in a game where the margin counts.


class ReviewState(NamedTuple):
    """A review of the main line, finished or not."""

    measure: str  # What the graph shows.
    moves: tuple[GraphPoint | None, ...]
    current: int | None  # The index of the move in view.
    finding: MoveFinding
    faults: tuple[Faults, ...]  # By side.
    progress: tuple[int, int] | None  # The moves judged and their total, while it is under way.


class SpokenLine(NamedTuple):
    """One line of talk at a table."""

    speaker: str
    text: str
    is_own: bool
    token: object  # It tells the line from another with the same words.


class TalkState(NamedTuple):
    """All that has been said at a table."""

    lines: tuple[SpokenLine, ...] = ()
    unheard: tuple[SpokenLine, ...] = ()  # Those of other speakers that no earlier view has had.


class Ending(NamedTuple):
    """How a game has ended, from the side of whoever is at the keyboard."""

    headline: str  # Such as "You won!".
    reason: str  # Such as "by checkmate".
    is_win: bool
    is_loss: bool
    sentence: str = ""  # The status line's sentence for it, which a banner makes needless.


class StatusState(NamedTuple):
    """What the player is being told."""

    notices: tuple[Message, ...]
    refusal: Message | None
    warning: str  # Why the game is not on disk.
    situation: str  # The last move, and what follows from it.
    reminders: tuple[Reminder, ...]
    is_trouble: bool  # Whether the reminders tell of a fault.
    is_unbegun: bool  # Whether the player has yet to make the game's first move.


class Shortcut(NamedTuple):
    """A line that Enter or Esc stands for, where it has no other job."""

    line: str
    label: str
    in_words: str = ""  # How to ask for the same without that key.


class PanelRow(NamedTuple):
    """A row of a mode's own panel: something to type, and what it means or holds."""

    key: str
    text: str
    is_value: bool = False


PanelState = Mapping[str, tuple[PanelRow, ...]]  # The rows under each heading.


@dataclass(frozen=True)
class ViewState:
    """The current tab, and the little that shows of the others."""

    tabs: tuple[TabLabel, ...]
    subject: object  # What is shown: a game, or whatever a mode puts in its place.
    board: BoardState
    players: tuple[PlayerState, ...]  # By side.
    facts: tuple[str, ...]  # Such as the opening and the event.
    move_list: MoveListState
    status: StatusState
    panel: PanelState | None  # A mode's own, which stands in for all the others.
    analysis: AnalysisState | None
    explorer: ExplorerState | None
    review: ReviewState | None
    talk: TalkState
    ending: Ending | None
    is_looking_back: bool  # Whether the line goes on beyond the position in view.
    is_partial: bool  # Whether only a part of the game's file could be read.
    badge: str  # Such as "table ann".
    place_in_file: str  # Such as "game 3 of 10".
    likely_actions: tuple[Action, ...]
    on_enter: Shortcut | None
    on_escape: Shortcut | None
    square_prefixes: frozenset[str]  # Each of these, entered alone, is for the cursor's square.
    objection_to_moving: str  # Empty if the player may move.
    awaits_remote_move: bool
    settings: Settings
    keymap: Keymap
