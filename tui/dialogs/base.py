"""What the dialogs share: a titled frame, Esc to cancel, and a few kinds of field."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from engines.text import printable
from tui import look
from tui.lines import Line, Lines, fitted, text

T = TypeVar("T")


class Dialog(ModalScreen[T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel"),
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
    ]
    CSS_PATH = "dialogs.tcss"
    heading = ""
    guide = ""  # The keys, along the bottom edge.
    _first_entries: list[str] | None = None

    @property
    def is_edited(self) -> bool:
        """Whether cancelling would discard something that was typed or chosen."""
        return self._first_entries not in (None, self.entries())

    def entries(self) -> list[str]:
        """Return what the fields hold."""
        choices = [spinner.chosen for spinner in self.query(Spinner)]
        return choices + [field.value for field in self.query(Input)]

    def on_mount(self) -> None:
        self._first_entries = self.entries()

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(classes="frame") as frame:
            frame.border_title = Content(printable(self.heading))
            frame.border_subtitle = Content(self.guide)
            yield from self.contents()

    def action_cancel(self) -> None:
        self.finish(None)

    def finish(self, result: T | None) -> None:
        if self.is_active:  # A second click may arrive after the first has closed it.
            self.dismiss(result)

    def retitle(self, heading: str) -> None:
        self.query_one(".frame").border_title = Content(printable(heading))

    def complain(self, message: str) -> None:
        self.query_one(".complaint", Static).update(printable(message))


def button(words: str, name: str) -> Button:
    made = Button(Content(words), name=name, compact=True)
    made.active_effect_duration = 0
    return made


class Spinner(Lines, can_focus=True):
    """One of a few options, changed by left and right, or by typing a sign of its own."""

    class Changed(Message):
        pass

    def __init__(self, options: Sequence[str], index: int, id: str | None = None) -> None:
        super().__init__(id=id)
        self.options = options
        self.index = index

    @property
    def chosen(self) -> str:
        return self.options[self.index]

    def draw(self, width: int, height: int) -> list[Line]:
        style = look.CHOSEN if self.screen.focused is self else look.PLAIN
        self.link(0, 0, 2, lambda: self._turn_to(self.index - 1))
        self.link(2, 0, width - 2, lambda: self._turn_to(self.index + 1))
        return [[text(f"< {fitted(self.chosen, width - 4)} >", style)]]

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        sign = (event.character or "").lower()
        steps = {"left": -1, "right": 1, "space": 1}
        fits = [
            index
            for index, option in enumerate(self.options)
            if sign.isalnum() and sign in (option if sign.isdigit() else option[0].lower())
        ]
        if event.key in steps or fits:
            event.stop()
            fits.sort(key=lambda index: index <= self.index)  # Typed again, it goes to the next.
            self._turn_to(fits[0] if fits else self.index + steps[event.key])

    def _turn_to(self, index: int) -> None:
        self.index = index % len(self.options)
        self.redraw()
        self.post_message(self.Changed())
