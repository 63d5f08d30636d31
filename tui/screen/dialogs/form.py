"""The dialog for any form."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Button, Input, Select

from tui.control.prompts import Field, Form
from tui.screen.boards import presenter_for
from tui.screen.boards.view import BoardView
from tui.screen.dialogs.base import Dialog, button
from tui.screen.fields import field, label
from tui.screen.theme import Theme
from tui.terminal.capabilities import Capabilities

_LEAST_WIDTH_FOR_PREVIEW, _LEAST_WIDTH_FOR_PAIRS = 80, 60


class QuickSelect(Select[str], inherit_bindings=False):
    """A `Select` whose keys change it in place, and leave Enter to the form. A click opens it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right,space", "step(1)"),
    ]

    def __init__(self, entry: Field) -> None:
        options = [(choice, choice) for choice in entry.choices]
        super().__init__(options, allow_blank=False, value=entry.value, id=entry.name, compact=True)
        self._choices = entry.choices

    def action_step(self, steps: int) -> None:
        self.value = self._choices_from_here()[steps]

    def on_key(self, event: events.Key) -> None:
        """Go to the next choice that begins with a typed letter, or holds a typed digit."""
        sign = (event.character or "").lower()
        if not sign.isalnum():
            return
        here, *others = self._choices_from_here()
        for choice in (*others, here):
            if sign in (choice if sign.isdigit() else choice[0].lower()):
                self.value = choice
                break

    def _choices_from_here(self) -> tuple[str, ...]:
        place = self._choices.index(self.value)
        return self._choices[place:] + self._choices[:place]


class FormDialog(Dialog):
    """Shows a widget for each field, and tells the form of every change."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept")]
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (_LEAST_WIDTH_FOR_PAIRS, "wide")]  # noqa: RUF012

    def __init__(self, form: Form, capabilities: Capabilities) -> None:
        verb = form.accept_label.lower()
        super().__init__(form.title, f"Arrows choose, Enter {verb}s, Esc cancels")
        self._form, self._capabilities = form, capabilities
        self._preview = BoardView()
        self.set_class(bool(form.preview()), "previewing")

    def contents(self) -> ComposeResult:
        form = self._form
        with Horizontal(classes="body"):
            if form.preview() and self.app.size.width >= _LEAST_WIDTH_FOR_PREVIEW:
                yield self._preview
            with VerticalScroll(classes="fields", can_focus=False):
                yield from self._fields()
        yield label(form.complaint, "complaint")
        with Horizontal(classes="buttons"):
            yield button(form.accept_label, "accept", "default")
            yield button("Cancel", "cancel")
        if form.shortcuts:
            with VerticalScroll(classes="shortcuts", can_focus=False):
                yield from (button(words, words) for words in form.shortcuts)

    def on_mount(self) -> None:
        self._show_preview()

    def entries(self) -> dict[str, str]:
        return dict(self._form.values)

    def on_select_changed(self, event: Select.Changed) -> None:
        self._form.change(str(event.select.id), str(event.value))
        # A choice may decide what another field holds, or what it suggests.
        for entry in (entry for row in self._form.rows() for entry in row if not entry.choices):
            widget = self.query_one(f"#{entry.name}", Input)
            widget.value, widget.placeholder = entry.value, entry.placeholder
        self._show_preview()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._form.change(str(event.input.id), event.input.value)

    def on_input_submitted(self) -> None:
        self.action_accept()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "accept":
            self.action_accept()
        else:
            self.finish(self._form.shortcuts.get(str(event.button.name)))

    def action_accept(self) -> None:
        self.submit(self._form.submit)

    def _fields(self) -> ComposeResult:
        """Yield each row of fields, over a note that shows while the row has the focus."""
        rows = self._form.rows()
        caption_width = max(len(row[0].label) for row in rows)
        for row in rows:
            widgets: list[Widget] = []
            for entry in row:
                if caption := entry.label.ljust(caption_width if entry is row[0] else 0):
                    widgets.append(label(caption, "caption"))
                if entry.choices:
                    widgets.append(QuickSelect(entry))
                else:
                    widgets.append(field(entry.value, entry.placeholder, entry.name))
            note = label(row[0].note, "aside")
            classes = "entry pair" if row[1:] else "entry"
            yield Vertical(Horizontal(*widgets, classes="row"), note, classes=classes)

    def _show_preview(self) -> None:
        if preview := self._form.preview():
            board, settings = preview
            self._preview.show(presenter_for(board, Theme.of(settings, self._capabilities)))
