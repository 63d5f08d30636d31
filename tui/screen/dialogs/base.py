"""What the dialogs share."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from engines.core.text import printable
from tui.control.prompts import USER_ERRORS, Answer

_CORNERS_WIDTH = 6  # What the bottom edge needs besides its words.
_EDGES_HEIGHT = 2  # The frame's top and bottom.


class Dialog(ModalScreen[Answer | None]):
    """A titled frame that Esc cancels. A subclass fills it, in `contents`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel"),
        Binding("down,right", "app.focus_next"),
        Binding("up,left", "app.focus_previous"),
    ]
    CSS_PATH = "dialogs.tcss"

    def __init__(self, heading: str, guide: str) -> None:
        """`guide` names the keys, along the bottom edge."""
        super().__init__()
        self._frame = Vertical(classes="frame")
        self._guide = guide
        self.first_entries: dict[str, str] = {}
        self.retitle(heading)

    @property
    def is_edited(self) -> bool:
        """Whether cancelling would discard something that was typed or chosen."""
        return bool(self.first_entries) and self.first_entries != self.entries()

    def entries(self) -> dict[str, str]:
        """Return what each field holds, by its name."""
        return {str(field.id): field.value for field in self.query(Input)}

    def contents(self) -> ComposeResult:
        """Yield the widgets inside the frame."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self._frame:
            yield from self.contents()

    def on_mount(self) -> None:
        self.first_entries = self.entries()
        self._fit_window()

    def on_resize(self) -> None:
        self._fit_window()

    def action_cancel(self) -> None:
        self.finish(None)

    def finish(self, answer: Answer | None) -> None:
        """Close the dialog with an answer."""
        if self.is_active:  # A second click may arrive after the first has closed it.
            self.dismiss(answer)

    def submit(self, get_answer: Callable[[], Answer]) -> None:
        """Close with an answer or, if the entries will not do, stay open and say why."""
        try:
            self.finish(get_answer())
        except USER_ERRORS as error:
            self.complain(str(error))

    def retitle(self, heading: str) -> None:
        self._frame.border_title = Content(printable(heading))

    def guide_with(self, guide: str) -> None:
        """Name the keys along the bottom edge. A narrow window does without the first ones."""
        self._guide = guide
        while len(guide) > self.app.size.width - _CORNERS_WIDTH and ", " in guide:
            guide = guide.partition(", ")[2]
        self._frame.border_subtitle = Content(guide)

    def complain(self, message: str) -> None:
        """Show why the entries will not do, in the label of the class "complaint"."""
        self.query_one(".complaint", Static).update(printable(message))

    def _fit_window(self) -> None:
        self.guide_with(self._guide)
        for area in self.query(".scroll-area"):
            area.styles.max_height = self.app.size.height - _EDGES_HEIGHT


class ReadingDialog(Dialog):
    """A dialog that asks nothing. It makes way for the move line as soon as a letter is typed."""

    DEFAULT_CLASSES = "to-read"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,f1,question_mark", "cancel")]


def scroll_area(*contents: Widget) -> VerticalScroll:
    """Return a container that is as high as its contents, and scrolls if the window is lower."""
    return VerticalScroll(*contents, classes="scroll-area")


def button(words: str, name: str, classes: str = "") -> Button:
    """Return a button of one row. The brackets keep it a button where there is no colour."""
    made = Button(Content(f"[ {printable(words)} ]"), name=name, classes=classes, compact=True)
    made.active_effect_duration = 0
    return made
