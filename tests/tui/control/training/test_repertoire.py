import json
from dataclasses import replace

import pytest

from engines import new_game
from engines.repertoire import files
from tests.games import line
from tests.puzzles import EPD, HEADING, LICHESS, written
from tui.control.actions import Action
from tui.plain import narrator

MINUTE, DAY = 60, 24 * 3600
ITALIAN = "1. e4 e5 (1... c5 2. c3) 2. Nf3 Nc6 3. Bc4 *"
# Each has nested variations, a transposition and a ? line. Then come the answers to its cards.
LINES = {
    "chess": (
        "1. d4 (1. g4? d5 2. h3) 1... Nf6 (1... e6 2. c4 Nf6 (2... f5? 3. g3) 3. Nc3) "
        "2. c4 e6 3. Nc3 Bb4 4. e3 *",
        {
            "": "d4",
            "d4 Nf6": "c4",
            "d4 Nf6 c4 e6": "Nc3",
            "d4 Nf6 c4 e6 Nc3 Bb4": "e3",
            "d4 e6": "c4",
            "d4 e6 c4 f5": "g3",
        },
    ),
    "connect-four": (
        '[Variant "Connect Four"]\n\n1. 4 (1. 1? 4 2. 4) 1... 3 (1... 5 2. 4 2 3. 4) '
        "(1... 6 2. 4 3 (2... 4 3. 5) 3. 4) 2. 4 6 3. 4 4 4. 3 *",
        {"": "4", "4 3": "4", "4 3 4 6": "4", "4 3 4 6 4 4": "3", "4 6": "4", "4 6 4 4": "5"},
    ),
    "othello": (
        '[Variant "Othello"]\n\n1. f5 d6 (1... f6 2. e6 f4 3. e3 c5 (3... d6 4. g5) 4. c4) '
        "2. c3 (2. c7? f6 3. e6) 2... d3 3. c4 *\n\n"
        '[Variant "Othello"]\n\n1. d3 c5 2. f6 f5 3. e6 e3 4. c3 *',
        {
            "": "f5",
            "f5 d6": "c3",
            "f5 d6 c3 d3": "c4",
            "f5 d6 c3 d3 c4 f4": "f6",
            "f5 f6": "e6",
            "f5 f6 e6 f4": "e3",
            "f5 f6 e6 f4 e3 c5": "c4",
            "f5 f6 e6 f4 e3 d6": "g5",
        },
    ),
}
ITALIAN_ANSWERS = {"": "e4", "e4 e5": "Nf3", "e4 e5 Nf3 Nc6": "Bc4", "e4 c5": "c3"}


@pytest.fixture
def train(log_in, tmp_path):
    async def train(text, side=""):
        path = written(tmp_path, text, name="my lines.pgn")
        await (ann := log_in("ann")).await_each(f"train repertoire {path} {side}")
        return ann

    return train


def played(login):
    return line(login.workspace.mode.game)


async def drill(login, answers, missed=()):
    """Answer until the drill ends. Returns the moves that led to each question."""
    asked = []
    while login.view.subject is not login.game:
        if login.view.ending:
            await login.await_each("next")
        else:
            asked.append(played(login))
            await login.await_each("solution" if asked[-1] in missed else answers[asked[-1]])
    return asked


def shown(login):
    text = repr(replace(login.view, keymap=None))
    return text + narrator.news(None, login.view, login.controller.narration())


@pytest.mark.parametrize("name", LINES)
async def test_every_card_is_asked_once_and_no_other(train, name):
    text, answers = LINES[name]
    ann = await train(text)
    assert (ann.game.name, f"To go: {len(answers)} new." in ann.told) == (name, True)
    assert await drill(ann, answers) == list(answers)
    assert ann.told == "Nothing is due in my lines.pgn. The next position comes back in 2 days."


async def test_after_an_edit_and_a_restart_only_the_new_cards_are_new(train):
    await drill(first := await train(ITALIAN), ITALIAN_ANSWERS)
    await first.controller.close()
    again = await train("1. e4 c5 (1... e6 2. d4) (1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4) 2. c3 *")
    added = {"e4 e6": "d4", "e4 e5 Nf3 Nc6 Bc4 Bc5": "b4"}
    assert again.told.startswith("Opponent played e6. To go: 2 new.")
    assert await drill(again, added) == list(added)


async def test_a_month_brings_a_missed_card_back_first_and_most_often(train, time):
    await drill(ann := await train(ITALIAN), ITALIAN_ANSWERS, missed=["e4 c5"])
    days = {card: [] for card in ITALIAN_ANSWERS}
    for day in range(1, 31):
        time.jump(DAY)
        await ann.await_each("train repertoire")
        for card in await drill(ann, ITALIAN_ANSWERS):
            days[card].append(day)
    assert days == {
        "": [2, 13],
        "e4 e5": [2, 13],
        "e4 e5 Nf3 Nc6": [2, 13],
        "e4 c5": [1, 3, 9, 26],
    }


