import asyncio

import pytest

from tests.puzzles import BEFORE_BACK_RANK, EPD, HEADING, STUDY, written

MOVES = "b8a8 e2e8 a8e8 e1e8"
PROFILES = [(900, "fork short"), (1500, "mateIn2"), (1800, "fork hangingPiece"), (1801, "pin")]


def row(rating, themes):
    return f"a1b2q,{BEFORE_BACK_RANK},{MOVES},{rating},75,95,100,{themes},,"


ROWS = [row(*each) for each in PROFILES]


@pytest.fixture
def table(tmp_path):
    return written(tmp_path, HEADING, *ROWS, name="my puzzles 2.csv")


@pytest.fixture
def solver(log_in):
    """Logs in a player for whom column 4 solves every new puzzle."""

    async def compose(name, difficulty):
        return "112233", ["4"], difficulty

    def solver():
        (ann := log_in("ann")).run("game connect-four")
        ann.controller.context.search.compose = compose
        return ann

    return solver


async def difficulties(login, *answers):
    """The difficulty of the puzzle in view, and of the next after each answer."""
    labels = [*login.view.facts]
    for answer in answers:
        await login.await_each(*answer.split())
        labels += login.view.facts
    return "".join(label.removeprefix("Puzzle of difficulty ") for label in labels)


async def numbers_given(login, words):
    await login.await_each(f"train {words}")
    numbers = []
    while login.view.subject is not login.game:
        numbers.append(int(login.view.facts[0].split()[1]))
        await login.await_each("skip")
    return numbers


async def test_the_difficulty_follows_its_ladder(solver):
    await (ann := solver()).await_each("train")
    assert await difficulties(ann, *["4 next"] * 15) == "1122334455667788"
    assert await difficulties(ann, *["solution next"] * 4) == "87655"
    assert await difficulties(ann, "skip", "1 4 next") == "544"


async def test_a_chosen_difficulty_is_remembered_for_its_game(solver):
    await (ann := solver()).await_each("train 6")
    assert await difficulties(ann, "4 next", "4 next") == "667"
    await ann.controller.close()
    await (again := solver()).await_each("train")
    assert await difficulties(again, "1 train", "stats") == "777"
    assert again.prompt.sections[0].lines == ("Puzzles: 2 of 3 solved at the first try",)


async def test_a_puzzle_that_is_left_for_another_difficulty_does_not_lower_that(solver):
    await (ann := solver()).await_each("train", "1", "train 5")
    assert await difficulties(ann, "4 next", "4 next") == "556"


@pytest.mark.parametrize("number", ["0", "9", "-1", "4.5", "1800", "1500-1800", "9" * 400])
async def test_a_difficulty_off_the_scale_is_refused(solver, number):
    await (ann := solver()).await_each(f"train {number}")
    assert ann.told.startswith("The difficulty is from 1 to 8.")


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("", [1, 2, 3, 4]),
        ("1500-1800", [2, 3]),
        ("1800 – 1500", [2, 3]),
        ("1,500-1,800", [2, 3]),
        ("1500 to 1800", [2, 3]),
        ("fork", [1, 3]),
        ("Forks", [1, 3]),
        ("mate in 2", [2]),
        ("hanging-piece", [3]),
        ("1000-2000 fork", [3]),
        ("fork 1000-2000", [3]),
    ],
)
async def test_a_file_gives_the_puzzles_that_fit_and_no_other(log_in, table, words, numbers):
    assert await numbers_given(log_in("ann"), f"{table} {words}") == numbers


@pytest.mark.parametrize(
    "lines",
    [
        ROWS,
        [f"\ufeff{HEADING}\r", *(f"{each}\r" for each in ROWS)],
        ["sep=;", *(each.replace(",", ";") for each in (HEADING, *ROWS))],
        [each.replace(",", "\t") for each in ROWS],
        ['"' + each.replace(",", '","') + '"' for each in (HEADING, *ROWS)],
        [row(f'"{rating:,}"', themes) for rating, themes in PROFILES],
        [row(f"{rating}.0", themes) for rating, themes in PROFILES],
        [f'"{each}"' for each in (HEADING, *ROWS)],
        [
            "Id,FEN,Moves,Theme,rating",
            *(f"a,{BEFORE_BACK_RANK},{MOVES},{t},{r}" for r, t in PROFILES),
        ],
        [f'[Rating "{rating}"]\n[Themes "{themes}"]\n{STUDY}' for rating, themes in PROFILES],
    ],
)
async def test_ratings_and_themes_are_found_however_the_file_was_saved(log_in, tmp_path, lines):
    path = written(tmp_path, *lines)
    assert await numbers_given(log_in("ann"), f"{path} 1000-2000 fork") == [3]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("frok", "Did you mean fork?"),
        ("zugzwang", "Its themes include fork, hanging piece,"),
        ("2000-2200", "no puzzle rated 2000-2200. Its ratings go from 900 to 1801."),
        ("1500", "one range of ratings, such as 1500-1800"),
    ],
)
async def test_a_choice_that_nothing_fits_is_explained(log_in, table, words, cause):
    await (ann := log_in("ann")).await_each(f"train {table} {words}")
    assert cause in ann.told


@pytest.mark.parametrize(("words", "lack"), [("fork", "themes"), ("1-2000", "ratings")])
async def test_a_file_with_nothing_to_choose_by_says_so(log_in, tmp_path, words, lack):
    await (ann := log_in("ann")).await_each(f"train {written(tmp_path, EPD)} {words}")
    assert ann.told == f"puzzles.txt gives no {lack} to choose by."


async def test_each_choice_has_its_own_place_in_a_file(log_in, table):
    await (ann := log_in("ann")).await_each(f"train {table} fork", "skip", "stop")
    assert await numbers_given(ann, table) == [1, 2, 3, 4]
    assert await numbers_given(ann, f"{table} FORKS") == [3]


@pytest.mark.parametrize("answer", [("Re8", "Rxe8"), ("Re8", "solution")])
async def test_the_rating_and_themes_are_told_only_at_the_end(log_in, table, answer):
    await (ann := log_in("ann")).await_each(f"train {table} 1800-1800", answer[0])
    assert "fork" not in repr(ann.view)
    await ann.await_each(answer[1])
    assert "Rated 1800. Themes: fork, hanging piece." in ann.told


async def test_words_are_taken_while_a_theme_is_looked_for(log_in, tmp_path):
    path = written(tmp_path, *[row(900, "fork")] * 1_000, row(900, "pin"))
    (ann := log_in("ann")).run(f"train {path} pin")
    await asyncio.sleep(0)
    assert ann.told == "Looking for a puzzle..."
    await ann.controller.settled()
    assert ann.view.facts == ("Puzzle 1,001 of puzzles.txt",)
