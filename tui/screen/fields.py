"""Textual's label and text field, as Parlour wants them."""

from collections.abc import Callable

from textual.suggester import Suggester
from textual.widgets import Input, Static

from engines.core.text import printable


class FunctionSuggester(Suggester):
    """Asks a function how the text of a field may go on."""

    def __init__(self, suggest: Callable[[str], str | None]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)  # Files come and go.
        self._suggest = suggest

    async def get_suggestion(self, value: str) -> str | None:
        return self._suggest(value)


def label(words: str = "", classes: str = "") -> Static:
    """Return a label that shows words as they are, never as markup."""
    return Static(printable(words), markup=False, classes=classes)


def field(value: str = "", placeholder: str = "", id: str | None = None) -> Input:
    """Return a text field of one row."""
    made = Input(value, placeholder, id=id, compact=True)
    made.cursor_blink = False  # A blink would cost bytes for as long as the field is open.
    return made
