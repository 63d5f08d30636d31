"""Changing the computer's level, by a typed word or from a list."""

from collections.abc import Callable
from functools import partial

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.text import matcher
from engines.formats.tags import dial_of
from engines.progress.results import note_level
from tui.control.actions import require
from tui.control.new_game import game_setup, levels
from tui.control.new_game.levels import Level
from tui.control.prompts import Answer, Page, Pick, Row
from tui.control.workspace import Workspace


def change_level(workspace: Workspace, number: str) -> None:
    """Set the level of the computer in this game or, with no number, list the levels.

    The computer also takes over from an outside engine.
    """
    if not number:
        pick = LevelPick(workspace.game, workspace.level, partial(change_level, workspace))
        pick.without_dialogs = lambda: workspace.ask(Page("Levels", pick.in_words()))
        workspace.ask(pick)
        return
    game, level = workspace.game, level_asked_for(workspace, number)
    sides = [side for side in Side if game.players[side].is_computer]
    require(sides, "The computer is not in this game. Type play to bring it in.")
    note_level(game)
    for side in sides:
        old = game.players[side]
        name = old.name if old.strength else game_setup.COMPUTER
        game.seat(side, game_setup.computer(name, level))
    workspace.remember_level(level)
    game_setup.set_dials(game, workspace.context.index)
    if dial := dial_of(game.players[sides[0]]):
        workspace.messages.tell(
            f"The computer now follows your results. It plays at level {dial:.1f}."
        )
    else:
        workspace.messages.tell(f"The computer now plays at {levels.in_words(level)}.")


def level_asked_for(workspace: Workspace, text: str) -> Level:
    """Return the level that a text names. "easier" counts from that of this game's computer."""
    require(not text.lower().endswith(("friend", "human")), "For two people, type new friend.")
    return levels.level_named(text, levels.level_in(workspace.game, workspace.level))


class LevelPick(Pick):
    """Lists the levels by number and name, starting at the one in use."""

    title = "The computer's level"
    placeholder = "Type a number or a name"
    verb = "sets it"
    has_previews = False
    is_small = True

    def __init__(self, game: AnyGame, usual: Level, set_level: Callable[[str], None]) -> None:
        super().__init__()
        in_game = (levels.level_of(each) for each in game.players if each.strength)
        self._in_use = next(in_game, None) or usual
        self._set_level = set_level
        self.narrow("")

    @property
    def count(self) -> int:
        return len(self._shown)

    def row(self, place: int) -> Row:
        level = self._shown[place]
        return Row(_label(level, "  "), "now" if level == self._in_use else "")

    def narrow(self, typed: str) -> None:
        fits = matcher(typed)
        self._shown = [level for level in levels.listed_with(self._in_use) if fits(_label(level))]
        if level := levels.numbered(typed.strip()):
            self._shown = [level]
        self.place = 0 if typed else self._shown.index(self._in_use)

    def choose(self, typed: str) -> Answer:
        require(self._shown, "No level fits.")
        return partial(self._set_level, levels.word_for(self._shown[self.place]))

    def in_words(self) -> str:
        """Return the list for plain mode."""
        choices, now = ", ".join(map(_label, levels.LISTED)), levels.word_for(self._in_use)
        return f"{choices}.\nIt is now {now}. Type level and a number to change it."


def _label(level: Level, gap: str = " ") -> str:
    return levels.word_for(level) + gap + levels.name_of(level)
