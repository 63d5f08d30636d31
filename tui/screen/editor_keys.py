"""The keys that have other jobs in the position editor."""

import re

from engines.core.board import Square
from tui.control.view_state import ViewState

WORDS = {"t": "turn", "c": "castling", "g": "play"}  # P is a pawn here.
_CLEARING = ("delete", "backspace", "-")


def line_for(key: str, view: ViewState, cursor: Square) -> str:
    """Return the line that a key stands for in the editor, if that is open and it has one."""
    editor = view.board.game_type.editor
    is_players_own = any(key in keys for keys in view.settings.keys.values())
    if not (view.board.setup and editor) or is_players_own:
        return ""
    if key in editor.letters:
        return key + cursor.name
    return f"-{cursor.name}" if key in _CLEARING else WORDS.get(key, "")


def begins_placement(typed: str, view: ViewState) -> bool:
    """Whether two keys are the start of a word such as `Ke1`, `-e1` or `e1`."""
    editor = view.board.game_type.editor
    letters = "".join(editor.letters) if editor else ""
    return bool(re.fullmatch(f"[-{letters}][a-j]|[a-j][1-9]", typed))
