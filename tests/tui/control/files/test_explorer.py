import pytest

from engines.core.scorecard import Help
from engines.storage import confined
from tests.games import OTHELLO_WIPEOUT, SCHOLARS_MATE
from tests.puzzles import LICHESS, written
from tests.tui.pseudo_terminal import talk

GAMES = [
    ("Tal", "Bronstein", "1. d4 Nf6 2. c4 e6", "1-0"),
    ("Keres", "Bronstein", "1. c4 e6 2. d4 Nf6 3. Nc3", "1/2-1/2"),
    ("Bronstein", "Tal", "1. d4 d5", "0-1"),
]
CLUB = "".join(
    f'[White "{white}"]\n[Black "{black}"]\n[Result "{result}"]\n\n{moves} {result}\n\n'
    for white, black, moves, result in GAMES
)
BAD = '[White "Slip"]\n\n1. e4 e5 2. Ke3 *\n\n'


@pytest.fixture
def club(tmp_path):
    (path := tmp_path / "club.pgn").write_text(CLUB)
    return path


@pytest.fixture
async def ann(start):
    return start("chess")


def moves(login):
    return [tuple(move) for move in login.view.explorer.moves]


def choose(login, typed=""):
    login.prompt.narrow(typed)
    login.prompt.load_until(lambda: False)
    login.controller.perform(login.prompt.choose(typed))


async def test_the_explorer_follows_moves_and_steps_until_it_is_turned_off(ann, club):
    await ann.await_each(f"explore {club}")
    assert moves(ann) == [("d4", 2, 1, 0, 1), ("c4", 1, 0, 1, 0)]
    ann.run("d4", "Nf6", "c4", "e6")
    assert (ann.view.explorer.games, moves(ann)) == (2, [("Nc3", 1, 0, 1, 0)])
    ann.run("back")
    assert moves(ann) == [("e6", 1, 1, 0, 0)]
    ann.run("explore")
    assert ann.view.explorer is None


async def test_a_move_does_not_wait_for_the_index(ann, club):
    ann.run(f"explore {club}", "d4")
    await ann.controller.settled(with_long=False)
    assert (ann.game.history.current.ply, ann.view.explorer.progress) == (1, 0)
    await ann.controller.settled()
    assert (ann.view.explorer.games, ann.view.explorer.progress) == (2, None)


async def test_the_open_file_is_explored_within_its_filter(ann, club):
    ann.run(f"open {club}")
    choose(ann, "keres")
    await ann.await_each("explore")
    assert moves(ann) == [("c4", 1, 0, 1, 0)]
    ann.run("games")
    choose(ann, "tal")
    await ann.await_each("new record")
    assert moves(ann) == [("d4", 2, 1, 0, 1)]


async def test_a_game_from_games_here_opens_at_that_position(ann, club):
    await ann.await_each(f"explore {club}", "d4", "Nf6", "c4", "e6", "games here")
    board = ann.game.board.text().split()[0]
    ann.prompt.load_until(lambda: False)
    assert ann.prompt.count == 2
    choose(ann, "white:keres")
    assert (ann.game.players[0].name, ann.game.board.text().split()[0]) == ("Keres", board)
    ann.run("games next")
    assert ann.game.players[0].name == "Bronstein"


async def test_games_here_says_why_it_has_no_list(ann, club):
    ann.run("games here")
    assert "Type explore first" in ann.told
    await ann.await_each(f"explore {club}", "a3", "games here")
    assert "No game reaches this position." in ann.told


@pytest.mark.parametrize(
    ("name", "line"),
    [("chess", SCHOLARS_MATE), ("othello", OTHELLO_WIPEOUT), ("connect-four", "4 5 4 5 4 5 4")],
)
async def test_each_of_your_own_games_counts_once(start, name, line):
    ann = start(name)
    await ann.await_each("explore", *line.split(), "save one", "export again", "first")
    await ann.await_each("new friend")
    assert [(games, first) for _, games, first, *_ in moves(ann)] == [(1, 1)]
    ann.run(line.split()[0], "games here")
    choose(ann)
    assert (ann.game.history.current.ply, ann.game.recorded_result) == (1, "1-0")


