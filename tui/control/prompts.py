"""The kinds of question that the controller can put to any frontend.

A frontend never acts on a reply itself. It hands the prompt's `Answer` to `Controller.perform`.
"""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engines.core.board import MoveError, SetupError
from engines.formats.errors import StorageError
from tui.control.actions import RefusedError
from tui.control.view.state import BoardState
from tui.settings.values import Settings

Answer = Callable[[], object]
# What any answer may raise, with a message for the player.
USER_ERRORS = (RefusedError, StorageError, SetupError, MoveError)
TEXT = "text"  # The name of a `TextPrompt`'s one entry.


@dataclass(frozen=True)
class Confirm:
    """A question with the answers yes and no. Cancelling it is neither."""

    question: str
    on_yes: Answer
    on_no: Answer | None = None
    others: Mapping[str, Answer] = field(default_factory=dict)  # Further answers, by their words.


@dataclass(frozen=True)
class TextPrompt:
    """A request for a line or a paragraph of text."""

    title: str
    text: str  # What is offered at first.
    parse: Callable[[str], Answer]  # Raises one of `USER_ERRORS` for a text that will not do.
    without_dialogs: Answer  # What plain mode does in its place.
    note: str = ""
    is_paragraph: bool = False
    to_read: str = ""  # What a paragraph shows first, until the player asks to edit it.

    def answers_if_interrupted(self, changes: Mapping[str, str]) -> dict[str, Answer]:
        """Return the answer that keeps a paragraph. A line is not acted on: it may name a file."""
        return {TEXT: self.parse(changes[TEXT])} if self.is_paragraph else {}


class Row(NamedTuple):
    """One item of a list: two lines, each with something for its right-hand corner."""

    title: str
    corner: str = ""
    detail: str = ""
    detail_corner: str = ""


class Way(NamedTuple):
    """A row that leads out of a list, such as to the trash. In plain mode its word is typed."""

    word: str
    row: Row
    answer: Answer
    table_id: str = ""  # Of the table that it leads to, if it does.


class Pick(ABC):
    """A choice from a list that can be filtered, and that may still be loading."""

    placeholder = "Type to filter"
    verb = "opens"  # What Enter does.
    has_previews = True  # Whether a board shows for the chosen row. If not, a row is one line.
    is_small = False  # Whether its rows are so few and short that it fits beside the board.
    can_tidy = False  # Whether it can `rename` and `remove`.
    can_export = False  # Whether `Controller.export_list` takes it.
    advice = "Type a game's number, words to look for, all, or cancel."  # For plain mode.

    def __init__(self) -> None:
        self.typed = ""  # The filter that it opens with.
        self.place = 0  # Of the chosen row, among those that pass the filter.
        self.is_loading = False
        self.complaint = ""
        self.news = ""  # What has just been done to the list.
        self.without_dialogs: Answer | None = None  # With None, plain mode reads the rows out.

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def count(self) -> int:
        """The number of rows that pass the filter."""

    @abstractmethod
    def row(self, place: int) -> Row: ...

    @abstractmethod
    def narrow(self, typed: str) -> None:
        """Filter the rows by what has been typed."""

    @abstractmethod
    def choose(self, typed: str) -> Answer | None:
        """Return the answer for the chosen row, or None if that has changed the list."""

    def list_for(self, typed: str) -> "Pick":
        """Return the list that shows what has been typed: this one, or another such as a folder."""
        return self

    def ways(self) -> list[Way]:
        """Return the rows that lead elsewhere."""
        return []

    def remove(self) -> None:
        """Remove what the chosen row stands for."""
        raise RefusedError("Nothing can be removed here.")

    def rename(self, name: str = "") -> Answer:
        """Return the answer that renames what the chosen row stands for, or asks for a name."""
        raise RefusedError("Nothing can be renamed here.")

    def preview(self) -> tuple[BoardState | None, str]:
        """Return a board for the chosen row, if it has one, and any fault in its game."""
        return None, ""

    def load_more(self) -> None:
        """Work on the list for a few milliseconds. It is called while `is_loading`."""
        self.is_loading = False

    def load_until(self, is_enough: Callable[[], bool], seconds: float = math.inf) -> None:
        """Work on the list until there is enough of it, or for at most some seconds."""
        deadline = time.monotonic() + seconds
        while self.is_loading and not is_enough() and time.monotonic() < deadline:
            self.load_more()

    def suggest(self, typed: str) -> str | None:
        """Return how what is being typed may go on."""
        return None

    def go_to_number(self, number: int) -> bool:
        """Choose the row with a number, for plain mode. Returns whether there is one."""
        return False


class Field(NamedTuple):
    """One entry of a form: a choice if it has `choices`, and else a line of text."""

    name: str
    label: str
    value: str
    choices: tuple[str, ...] = ()
    placeholder: str = ""
    note: str = ""


class Form(ABC):
    """Several entries that are accepted together."""

    title: str
    accept_label: str
    without_dialogs: Answer  # What plain mode does in its place.

    def __init__(self) -> None:
        self.values: dict[str, str] = {}  # By the name of each field.
        self.complaint = ""
        self.shortcuts: dict[str, Answer] = {}  # Other ways out of the form, by their labels.

    @abstractmethod
    def rows(self) -> list[tuple[Field, ...]]:
        """Return the fields as they should show now, row by row."""

    def field(
        self,
        name: str,
        label: str,
        placeholder: str = "",
        choices: tuple[str, ...] = (),
        note: str = "",
    ) -> Field:
        """Return a field that holds its present value."""
        return Field(name, label, self.values[name], choices, placeholder, note)

    def change(self, name: str, value: str) -> None:
        self.values[name] = value

    def preview(self) -> tuple[BoardState, Settings] | None:
        """Return a board and the settings to draw it with, if the entries change how it looks."""
        return None

    @abstractmethod
    def submit(self) -> Answer:
        """Return the answer, or raise one of `USER_ERRORS` if an entry will not do."""

    def answers_if_interrupted(self, changes: Mapping[str, str]) -> dict[str, Answer]:
        """Return an answer for each changed field that can safely take effect unconfirmed."""
        return {}


class HelpLine(NamedTuple):
    """One line of a page of help."""

    key: str
    words: str
    meaning: str


class Diagram(NamedTuple):
    """A position that illustrates a page."""

    board: BoardState
    caption: str


@dataclass(frozen=True)
class Page:
    """Something to read. A frontend that can lay out `sections` or offer `copies` prefers them."""

    title: str
    text: str
    sections: Mapping[str, tuple[HelpLine, ...]] = field(default_factory=dict)
    copies: Mapping[str, str] = field(default_factory=dict)  # Texts for the clipboard, by name.
    diagram: Diagram | None = None
    essentials: tuple[HelpLine, ...] = ()  # They stand alone on a page before the sections.
    opens_at_end: bool = False


class Section(NamedTuple):
    """A player's progress in one game."""

    heading: str
    lines: tuple[str, ...]
    table: Mapping[str, tuple[int, ...]]  # The games won, drawn and lost, by opponent.
    course: tuple[float, ...]  # Of the rating.


@dataclass(frozen=True)
class Report:
    """A page of figures, from which the player can go on to the games behind them."""

    title: str
    sections: tuple[Section, ...]
    note: str
    list_games: Answer | None


Prompt = Confirm | TextPrompt | Pick | Form | Page | Report