async def test_after_a_month_away_the_line_of_a_missed_card_comes_first(train, time):
    await drill(ann := await train(ITALIAN), ITALIAN_ANSWERS)
    time.jump(2 * DAY)
    await ann.await_each("train repertoire")
    await drill(ann, ITALIAN_ANSWERS, missed=["e4 c5"])
    time.jump(30 * DAY)
    await ann.await_each("train repertoire")
    assert await drill(ann, ITALIAN_ANSWERS) == ["", "e4 c5", "e4 e5", "e4 e5 Nf3 Nc6"]


@pytest.mark.parametrize("stumble", ["a3", "tip", "solution"])
async def test_a_wrong_move_or_any_help_is_a_miss_at_once(train, time, stumble):
    await (ann := await train("1. e4 *")).await_each(stumble, "stop", "train repertoire")
    assert ann.told.endswith("comes back in 10 minutes.")
    time.jump(10 * MINUTE)
    await ann.await_each("train repertoire")
    assert ann.told.startswith("To go: 1 due.")


async def test_any_prepared_move_is_right_and_the_others_lines_follow(train):
    ann = await train("1. e4 (1. d4 d5 2. c4) 1... e5 2. Nf3 *", "white")
    assert await drill(ann, {"": "d4", "d4 d5": "c4", "e4 e5": "Nf3"}) == ["", "d4 d5", "e4 e5"]


async def test_a_move_marked_as_a_mistake_in_any_chapter_is_wrong_and_says_why(train):
    ann = await train("1. e4 (1. f3) *\n\n1. f3? {It bares the king.} *", "white")
    await ann.await_each("f3")
    assert ann.told.startswith("No: your repertoire marks f3 as a mistake.")
    assert (played(ann), ann.view.move_list.comment) == ("", "1. f3: It bares the king.")


async def test_a_mirrored_answer_is_right_and_the_line_goes_on_mirrored(train):
    await (ann := await train(LINES["othello"][0])).await_each("d3", "f6")
    assert played(ann) == "d3 c5 f6 f5"


async def test_a_forced_pass_is_no_card(train):
    moves = "d3 c3 b3 b2 f5 a3 a1 c1"
    game = new_game("othello")
    for move in moves.split():
        game.attempt(move)
    last = game.legal_moves()[0]
    ann = await train(f'[Variant "Othello"]\n\n{moves} {{Again.}} {last} *', "white")
    await ann.await_each("c3", "b2", "a3", "c1")
    assert (ann.view.ending, ann.view.move_list.comment) == (None, "8. c1: Again.")
    await ann.await_each(last)
    assert ann.view.ending.reason == "nothing is due"


async def test_a_null_move_is_played_for_the_opponent_and_is_no_answer_of_the_players(train):
    ann = await train("1. d4 -- 2. Bf4 d5 3. e3 (3. -- e5 4. dxe5) *", "white")
    answers = {"": "d4", "d4 --": "Bf4", "d4 -- Bf4 d5": "e3"}
    assert await drill(ann, answers) == list(answers)


async def test_known_moves_in_the_middle_of_a_line_are_played_too(train, time):
    await drill(ann := await train(ITALIAN), ITALIAN_ANSWERS, missed=["", "e4 e5 Nf3 Nc6"])
    time.jump(10 * MINUTE)
    await ann.await_each("train repertoire", "e4")
    assert (played(ann), "played for you" in ann.told) == ("e4 e5 Nf3 Nc6", True)


async def test_no_word_gives_away_the_answer_or_a_comment_on_it(train):
    ann = await train("1. e4 {Centre.} e5 {Secret: [%cal Gb1c3]} 2. Nc3 {Vienna.} Nf6 {Last.} *")
    await ann.await_each("e4")
    assert ann.view.move_list.comment == "1. e4: Centre."
    leaving = {"solution", "skip", "stop", "train", "quit", "new", "host", "open"}
    for word in ("h3", *(each.word for each in Action if each.word not in leaving)):
        ann.prompt = None
        await ann.await_each(word)
        text = shown(ann) + getattr(ann.prompt, "text", "").partition("Legal now")[0]
        assert not any(each in text for each in ("Nc3", "Secret", "Vienna", "Drawing(")), word
        await ann.await_each("game chess", "last")
    await ann.await_each("Nc3")
    assert ann.view.move_list.comment == "2. Nc3: Vienna. 1... e5: Secret: 2... Nf6: Last."


