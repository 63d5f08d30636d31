"""Textual's label and text field, as Parlour wants them."""

from textual.widgets import Input, Static

from engines.core.text import printable


def label(words: str = "", classes: str = "") -> Static:
    """Return a label that shows words as they are, never as markup."""
    return Static(printable(words), markup=False, classes=classes)


def field(value: str = "", placeholder: str = "", id: str | None = None) -> Input:
    """Return a text field of one row."""
    made = Input(value, placeholder, id=id, compact=True)
    made.cursor_blink = False  # A blink would cost bytes for as long as the field is open.
    return made
