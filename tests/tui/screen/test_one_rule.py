"""A letter is only ever typed, and nothing happens until Enter."""

import re
from random import Random

import pytest

from engines import new_game
from engines.catalog import GAMES
from tests.games import line
from tests.tui.pseudo_terminal import talk
from tests.tui.screen.driving import running
from tui.control.actions import WORDS
from tui.control.coach.coach import Coach

# Where a word alone opens a dialog to fill in, which plain mode lacks, it has an argument here.
# Each string is typed whole before the next, since an answer may follow a word.
SCRIPTS = """
    undo; redo; back, next; first, last; goto 1, last; variation, last; promote; delete
    comment A note; mark !?; mark +=; replace zz; tag Event Night; result *
    details|; edit, edit; flip; board; moves; rules; help; copy; stats; settings|; theme slate
    tip; hint; threat; mistake; why; retry; solution; skip; stop; pause; games; join; watch
    draw, no; resign, n; rematch, no; level 2; difficulty 3; export plain; save named; s again
    u, r; udno; game go; train nothing; puzzles nothing; open nothing; load nothing; host 0+0
    explore nothing; games here; say hello
"""
# These go on by themselves, or end the game. They come once it is over.
LAST_LINES = ["analyse", "analyze", "replay", "last", "new friend", "u", "save end"]
LAST_LINES += ["explore", "first", "explore", "comment Unsaved", "new friend"]
UNTYPED = {"play", "quit", "exit"}  # `play` brings in the computer, whose moves are random.
DATES = re.compile(r"[0-9]{4}[.-][0-9]{2}[.-][0-9]{2}")


def whole_game(name, random):
    """The moves of the shortest of several random games, so that the test is quick."""
    games = [new_game(name) for _ in range(12)]
    for game in games:
        while not game.outcome:
            game.attempt(random.choice(game.legal_moves()))
    shortest = min(games, key=lambda game: game.history.moves)
    return [move.notation for move in shortest.history.main_line() if not move.is_pass]


def lines_to_type(name, random):
    moves = whole_game(name, random)
    scripts = [each.split(", ") for each in re.split(r"\s*[;\n]\s*", SCRIPTS.strip())]
    places = sorted(random.randrange(2, len(moves)) for _ in scripts)
    random.shuffle(scripts)
    lines = ["review"]  # Of no moves, since what a search finds depends on the searches before it.
    for place, move in enumerate(moves):
        lines += [each for script in scripts[: places.count(place)] for each in script]
        del scripts[: places.count(place)]
        lines.append(move if move[0] in "bB" else random.choice((str, str.lower, str.upper))(move))
    return [*lines, *LAST_LINES]


def in_either_case(typed, random):
    word, space, rest = typed.partition(" ")
    return (word.upper() if word in WORDS and random.random() < 0.3 else word) + space + rest


def saved(folder):
    files = (path for path in folder.rglob("*") if path.suffix in (".json", ".pgn"))
    return {
        DATES.sub("", str(path.relative_to(folder))): DATES.sub("", path.read_text())
        for path in files
        if path.parent.name != ".autosave"
    }


def surroundings(ui):
    """All that a key could change, but for the move line."""
    return ui.controller.view(), ui.game.history.revision, ui.presenter.cursor, ui.app.screen


def test_every_word_is_among_the_lines():
    lines = lines_to_type("connect-four", Random(0))
    assert {each.split()[0].rstrip("|") for each in lines} >= set(WORDS) - UNTYPED


