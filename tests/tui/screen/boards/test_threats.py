import pytest

from tests.games import played
from tests.tui.screen.boards.painting import TERMINALS, presented, rows, tiles
from tui.control.view.state import BoardState

STATE = BoardState.of(played("connect-four", "2 1 1 3 2 7 3 7 6 7"))


def test_each_sides_threats_are_marked_with_their_rows():
    shown = tiles(presented(STATE._replace(shows_threats=True)))
    labels = {name: tile.label.text for name, tile in shown.items() if tile.label}
    assert labels == {"d2": "R even", "g4": "Y even"}


def test_threats_are_not_marked_unless_the_coach_is_asked():
    assert not any(tile.label for tile in tiles(presented(STATE)).values())


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("scale", [1, 2, 3, 4])
def test_a_threat_shows_on_every_terminal_at_every_size(terminal, scale):
    plain = rows(presented(STATE, terminal), scale)
    drawn = rows(presented(STATE._replace(shows_threats=True), terminal), scale)
    assert "Re" in "".join(drawn) or "R even" in "".join(drawn)
    assert list(map(len, drawn)) == list(map(len, plain))
