"""A short question with a few answers."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button

from engines.core.text import quoted
from tui.control.prompts import Answer
from tui.screen.dialogs.base import Dialog, button
from tui.screen.fields import label

_GUIDE = "Arrows choose, Enter answers, Esc cancels"


class Option(NamedTuple):
    """One of the answers, and a letter that stands for it."""

    key: str
    label: str
    answer: Answer


class ChoiceDialog(Dialog):
    """Shows a button for each option. Typing an answer, or the start of one, goes to its button."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", priority=True)]

    def __init__(self, question: str, options: Iterable[Option]) -> None:
        super().__init__("", _GUIDE)
        self._question = question
        self._options = {option.key: option for option in options}
        self._typed = ""

    def contents(self) -> ComposeResult:
        yield label(self._question)
        with Horizontal(classes="buttons"):
            for option in self._options.values():
                yield button(option.label, option.key)

    def on_key(self, event: events.Key) -> None:
        if event.key == "space" and not self._typed:
            self.action_accept()
        elif event.key == "backspace":
            self._type(self._typed[:-1])
        else:
            self._type(self._typed + (event.character or "") if event.is_printable else "")

    def action_accept(self) -> None:
        if self._typed and not self._typed_option():  # Whoever types exd5 does not mean to resign.
            self.finish(None)
        elif self.focused:
            self.finish(self._options[str(self.focused.name)].answer)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.finish(self._options[str(event.button.name)].answer)

    def _type(self, typed: str) -> None:
        self._typed = typed
        if not typed:
            self.guide_with(_GUIDE)
        elif option := self._typed_option():
            self.guide_with(f"{quoted(typed)}: Enter chooses {option.label}")
            self.set_focus(next(each for each in self.query(Button) if each.name == option.key))
        else:
            self.guide_with(f"{quoted(typed)}: Enter cancels")

    def _typed_option(self) -> Option | None:
        typed = self._typed.lower().strip()
        by_name = (each for each in self._options.values() if each.label.lower().startswith(typed))
        return self._options.get(typed) or next(by_name, None)