@pytest.mark.parametrize(("seed", "name"), list(enumerate([*GAMES, "connect-four"])))
async def test_typing_slowly_and_with_typos_saves_what_plain_mode_does(tmp_path, time, name, seed):
    random = Random(seed)
    lines = [in_either_case(each, random) for each in lines_to_type(name, random)]
    async with running(tmp_path / "screen", name, time=time) as ui:
        ui.controller.workspace.follower(Coach).analysis_efforts = (1,)
        for typed in lines:
            if typed.isdigit():  # A column acts at once, and the Enter after it does no harm.
                await ui.type(f"{typed}\n")
                continue
            before = None
            for character in typed.rstrip("|"):
                typo = [random.choice("abcdefhnoqrstuwxyN"), "backspace"]
                await ui.burst(character, *(typo if random.random() < 0.1 else ()))
                # The first letter closes any page that was being read.
                assert surroundings(ui) == (before := before or surroundings(ui)), typed
                time.advance(random.uniform(0, 3))
            await ui.burst("enter", *(["escape"] if typed.endswith("|") else []))
            if not ui.controller.context.replay.is_running:
                await ui.controller.settled()
            time.advance(1000)
    plain = [each.rstrip("|") for each in lines if each.lower() != "replay"]
    talk(f"play {name} --vs human --saves {tmp_path / 'plain'}", *plain)
    assert saved(tmp_path / "screen") == saved(tmp_path / "plain")
    assert len(saved(tmp_path / "plain")) >= 5


@pytest.mark.parametrize("typed", ["nf3", "undo", "qd7", "hint", "d4", "a3"])
async def test_no_letter_does_anything_before_enter(saves, time, typed):
    async with running(saves, "chess", time=time) as ui:
        await ui.type("e4\ne5\n")
        before = surroundings(ui)
        for character in typed:
            await ui.type(character)
            assert surroundings(ui) == before
        assert ui.says(ui.controller.foretell(typed))


async def test_after_a_digit_enter_only_brings_the_cursor_back(saves):
    async with running(saves, "connect-four") as ui:
        await ui.type("4\n5")
        assert (line(ui.game), ui.presenter.shows_cursor) == ("4 5", False)
        await ui.type("\n\n")
        assert line(ui.game) == "4 5 5"


async def test_after_a_typed_move_an_arrow_brings_the_cursor_back(saves):
    async with running(saves, "othello") as ui:
        await ui.type("f5\n")
        assert not ui.presenter.shows_cursor
        await ui.keys("down", "down", "enter")
        assert line(ui.game) == "f5 d6"


async def test_a_refused_line_stays_to_be_mended_or_typed_over(saves):
    async with running(saves, "chess") as ui:
        await ui.type("e5\n")
        assert ui.says("cannot reach e5") and ui.says("> e5")
        await ui.keys("backspace", "4", "enter")
        await ui.type("zz\nc5\nzz\n")
        await ui.keys("tab")
        assert ui.game.name == "othello" and not ui.says("zz")
        await ui.keys("shift+tab")
        assert line(ui.game) == "e4 c5"


async def test_control_keys_act_only_while_the_line_is_empty(saves):
    async with running(saves, "connect-four") as ui:
        await ui.keys("4", "5", "ctrl+u", "t", "ctrl+r", "ctrl+n", "escape")
        assert (ui.game.history.current.ply, len(ui.app.screen_stack)) == (1, 1)
        await ui.keys("ctrl+r", "/", "4", "4", "enter")
        assert line(ui.game) == "4 5 4 4"


@pytest.mark.parametrize(
    ("typed", "result"), [("yes", "0-1"), ("Y", "0-1"), ("no", "*"), ("e4", "*")]
)
async def test_a_question_waits_for_enter(saves, typed, result):
    async with running(saves, "chess") as ui:
        await ui.type(f"resign\n{typed}")
        assert ui.game.result == "*" and ui.says("Resign as White?")
        await ui.type("\n")
        assert (ui.game.result, len(ui.app.screen_stack)) == (result, 1)


async def test_a_letter_that_the_player_binds_acts_at_once_on_an_empty_line(saves, write_settings):
    write_settings('[keys]\nflip = "f"')
    async with running(saves, "chess") as ui:
        await ui.type("f")
        assert ui.view.board.is_flipped
        await ui.type("Nf3\n/f5\n")
        assert (line(ui.game), ui.view.board.is_flipped) == ("Nf3 f5", True)


async def test_a_line_that_is_longer_than_the_window_shows_its_end(saves):
    async with running(saves, "chess") as ui:
        await ui.type(f"comment {'word ' * 20}finish")
        assert ui.says("word finish")
