import pytest

from engines.coach.annotation import annotate
from engines.coach.review import judge


@pytest.mark.parametrize(
    ("judged", "words", "answer"),
    [
        (0, ["review"], "still under way"),
        (1, ["review"], "still under way"),
        (1, ["review", "review"], "not finished"),
        (2, [], "found no mistakes"),
    ],
)
async def test_only_a_finished_review_says_that_there_are_no_mistakes(
    log_in, judged, words, answer
):
    (ann := log_in("ann")).type("new human", "e4", "e5")
    for move in ann.game.history.main_line()[:judged]:
        annotate(ann.game, await judge(ann.game, move, ann.controller.coach.client.ask, 1))
    ann.type(*words, "mistake")
    assert answer in ann.told
