import pytest

from engines.coach.graph import ReviewGraph
from engines.core.annotations import MarginLost, MoveReview, Score, Verdict
from tests.games import played


def reviewed(name, moves, scores, lost=None):
    game = played(name, moves)
    for move, score in zip(game.history.main_line(), scores, strict=True):
        review = MoveReview(Verdict.OK, 0.25, move.code, lost)
        game.history.annotate(move, review=review, evaluation=score)
    return ReviewGraph.of(game), game.history.main_line()


@pytest.mark.parametrize(
    ("scores", "swing"),
    [
        ((Score(0.21), Score(-1.58)), "+0.2 → −1.6"),
        ((Score(-0.02), Score(-3, is_mate=True)), "0.0 → #−3"),
        ((None, None), "25% → 25%"),
    ],
)
def test_a_swing_in_chess_is_in_pawns_where_they_are_known(scores, swing):
    graph, moves = reviewed("chess", "e4 e5", scores)
    assert graph.swing(moves[1]) == swing


def test_othello_is_measured_in_discs():
    graph, moves = reviewed("othello", "f5 d6", (Score(-10), Score(20)), MarginLost(4, True))
    assert graph.measure == "Black's lead, ±20 discs"
    assert [graph.share_after(move) for move in moves] == [0.25, 1]
    assert [graph.swing(move) for move in moves] == ["−6 → −10", "+16 → +20"]


def test_a_review_of_othello_without_leads_is_measured_in_chances():
    graph, moves = reviewed("othello", "f5 d6", (None, Score(20)), MarginLost(4, True))
    assert (graph.measure, graph.share_after(moves[1])) == ("Black's chances", 0.25)
