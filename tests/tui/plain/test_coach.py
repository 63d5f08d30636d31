import re

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import talk


def test_plain_mode_has_the_same_coach():
    lines = ("tip", "analyse", "analyse", "1", "4", "threat", "review", "mistake", "retry", "4")
    said = talk("play connect-four --vs human", *lines)
    for words in (
        "Tip: column 4 wins in 21, as Yellow runs out of safe moves",
        "4: W21, 3: D, 5: D,",
        "If it were Yellow's turn",
        "Red: 1 blunder. Yellow: no mistakes.",
        "That was a blunder. It loses in 20, as Red runs out",
        "Better was column 4.",
        "For Red: 0%.",
        "Yes: column 4 is as good as any.",
    ):
        assert words in said


def test_plain_mode_does_not_give_the_answer_away_during_a_retry():
    said = talk("play connect-four --vs human", *"443311", "review", "goto 3", "retry", "moves")
    assert not re.search("Better was|history has", said.partition("Find a better move")[2])


def test_resigning_during_a_retry_leaves_the_finished_game_as_it_was(saves):
    lines = (*"14141424", "review", "goto 3...", "retry", "resign", "y")
    assert "Not while you look for a better move." in talk("play connect-four --vs human", *lines)
    game = load(saves / ".autosave" / "connect-four.jsonl")
    assert (line(game), game.result) == ("1 4 1 4 1 4 2 4", "0-1")