async def test_a_chapters_introduction_shows_once_its_own_first_move_is_answered(train):
    ann = await train("{Open games.} 1. e4 {Centre.} *\n\n{Play the Alapin.} 1. e4 c5 2. c3 *")
    assert "Open games" not in shown(ann)
    await ann.await_each("e4")
    assert ann.view.move_list.comment == "1. e4: Open games. Centre."
    await ann.await_each("c3")
    assert ann.view.move_list.comment == "1... c5: Play the Alapin."


async def test_a_long_comment_can_be_read_in_full(train):
    words = "[b]Long[/b] and {first winding. " * 100
    await (ann := await train(f"1. e4 {{{words}}} e5 2. Nf3 *")).await_each("e4", "comment")
    assert ann.prompt.text == f"1. e4: {words.strip()}"


async def test_undo_in_a_drill_leaves_the_edits_of_the_tabs_game_alone(start, tmp_path):
    (ann := start("chess")).run("d4", "comment Mine.")
    await ann.await_each(f"train repertoire {written(tmp_path, ITALIAN)}", "e4", "undo", "stop")
    assert ann.view.move_list.comment == "Mine."


async def test_skip_leaves_a_card_and_all_that_follows_it_for_another_time(train):
    await (ann := await train(ITALIAN)).await_each("e4", "skip")
    assert await drill(ann, ITALIAN_ANSWERS) == ["e4 c5"]
    assert ann.told == "That was all, but for 2 skipped positions."


@pytest.mark.parametrize(
    ("text", "given", "side"),
    [
        (ITALIAN, "", "White"),
        ("1. e4 (1. d4 d5) 1... c5 *", "", "Black"),
        ("1. e4 (1. d4 d5) 1... c5 (1... f6?) (1... g5?) *", "white", "White"),
        (f'[Orientation "black"]\n\n{ITALIAN}', "", "Black"),
        (f'[Orientation "black"]\n\n{ITALIAN}', "first", "White"),
        (ITALIAN, "second", "Black"),
        (ITALIAN, "BLACK", "Black"),
        (LINES["othello"][0], "white", "White"),
        (LINES["connect-four"][0], "yellow", "Yellow"),
    ],
)
async def test_the_side_is_given_or_oriented_or_has_fewer_branches(train, text, given, side):
    assert f"{side} to move: play" in (await train(text, given)).told


async def test_each_chapter_is_drilled_from_its_own_orientation(train):
    ann = await train('[Orientation "white"]\n\n1. e4 e5 *\n\n[Orientation "black"]\n\n1. d4 f5 *')
    assert await drill(ann, {"": "e4", "d4": "f5"}) == ["", "d4"]


async def test_an_orientation_that_names_no_side_is_not_guessed(train):
    ann = await train('[Orientation "blakc"]\n\n1. e4 e5 *')
    assert "its Orientation is 'blakc', not White or Black" in ann.told


async def test_a_chapter_may_begin_at_a_position(train):
    ann = await train('1. e4 *\n\n[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra8# *')
    await ann.await_each("e4", "next", "Ra8")
    assert ann.view.ending.reason == "nothing is due"


async def test_the_last_file_and_side_are_remembered(train, log_in):
    await (await train(ITALIAN, "black")).controller.close()
    await (ann := log_in("ann")).await_each("game othello", "train repertoire")
    assert (ann.game.name, played(ann)) == ("chess", "e4")
    await ann.await_each("train repertoire white")
    assert "White to move" in ann.told


async def test_without_a_file_the_first_drill_says_how_to_name_one(log_in):
    await (ann := log_in("ann")).await_each("train repertoire")
    assert "train repertoire FILE" in ann.told


async def test_the_word_and_the_name_of_a_save_are_completed(start):
    await (ann := start("chess")).await_each("e4", "save mine")
    assert ann.controller.suggest("train rep") == "train repertoire"
    assert ann.controller.suggest("train repertoire m") == "train repertoire mine.pgn"


async def test_a_bad_chapter_is_named_and_the_others_count(train):
    ann = await train(f'1. d4 d5 2. Ke3 *\n\n[Event "Lines"]\n\n{ITALIAN}\n\n{LINES["othello"][0]}')
    assert "Skipped my lines.pgn, line 1, game 1: 2. Ke3 is illegal" in ann.told
    assert "Also 2 other games." in ann.told
    assert await drill(ann, ITALIAN_ANSWERS) == list(ITALIAN_ANSWERS)


@pytest.mark.parametrize(
    ("text", "side", "cause"),
    [
        ("", "", "empty"),
        (EPD, "", "That is no repertoire: my lines.pgn has no moves."),
        ("1. e4 e5 2. Ke3 *", "", "That is no repertoire: my lines.pgn, line 1, game 1: 2. Ke3"),
        ("1. e4 *", "black", "it prepares no move for Black"),
        (ITALIAN, "red", "'red' is no side here: take White or Black."),
        (ITALIAN, "blak", "'blak' is no side here: take White or Black."),
    ],
)
async def test_a_file_that_is_no_repertoire_is_told_why_and_not_remembered(
    train, text, side, cause
):
    ann = await train(text, side)
    assert cause in ann.told
    await ann.await_each("train repertoire")
    assert "Name a file" in ann.told


