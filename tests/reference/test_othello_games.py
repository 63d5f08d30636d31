import re

import pytest

from tests.games import played

pytestmark = pytest.mark.reference


@pytest.mark.parametrize(
    ("year", "games", "unfinished"),
    [(1977, 12, 0), (1980, 160, 0), (1984, 587, 8), (2025, 2010, 0)],
)
def test_tournament_games_replay_to_their_recorded_score(data, year, games, unfinished):
    text = (data / f"othello/pgn/WTH_{year}.pgn").read_text(encoding="utf-8")
    records = re.findall(r'\[Result "(\d+)-(\d+)"\]([^\[]*)', text)
    finished = 0
    for black, white, moves in records:
        game = played("othello", " ".join(re.findall("[A-H][1-8]", moves)))
        if game.outcome:
            finished += 1
            assert game.board.score() == (int(black), int(white))
    assert (len(records), len(records) - finished) == (games, unfinished)
