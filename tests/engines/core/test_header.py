import pytest

from engines import HumanPlayer, new_game
from engines.core.clock import Clock, TimeControl
from engines.core.commands import Revert
from engines.core.scorecard import Scorecard, TableRound

FIELDS = {
    "players": (HumanPlayer("Ann"), HumanPlayer("Ben")),
    "tags": {"Event": "Club"},
    "clock": Clock(TimeControl(60)),
    "is_record": True,
    "earlier_points": (1.0, 0.0),
    "start_moves": ("f5",),
    "table": TableRound("oak", "ab12", 1),
    "scorecard": Scorecard(id="ab12"),
    "recorded_result": "34-30",
}


@pytest.mark.parametrize(("name", "value"), FIELDS.items(), ids=FIELDS)
def test_a_new_value_is_one_command_and_the_same_value_is_none(name, value):
    game = new_game("othello")
    old, revision = getattr(game, name), game.history.revision
    for _ in range(2):
        setattr(game, name, value)
        assert (getattr(game, name), game.history.revision) == (value, revision + 1)
    game.history.execute(Revert(game.history.log[-1]))
    assert getattr(game, name) == old


def test_tags_cannot_change_behind_the_history():
    game, given = new_game("chess"), {"Event": "Club"}
    game.tags = given
    given.clear()
    with pytest.raises(TypeError):
        game.tags["Site"] = "Oslo"
    assert game.tags == {"Event": "Club"}
