import subprocess

from engines import load
from tests.games import line
from tests.tui.pseudo_terminal import PARLOUR, talk, wait_until


def test_two_scripts_play_each_other_by_waiting_for_their_turns(tables, tmp_path):
    (tmp_path / "script").write_text("f3\ng4\nh3\n")
    command = [*PARLOUR, "host", "chess", "--saves", tmp_path / "host"]
    with (
        (tmp_path / "script").open() as script,
        subprocess.Popen(command, stdin=script, stdout=subprocess.PIPE, text=True) as host,
    ):
        wait_until(lambda: list(tables.glob("*.host")))
        said = talk("join", "e5", "resign", "Qh4")
        assert "Black is here. White to move." in host.communicate()[0]
    said = said.removesuffix("White is away.\n")  # The host may be the first to leave.
    assert "White played g4" in said and said.endswith("Black won by checkmate.\n")
    assert line(load(*(tmp_path / "host").glob("*.pgn"))) == "f3 e5 g4 Qh4#"


def test_plain_mode_tells_the_clocks_with_each_move():
    said = talk("play chess --vs human --clock 5+3", "e4", "pause")
    assert "Black to move. White 5:03, Black 5:00." in said
    assert said.endswith("The clock is paused. Type pause to go on.\n")
