"""What the position editor shows beside its board, and what it tells in plain mode."""

from engines.core.game import AnyGameType
from engines.core.setup import Setup
from tui.control.view import sentences
from tui.control.view.narration import Narration
from tui.control.view.state import BoardState, PanelRow, PanelState

_SPELT_OUT = {"castling": "Castling: ", "ep": "En passant: "}


def panel(setup: Setup, game_type: AnyGameType, select_key: str) -> PanelState:
    """Return whose turn it is and what rights there are, and the words that set a position up."""
    editor = game_type.editor
    assert editor
    pieces = (
        PanelRow(letters[::-1], f"{name}'s {'pieces' if letters[1:] else 'disc'}")
        for letters, name in zip(editor.pieces, game_type.side_names, strict=True)
    )
    facts = _facts(setup, game_type).items()
    return {
        "Setting up": tuple(PanelRow(word, fact, is_value=True) for word, fact in facts),
        "At the cursor, with Enter": (
            *pieces,
            PanelRow("-", "Clear the square"),
            PanelRow(select_key, "Alone: place, swap"),
        ),
        "Or type": (
            PanelRow(editor.example, "Place them"),
            PanelRow("clear", "Empty the board"),
            PanelRow("start", "The usual position"),
        ),
    }


def narration(board: BoardState) -> Narration:
    """Return how to set a position up, and the one that stands."""
    assert board.setup and board.game_type.editor
    facts, example = _facts(board.setup, board.game_type), board.game_type.editor.example
    advice = (
        f"Setting a position up. {board.game_type.wording.legend}",
        f"Type pieces such as {example}, -e4 to clear a square, clear, start or turn.",
        "Type castling and the rights." if "castling" in facts else "",
        "Then type play, analyse or copy, or edit to leave.",
    )
    told = " ".join(f"{_SPELT_OUT.get(word, '')}{fact}." for word, fact in facts.items())
    return Narration("\n".join(filter(None, advice)), f"{sentences.diagram(board)}\n{told}")


def _facts(setup: Setup, game_type: AnyGameType) -> dict[str, str]:
    """Return what the board does not show of a position, by the word that changes it."""
    editor = game_type.editor
    assert editor
    facts = {"turn": f"{game_type.side_names[setup.turn]} to move"}
    if editor.possible_castling(setup) is not None:
        facts["castling"] = setup.castling or "none"
    if setup.en_passant or editor.en_passant_squares(setup):
        facts["ep"] = setup.en_passant or "none"
    return facts
