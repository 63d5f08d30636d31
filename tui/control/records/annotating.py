"""Writing a game down: its notes, its details, and a mended move."""

import re
from functools import partial
from typing import Any

from engines.core.annotations import MARKS, NAG_SIGNS
from engines.core.board import MoveError
from engines.core.commands import Amend
from engines.core.game import AnyGame
from engines.core.replacement import Replacement
from engines.core.text import one_line, quoted
from engines.core.tree import GameNode, MoveNode
from engines.formats.continuation import split_mark
from engines.formats.loose.transcript import numbered_moves
from engines.formats.pgn.glyphs import NAGS
from engines.formats.tags import all_tags
from tui.control.actions import RefusedError, require
from tui.control.prompts import Answer, Page, TextPrompt
from tui.control.records.details_form import DetailsForm
from tui.control.records.navigating import move_numbered
from tui.control.records.tag_changes import result_change, tag_change, tag_named
from tui.control.view import annotation_text, captions
from tui.control.workspace import Workspace

_MOVES_NAMED = 8  # Of those that no longer fit.


def comment(workspace: Workspace, text: str) -> None:
    """Set the comment on the current move or, with no text, show it and offer it for editing."""
    tab, game = workspace.tab, workspace.game
    node = game.history.current.before_ending  # The computer may move on while a dialog is open.
    subject = game.numbered(node) if isinstance(node, MoveNode) else "the game"
    edits = tab.document.edits

    def change(words: str) -> None:
        if words != node.annotations.comment:
            edits.do(Amend(node, comment=words), f"the comment on {subject}")

    def set_to(words: str) -> Answer:
        return partial(change, one_line(words))

    def read_out() -> None:
        words = annotation_text.in_words(game) or "There is no comment here."
        workspace.ask(Page("Comment", f"{words}\nTo change it, type comment and the new text."))

    if text:
        if node.annotations.comment not in text:
            tab.document.keep_a_copy()  # Undo would not bring the old one back after a restart.
            tab.messages.tell("Replaced the comment. Undo brings the old one back.")
        set_to(text)()
        return
    title = f"Comment on {subject}"
    preface, written = node.annotations.preface, node.annotations.comment
    to_read = annotation_text.in_words(game) if preface or written else ""
    workspace.ask(TextPrompt(title, written, set_to, read_out, is_paragraph=True, to_read=to_read))


def mark(workspace: Workspace, sign: str) -> None:
    """Give the last move a glyph such as `!?` or, with no sign, take its glyph away."""
    game = workspace.game
    glyph, move = glyph_for(sign), _last_move(game)
    name, nags = game.numbered(move), move.annotations.nags_with(glyph)
    if nags != move.annotations.nags:
        workspace.document.edits.do(Amend(move, nags=nags), f"the mark on {name}")
    marked = f"{name}{sign}" if sign in MARKS else f"{name} {sign}"
    workspace.messages.tell(f"Marked {marked}" if sign else f"{name} has no mark now.")


def glyph_for(sign: str) -> int | None:
    """Return the number of the glyph that a sign stands for, or None for no sign."""
    signs = " ".join(NAG_SIGNS.values())
    require(not sign or sign in NAGS, f"{quoted(sign)} is not a mark. They are: {signs}")
    return NAGS.get(sign)


def replace(workspace: Workspace, text: str) -> None:
    """Put a move in the place of the last one, or of the one whose number it has.

    The later moves stay as far as they fit.
    """
    tab, game = workspace.tab, workspace.game
    numbered = re.fullmatch(r"([0-9]{1,9})[. ](\.\.)? ?(.+)", text.replace("…", "..."))
    if numbered:
        old, text = move_numbered(game, f"{numbered[1]}.{numbered[2] or ''}"), numbered[3]
    else:
        old = _last_move(game)
    typed, nags = split_mark(text)
    try:
        move = old.before.parse(typed)
        require(move != old.move, f"That is {game.numbered(old)} already.")
        command, new, left_out = Replacement.of(game, old, move, nags)
    except MoveError as error:
        raise RefusedError(f"In place of {game.numbered(old)}: {error}") from None
    next_turn = new if game.forced_move(new.board) is None else new.children[0]
    tab.document.edits.do(command, "the replacement", before=game.history.current, after=next_turn)
    fate = _left_out(game, left_out) or "The old line is a variation."
    tab.messages.tell(f"Replaced {game.numbered(old)} with {new.notation}. {fate}")


def details(workspace: Workspace) -> None:
    """Offer the game's details for editing."""
    form = DetailsForm(workspace.game)
    advice = "To change one, type tag, its name and the new value. Type result to set that."
    page = Page("Details", f"{captions.in_full(workspace.game)}\n{advice}")
    form.without_dialogs = partial(workspace.ask, page)
    workspace.ask(form)


def tag(workspace: Workspace, name_and_value: str) -> None:
    """Set a tag or, with no value, remove it. Quotes around the value are not part of it."""
    game, (typed, _, value) = workspace.game, name_and_value.partition(" ")
    name, value = tag_named(game, typed), re.sub(r'\A"([^"]*)"\Z', r"\1", value.strip())
    require(value or name in all_tags(game), f"There is no tag {name}. To set it, add a value.")
    tag_change(game, name, value)()
    notice = f"{name}: {game.tags.get(name, value)}" if value else f"Removed {name}."
    workspace.messages.tell(notice)


def result(workspace: Workspace, stated: str) -> None:
    result_change(workspace.game, stated)()
    workspace.messages.tell(f"The result is now {workspace.game.recorded_result}.")


def _last_move(game: AnyGame) -> MoveNode[Any]:
    """Return the last move that a player chose, on the way to the position in view."""
    if move := game.history.current.last_move:
        return move
    raise RefusedError("This is the start. Go to a move first.")


def _left_out(game: AnyGame, nodes: list[GameNode[Any]]) -> str:
    """Return a sentence that names what is only in the old line now, if anything is."""
    moves = [node for node in nodes if isinstance(node, MoveNode) and not node.is_pass]
    if not moves:
        return ""
    more = f" and {len(moves) - _MOVES_NAMED} more" if moves[_MOVES_NAMED:] else ""
    named = numbered_moves(game, moves[:_MOVES_NAMED])
    return f"These no longer fit, and stay in the variation: {named}{more}."
