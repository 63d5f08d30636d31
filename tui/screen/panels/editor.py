"""The panel of the position editor, which stands in for all the others."""

from engines.core.board import Side
from tui.control import words
from tui.control.view_state import ViewState
from tui.screen.lines import Line, fitted, rule, text
from tui.screen.panels.base import Panel
from tui.screen.text_styles import KEY, STRONG
from tui.settings.keys import SELECT

_KEY_WIDTH = 9


class EditorPanel(Panel):
    """Shows whose turn it is and what rights there are, and the words that set a position up."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        state, editor, label = view.board, view.board.game_type.editor, view.keymap.label
        if not (state.setup and editor):
            return []

        def row(key: str, meaning: str) -> Line:
            return [text(fitted(key, _KEY_WIDTH), KEY), text(fitted(meaning, width - _KEY_WIDTH))]

        facts = zip(("turn", "castling", "ep"), words.setup_facts(state), strict=False)
        lines = [rule("Setting up", width)]
        lines += [[text(fitted(key, _KEY_WIDTH), KEY), text(fact, STRONG)] for key, fact in facts]
        lines += [[], rule("At the cursor, with Enter", width)]
        for side, name in zip(Side, state.game_type.side_names, strict=True):
            pieces = editor.pieces[side][::-1]
            lines.append(row(pieces, f"{name}'s {'pieces' if pieces[1:] else 'disc'}"))
        lines += [row("-", "Clear the square"), row(label(SELECT), "Alone: place, swap")]
        lines += [[], rule("Or type", width), row(editor.example, "Place them")]
        typed = {"clear": "Empty the board", "start": "The usual position"}
        return lines + [row(word, meaning) for word, meaning in typed.items()]
