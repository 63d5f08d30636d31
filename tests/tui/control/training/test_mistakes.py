import pytest

MINUTE, DAY = 60, 24 * 3600
BLUNDERS = "1. f3 e5 2. g4 a6"  # White allows a mate, and Black misses it.


def mistakes(login, *names):
    return [each.played for each in login.controller.context.index().mistakes("chess", names)]


async def test_only_the_players_own_side_of_another_programs_game_gives_mistakes(log_in):
    ann = log_in("ann")
    ann.controller.open_paste(f'[White "Smith"]\n[Black "Lée, Ann"]\n\n{BLUNDERS} *')
    await ann.await_each("review", "train mistakes")
    assert "give your names in the settings" in ann.told
    assert (mistakes(ann, "Ann"), mistakes(ann, "ann lee")) == ([], ["a7a6"])
    await ann.await_each("play 1", "review")
    assert mistakes(ann) == []


async def test_the_setting_names_says_whose_mistakes_to_train_on(log_in, write_settings):
    write_settings('names = ["annl", "Ann Lee"]')
    ann = log_in("ann")
    ann.controller.open_paste(f'[White "Smith"]\n[Black "AnnL"]\n\n{BLUNDERS} *')
    await ann.await_each("review", "train mistakes")
    assert ann.told == "Black to move: find a better move than a6."


async def test_another_players_parlour_game_gives_no_mistakes(start, log_in):
    ann = start("chess", level=1).tame_computer()
    await ann.await_each("e4", "Ba6", "resign", "yes", "review", "save mine")
    await (ben := log_in("ben")).await_each(f"open {ann.saves}/mine.pgn", "save hers")
    assert "f1a6" in mistakes(ann) and mistakes(ben) == []


@pytest.fixture
async def ann(start):
    """She is asked for the win that she missed."""
    ann = start("connect-four", position="112233")
    await ann.await_each("7", "review", "new")
    ann.controller.perform(ann.prompt.without_dialogs)
    await ann.await_each("train mistakes")
    assert ann.told == "Red to move: find a better move than column 7."
    return ann


async def test_a_failed_mistake_comes_back_after_growing_intervals(ann, time):
    await ann.await_each("7", "4", "next")
    for interval in (10 * MINUTE, DAY, 2 * DAY, 6 * DAY, 18 * DAY):
        assert "No mistake is due" in ann.told
        time.jump(interval - 1)
        await ann.await_each("train mistakes")
        assert "comes back in 1 minute" in ann.told
        time.jump(1)
        await ann.await_each("train mistakes", "4", "next")
    assert ann.told == "No mistake is due. One comes back in 45 days."


async def test_a_mistake_that_is_solved_at_first_sight_is_done_with(ann, time):
    await ann.await_each("4", "stop")
    time.jump(365 * DAY)
    await ann.await_each("train mistakes")
    assert ann.told.startswith("That was all of your mistakes.")
