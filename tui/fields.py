"""Textual's label and text field, as Parlour wants them."""

from textual.widgets import Input, Static

from engines.text import printable


def label(words: str = "", classes: str = "") -> Static:
    return Static(printable(words), markup=False, classes=classes)


def field(value: str = "", placeholder: str = "", id: str | None = None) -> Input:
    made = Input(value, placeholder, id=id, compact=True)
    made.cursor_blink = False  # A blink would cost bytes for as long as the field is open.
    return made
