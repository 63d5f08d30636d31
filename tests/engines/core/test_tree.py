import gc

from tests.games import ANNOTATED, read


def test_a_node_stays_whole_after_its_game_is_dropped():
    first = read(ANNOTATED).history.main_line()[0]
    gc.collect()
    assert [move.notation for move in first.next_moves] == ["e5", "c5", "e6"]
    assert [move.notation for move in first.next_moves[1].continuation()] == ["Nf3", "d6"]
    assert (first.parent.children, first.annotations.clock) == ([first], 598)
