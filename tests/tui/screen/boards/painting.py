"""Painting a board as an 80x24 terminal would have it, with no app."""

from tui.screen.boards import presenter_for
from tui.screen.boards.picture import Picture
from tui.screen.theme import Theme
from tui.settings.values import Settings
from tui.terminal.capabilities import Capabilities

COLOUR, NO_COLOUR = Capabilities(), Capabilities(colours=0)
TERMINALS = [COLOUR, Capabilities(16), Capabilities(is_ascii=True), NO_COLOUR]


def presented(state, capabilities=COLOUR, **settings):
    return presenter_for(state, Theme.of(Settings(**settings), capabilities))


def segments(presenter, scale=2):
    return [segment for line in Picture(presenter, scale).lines() for segment in line]


def rows(presenter, scale=2):
    return ["".join(part.text for part in line) for line in Picture(presenter, scale).lines()]


def tiles(presenter):
    return {square.name: tile for square, tile in presenter.tiles().items()}
