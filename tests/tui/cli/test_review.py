import json

from tests.games import SCHOLARS_MATE
from tests.tui.pseudo_terminal import talk


def test_the_review_command_prints_the_mistakes_or_a_line_for_each_move(tmp_path):
    (path := tmp_path / "game.txt").write_text(SCHOLARS_MATE)
    assert "Black: 1 blunder\n  3... Nf6       blunder     Better: " in talk(f"review {path}")
    marked = json.loads(talk(f"review {path} --json").splitlines()[5])
    assert (marked["why"], marked["line"]) == ("Allows mate in 1: 4. Qxf7#.", ["h5f7"])
    path.write_text("d3c3b3b2f5a3a1c1e3")
    moves = [json.loads(each) for each in talk(f"review {path} --json").splitlines()]
    assert [(move["ply"], move["move"]) for move in moves[-2:]] == [(8, "c1"), (9, "e3")]
    assert all(move.keys() >= {"best", "verdict"} for move in moves)
