from tests.games import line


async def test_a_premove_is_held_shown_and_played_after_the_reply(friends):
    ann, ben = friends
    ann.type("e4", "Nf3")
    assert line(ann.game) == "e4" and ann.view.board.premove
    assert ann.told.startswith("Premove: Nf3.")
    ben.type("e5")
    assert line(ann.game) == "e4 e5 Nf3" and not ann.view.board.premove


async def test_a_premove_may_capture_what_is_not_there_yet(friends):
    ann, ben = friends
    ann.type("e4", "exd5")
    ben.type("d5")
    assert line(ann.game) == "e4 d5 exd5"


async def test_a_dropped_premove_is_told_beside_the_reply(friends):
    ann, ben = friends
    ann.type("e4", "e5")
    ben.type("e5")
    assert line(ann.game) == "e4 e5"
    assert ann.told.startswith("Dropped your premove, e5.") and ann.situation.endswith("played e5.")


async def test_escape_withdraws_a_premove(friends):
    ann, ben = friends
    ann.type("e4", "Nf3")
    ann.controller.cancel()
    ben.type("e5")
    assert line(ann.game) == "e4 e5"


async def test_a_move_that_no_reply_allows_is_refused(friends):
    ann, _ = friends
    ann.type("e4", "Nf6")
    assert ann.view.status.refusal and not ann.view.board.premove


async def test_the_computer_takes_a_premove_on_the_clock(start):
    ann = start("connect-four", level=1, clock="5+0")
    with ann.slow_computer():
        ann.run("4", "1")
    await ann.controller.settled()
    assert line(ann.game).split()[::2] == ["4", "1"]
