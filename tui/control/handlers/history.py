"""Moving about in a game's history, and editing it."""

import re
from functools import partial

from engines.core.commands import DeleteLine
from engines.core.text import one_line, quoted
from engines.core.tree import MoveNode
from tui.control import notes
from tui.control.actions import RefusedError, require
from tui.control.prompts import Answer, Page, TextPrompt
from tui.control.workspace import Workspace


def back(workspace: Workspace) -> None:
    workspace.game.history.back()


def forward(workspace: Workspace) -> None:
    workspace.game.history.forward()


def first(workspace: Workspace) -> None:
    workspace.game.history.go_to(workspace.game.history.start)


def last(workspace: Workspace) -> None:
    """Go to the end of the line being looked at."""
    while workspace.game.history.forward():
        pass


def goto(workspace: Workspace, number: str) -> None:
    """Go to a move of this line: `12` is the first side's twelfth, and `12...` the reply."""
    match = re.fullmatch(r"0*([0-9]{1,9})\.?(\.\.)?", number)
    if not match:
        raise RefusedError(f"{quoted(number)} is not a move number, such as 12 or 12...")
    if match[1] == "0":
        first(workspace)
        return
    game, wanted = workspace.game, f"{match[1]}.{match[2] or ''}"
    for node in (*game.history.current.ancestors(), *game.history.ahead()):
        if isinstance(node, MoveNode) and game.number_after(node.parent) == wanted:
            game.history.go_to(node)
            return
    raise RefusedError(f"This line has no move {wanted}")


def variation(workspace: Workspace, way: str) -> None:
    """Go to the next choice at the last move or, if that had none, at the coming one."""
    require(way.lower() in ("", "back"), "Write it like this: variation [back]")
    history, step = workspace.game.history, -1 if way else 1
    here = history.current
    if len(here.siblings) > 1:
        choices, place = here.siblings, here.siblings.index(here) + step
    else:
        choices, place = here.children, step
    require(len(choices) > 1, "There is no other variation at this move.")
    history.go_to(choices[place % len(choices)])


def promote(workspace: Workspace) -> None:
    """Make the variation being looked at the main line."""
    history = workspace.game.history
    require(history.variation_start(), "This is the main line already.")
    history.promote(history.current)


def delete(workspace: Workspace) -> None:
    """Delete the variation being looked at, after putting a copy of the game away."""
    tab, history = workspace.tab, workspace.game.history
    if not (start := history.variation_start()) or not start.parent:
        raise RefusedError("Only a variation can be deleted. This is the main line.")
    tab.keep_a_copy()
    history.go_to(start.parent)
    history.execute(deletion := DeleteLine(start))
    tab.deletions.append(deletion)
    tab.tell("Deleted the variation. Undo brings it back.")


def comment(workspace: Workspace, text: str) -> None:
    """Set the comment on the current move or, with no text, offer it for editing."""
    game = workspace.game
    node = game.history.current.before_ending  # The computer may move on while a dialog is open.

    def set_to(words: str) -> Answer:
        return partial(game.history.annotate, node, comment=one_line(words))

    def read_out() -> None:
        words = notes.in_words(game) or "There is no comment here."
        workspace.ask(Page("Comment", f"{words}\nTo change it, type comment and the new text."))

    if text:
        set_to(text)()
        return
    title = f"Comment on {game.numbered(node) if isinstance(node, MoveNode) else 'the game'}"
    workspace.ask(TextPrompt(title, node.annotations.comment, set_to, read_out, is_paragraph=True))


def replay(workspace: Workspace) -> None:
    """Step through the game from here, or from the start if this is the end."""
    history = workspace.game.history
    require(history.start.children, "There is nothing to replay yet.")
    if not history.current.children:
        while history.back():
            pass
    workspace.replay.start(history)
