"""Playing a move now, or as soon as it is the player's turn."""

from engines.formats.errors import StorageError
from tui.control.actions import RefusedError, require
from tui.control.modes.base import Mode
from tui.control.premove import Premove


def play(mode: Mode, text: str) -> None:
    """Play a move or, on the other side's turn, hold it if the mode takes premoves."""
    if mode.takes_premove:
        mode.tab.premove = Premove.of(mode.game, text)
        return
    require(not (objection := mode.objection_to_moving()), objection)
    mode.play(text)
    if mode.game is mode.tab.game:
        mode.tab.edits.forget()


def intention(mode: Mode, text: str) -> str:
    """Return what `play` would do with a text, or raise what it would raise."""
    if mode.takes_premove:
        return f"{Premove.of(mode.game, text).name}: play it once they have moved"
    require(not (objection := mode.objection_to_moving()), objection)
    return mode.intention_of_move(text)


def play_premove(mode: Mode) -> None:
    """Play the held move if its turn has come. If it cannot be played, drop it and say why."""
    tab, premove = mode.tab, mode.tab.premove
    if not premove or (mode.takes_premove and premove.is_on_line_of(mode.game)):
        return
    tab.premove = None
    try:
        require(premove.is_on_line_of(mode.game), "You have stepped back.")
        play(mode, premove.text)
    except (RefusedError, StorageError) as error:
        tab.tell_aside(f"Dropped your premove, {premove.name}. {error}")