async def test_your_game_in_a_file_of_several_counts_without_the_others(start, log_in):
    ann = start("chess", 1).tame_computer()
    await ann.await_each("e4", "Nf3", "Nc3", "resign", "yes", "save mine.pgn")
    ben = log_in("ben")
    (ben.saves / "all.pgn").write_text(CLUB + (ann.saves / "mine.pgn").read_text())
    await ben.await_each("explore")
    assert moves(ben) == [("e4", 1, 0, 0, 1)]


async def test_a_changed_file_is_indexed_again(ann, club):
    await ann.await_each(f"explore {club}")
    club.write_text(CLUB * 2)
    await ann.await_each("d4")
    assert ann.view.explorer.games == 4


async def test_a_bad_game_is_counted_and_named_and_stops_nothing(ann, club):
    club.write_text(BAD + CLUB)
    await ann.await_each(f"explore {club}")
    assert "Left out 1 bad game. club.pgn, line 3" in ann.told
    assert ann.view.explorer.games == 3


async def test_a_cache_that_cannot_be_written_is_named(ann, club, tmp_path):
    (tmp_path / "cache").write_text("")
    await ann.await_each(f"explore {club}")
    assert "The explorer is off." in ann.told and "cannot be kept" in ann.told
    assert ann.view.explorer is None


async def test_exploring_is_help_in_a_game_being_played(start, club):
    ann = start("chess", 1)
    assert Help.ANALYSIS not in ann.game.scorecard.help
    await ann.await_each(f"explore {club}")
    assert Help.ANALYSIS in ann.game.scorecard.help


async def test_the_explorer_is_off_at_a_table(log_in, club):
    ann, ben = log_in("ann"), log_in("ben")
    await ann.await_each(f"explore {club}")
    ann.type("host 5+0")
    ben.type("join")
    for line in ("explore", "games here"):
        ann.type(line)
        assert ann.view.status.refusal and ann.view.explorer is None


async def test_the_explorer_is_off_in_a_puzzle(ann, club, tmp_path):
    puzzles = written(tmp_path, LICHESS, name="puzzles.csv")
    await ann.await_each(f"explore {club}", f"train {puzzles}", "explore")
    assert ann.view.status.refusal and ann.view.explorer is None
    await ann.await_each("stop")
    assert ann.view.explorer.games == 3


async def test_explore_in_the_editor_shows_the_position_that_was_set_up(ann, club):
    await ann.await_each(f"explore {club}", "d4", "edit")
    assert ann.view.explorer is None
    await ann.await_each("explore")
    assert ann.view.explorer.games == 2


async def test_a_guest_explores_only_their_own_files_and_keeps_no_index(visit, club):
    ben = visit()
    await ben.await_each(f"explore {club}")
    assert "only their own saves" in ben.told
    (ben.saves / "club.pgn").write_text(CLUB)
    await ben.await_each("explore club")
    cache = ben.workspace.profile.cache
    assert ben.view.explorer.games == 3
    assert cache.is_dir() and cache.is_relative_to(ben.saves)
    ben.run("explore")
    assert not cache.exists()


async def test_a_guests_index_stays_within_their_quota(visit, monkeypatch):
    ben = visit()
    (ben.saves / "club.pgn").write_text(CLUB)
    used = ben.workspace.context.folder.megabytes_used()
    monkeypatch.setattr(confined, "MAX_MEGABYTES", used + 0.001)
    await ben.await_each("explore club")
    assert "A guest is limited" in ben.told
    assert not ben.workspace.profile.cache.exists()


def test_plain_mode_tells_the_moves_and_opens_a_game_here(club):
    said = talk("play chess --plain", "new record", f"explore {club}", "d4", "games here", "3")
    assert "club.pgn: 3 games here.\nd4: 2. White won 1, 0 drawn, Black won 1.\n" in said
    assert "club.pgn: 2 games here." in said
    assert "Opened club.pgn, game 3 of 3." in said
