import os
from unittest.mock import Mock

from engines import HumanPlayer, save
from tests.games import line, played
from tui.control.files import folder_list


async def test_a_filter_key_reads_few_files_and_the_rest_are_matched_later(log_in, monkeypatch):
    ann = log_in("ann")
    save(played("chess", "d4", HumanPlayer("Quentin")), ann.saves / "oldest.pgn")
    os.utime(ann.saves / "oldest.pgn", (0, 0))
    for number in range(500):
        (ann.saves / f"{number}.txt").write_text("1. e4 e5")
    monkeypatch.setattr(folder_list, "_describe", describe := Mock(wraps=folder_list._describe))
    ann.run(f"open {ann.saves}")
    ann.prompt.narrow("quentin")
    assert describe.call_count < 150
    while ann.prompt.is_loading:
        ann.prompt.load_more()
    ann.controller.perform(ann.prompt.choose("quentin"))
    assert line(ann.game) == "d4"
