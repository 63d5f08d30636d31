"""What Alt with a key means.

A terminal sends it as Esc and then the key, exactly as if both had been typed ahead. It is taken
for the two keys, except where the Esc would discard something.
"""

from typing import Any

from textual import events
from textual.screen import Screen
from textual.widgets import Input

from tui.screen.move_line import MoveLine
from tui.terminal.keyboard import AltPrefix

_BY_WORDS = {"b": "ctrl+left", "left": "ctrl+left", "f": "ctrl+right", "right": "ctrl+right"}
_EDITING = {*_BY_WORDS, "d", "backspace", "delete"}
_NEVER_DROPPED = {"ctrl+c", "ctrl+q", "ctrl+z"}


def keys_for(prefix: AltPrefix, screen: Screen[Any]) -> list[events.Key]:
    """Return the keys that a screen should get in place of the Esc and the key after it."""
    rest = [prefix.modified] if prefix.modified else []
    key = prefix.modified.key if prefix.modified else ""
    field = screen.focused
    has_text = bool(field.value if isinstance(field, Input) else getattr(field, "text", ""))
    # A key that comes apart from the Esc was typed after it.
    if isinstance(field, MoveLine) and (prefix.was_cut or not field.is_in_use):
        has_text = False
    is_at_stake = getattr(screen, "is_edited", False) if screen.is_modal else has_text
    if not is_at_stake and not (has_text and key in _EDITING):
        return [events.Key("escape", None), *rest]
    if key in _NEVER_DROPPED:
        return rest
    return [events.Key(_BY_WORDS[key], None)] if key in _BY_WORDS else []