async def test_a_table_of_puzzles_points_to_train(log_in, tmp_path):
    path = written(tmp_path, HEADING, LICHESS, name="all.csv")
    await (ann := log_in("ann")).await_each(f"train repertoire {path}")
    assert ann.told == "all.csv: it holds puzzles: type train and its name."


async def test_a_database_is_refused(train, monkeypatch):
    monkeypatch.setattr(files, "MAX_MOVES", 5)
    assert "a repertoire is limited to" in (await train(ITALIAN)).told


@pytest.mark.parametrize("time_logged", [0, 10**12 - 1])
async def test_an_answer_at_an_impossible_time_leaves_its_card_due(train, time_logged):
    await (ann := await train("1. e4 *")).await_each("e4", "stop")
    chosen, answer = (log := ann.saves / "puzzles.progress").read_text().splitlines()
    log.write_text(f"{chosen}\n{json.dumps(json.loads(answer) | {'time': time_logged})}\n")
    await ann.await_each("train repertoire")
    assert await drill(ann, {"": "e4"}) == [""]


async def test_a_clock_that_is_set_back_does_not_ask_a_card_for_ever(train, time):
    await drill(first := await train("1. e4 *"), {"": "e4"})
    await first.controller.close()
    time.jump(-400 * DAY)
    assert await drill(ann := await train("1. e4 *"), {"": "e4"}) == [""]
    assert ann.told.startswith("Nothing is due")


async def test_the_answers_of_another_copy_count_at_the_next_start(train):
    ann, other = await train(ITALIAN), await train(ITALIAN)
    await other.await_each("e4", "Nf3")
    await ann.await_each("e4", "train repertoire")
    assert "To go: 2 new." in ann.told


async def test_progress_that_cannot_be_written_stops_no_drill(train, tmp_path):
    (tmp_path / "ann" / "puzzles.progress").mkdir(parents=True)
    await (ann := await train(ITALIAN)).await_each("e4")
    assert "Your progress is not saved." in ann.told
    assert await drill(ann, ITALIAN_ANSWERS) == list(ITALIAN_ANSWERS)[1:]


async def test_stats_counts_the_positions_apart_from_puzzles(train):
    await (ann := await train(ITALIAN)).await_each("e4", "solution", "stats")
    assert ann.prompt.sections[0].lines == ("Repertoire: 1 of 2 right when last asked",)


async def test_a_guest_drills_only_their_own_saves_and_is_remembered_without_a_path(
    visit, tmp_path
):
    await (ben := visit()).await_each(f"train repertoire {written(tmp_path, ITALIAN)}")
    assert "only their own saves" in ben.told
    await ben.await_each("new chess human", "e4", "save mine", "train repertoire mine", "stop")
    await ben.await_each("train repertoire")
    assert ben.told.startswith("To go: 1 new.")
    assert json.loads((ben.saves / "puzzles.progress").read_text())["key"] == "saves/mine.pgn"


@pytest.mark.parametrize(
    ("name", "moves", "told"),
    [
        ("chess", "d4 Nf6 Nf3", "You left your repertoire with 2. Nf3: it has 2. c4."),
        ("chess", "g4 d5", "You left your repertoire with 1. g4: it has 1. d4."),
        ("chess", "d4 d5", "Your opponent left your repertoire with 1... d5."),
        ("chess", "c4 e6 d4 f5 g3 Nf6", "Your repertoire ends with 3. g3."),
        ("chess", "d4 e6", "The game never left your repertoire."),
        ("connect-four", "4 2 1", "You left your repertoire with 2. 1: it has 2. 4."),
        ("othello", "d3 e3", "Your opponent left your repertoire with 2. e3."),
    ],
)
async def test_a_review_says_who_left_the_repertoire_and_where(train, name, moves, told):
    ann = await train(LINES[name][0])
    await ann.await_each("stop", f"new {name} human", *moves.split(), "review")
    assert [each.text for each in ann.view.status.reminders] == [told]
    await ann.await_each("review")
    assert "repertoire" not in ann.told


@pytest.mark.parametrize(("white", "black"), [("Ann", "Ben"), ("Ben", "Ann"), ("Ben", "Cat")])
async def test_a_review_knows_only_the_repertoire_of_the_players_own_side(
    train, write_settings, white, black
):
    write_settings('names = ["Ann"]')
    await (ann := await train(ITALIAN)).await_each("stop")
    ann.controller.open_paste(f'[White "{white}"]\n[Black "{black}"]\n\n1. e4 e6 *')
    await ann.await_each("review")
    assert ("left your repertoire" in ann.told) == (white == "Ann")
