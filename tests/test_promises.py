"""Today's public surface, and the files of every release. The fixtures never change."""

import hashlib
import json
import shutil
from contextlib import closing
from functools import reduce
from pathlib import Path

import jsonschema
import pytest

import engines
from engines import AIPlayer, HumanPlayer, Side, load
from engines.progress.attempts import AttemptLog, Origin
from engines.progress.index import GameIndex
from engines.progress.schedule import Schedule
from engines.repertoire import files as repertoire_files
from engines.repertoire.choices import choices_in
from engines.repertoire.drill import Drill
from engines.search.computer import OutsidePlayer
from engines.storage.folder import SavesFolder
from engines.tables.files import Reader
from engines.tables.seats import SeatRecords
from engines.tables.users import User
from engines.tables.view import View
from tests.games import line, state
from tests.tui.pseudo_terminal import talk
from tui.cli import parlour
from tui.cli.profile import current_profile
from tui.control.actions import WORDS
from tui.serve.register import Register
from tui.settings import file
from tui.settings.keys import Keymap
from tui.settings.values import Settings

ROOT = Path(__file__).parents[1]
FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1"
# The main line, result, moves in all lines, ply in view, clocks at the end, and first remark.
GAMES = {
    "chess": ("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#", "1-0", 14, 5, [305.25, 302.25], "The usual."),
    "connect-four": ("4 4 5", "*", 4, 2, [57.75, 50.25], "Central."),
    "othello": ("d3 c3 b3 b2 f5 a3 a1 c1 pass", "1-0", 10, 10, [181.25, 0], "As good as any."),
}
PLAYERS = {
    "chess": (HumanPlayer("Zoë"), OutsidePlayer()),
    "connect-four": (AIPlayer(level=5), HumanPlayer("Ann")),
    "othello": (HumanPlayer("Ann"), HumanPlayer("Ben")),
}

NAMES = """AIPlayer Draw EmptySeat Game HumanPlayer InvalidMove MoveResult Phase Player SetupError
    Side StorageError Success Win load new_game save"""
MEMBERS = """attempt resign agree_draw claim_draw undo redo legal_moves seat name phase players
    player_to_move result board"""
SCREEN = "--saves --ascii --plain"
COMMANDS = {
    "play": f"--vs --second --size --position --clock {SCREEN}",
    "host": f"--with --second --size --position --clock {SCREEN}",
    **dict.fromkeys(("open", "train"), f"--encoding {SCREEN}"),
    **dict.fromkeys(("join", "watch"), SCREEN),
    **dict.fromkeys(("show", "review"), "--json --encoding"),
    "convert": "--encoding --clean",
    "uci": "",
    "perft": "--position --size",
    "analyse": "--seconds --exact --level --size",
    "puzzles": "--count --seed",
    "stats": "--json --saves",
    "serve": "--listen --home",
    **dict.fromkeys(("guests invite", "guests list", "guests remove"), "--home"),
}
KEYS = """,:back .:next home:first end:last pagedown:games-next pageup:games-previous ?:help f1:help
    enter:select space:select /:type tab:next-game shift+tab:previous-game ctrl+u:undo ctrl+r:redo
    ctrl+n:new ctrl+s:save ctrl+o:open ctrl+t:tip"""
# They act once the changelog's block is in the settings.
LETTERS = """u:undo r:redo v:variation c:comment p:replay b:pause n:new R:rematch P:play s:save
    o:open y:copy f:flip t:tip a:analyse w:review m:mistake T:retry d:draw x:resign q:quit i:details
    E:edit S:stats h:left j:down k:up l:right"""
OTHER_WORDS = """goto promote delete host join watch game level board moves threat settings rules
    theme hint difficulty analyze load exit tag result mark replace games export train skip solution
    stop stats puzzles explore why say"""
SETTINGS = "theme pieces animations legal_moves engine keys encoding punctuation names"
VARIABLES = {"PARLOUR_SAVES": "saves", "PARLOUR_TABLES": "tables"}
LATER_FIXTURES = {
    "progress-1": "7de06e80ddaf9d51",
    "progress-2": "932a1452b6066a61",
    "register-1": "6cb7a71187ef9870",
    "tables-1": "65f6a8c912fc3045",
    "tables-2": "c3fc413a78528c24",
}


def test_the_fixtures_of_format_1_are_as_they_were_written():
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(FORMAT_1.iterdir()))))
    assert digest.hexdigest()[:16] == "445eeb3e0eee7070"


@pytest.mark.parametrize("suffix", ["json", "pgn", "jsonl"])
@pytest.mark.parametrize("name", GAMES)
def test_a_save_in_format_1_opens_whole(name, suffix):
    game = load(FORMAT_1 / f"{name}.{suffix}")
    assert state(game) == state(load(FORMAT_1 / f"{name}.json"))
    assert (game.name, game.players, game.earlier_points) == (name, PLAYERS[name], (1.5, 0.5))
    history, first = game.history, game.history.main_line()[0]
    viewed = history.current.ply
    history.go_to(history.end)
    clocks, remark = list(map(game.time_left, Side)), first.annotations.comment
    assert (line(game), game.result, history.moves, viewed, clocks, remark) == GAMES[name]
    assert (first.annotations.nags, game.tags["Date"]) == ((1,), "2026.12.25")


@pytest.mark.parametrize("name", GAMES)
def test_a_text_in_format_1_keeps_its_main_line(name):
    game = load(FORMAT_1 / f"{name}.txt")
    assert (line(game).removesuffix(" pass"), game.result) == (
        GAMES[name][0].removesuffix(" pass"),
        GAMES[name][1],
    )


@pytest.mark.parametrize("name", GAMES)
def test_the_schema_describes_format_1(name):
    schema = json.loads((ROOT / "docs" / "save.schema.json").read_text())
    jsonschema.validate(json.loads((FORMAT_1 / f"{name}.json").read_bytes()), schema)


def test_released_settings_are_read():
    keys = {"undo": ("z", "backspace"), "type": (":",)}
    expected = Settings("stone", "letters", False, False, "stockfish", keys)
    assert file.read(FORMAT_1 / "settings.toml") == (expected, [])


def test_the_library_keeps_its_names():
    assert set(NAMES.split()) <= set(engines.__all__)
    assert set(MEMBERS.split()) <= set(dir(engines.new_game("chess")))


@pytest.mark.parametrize("words", COMMANDS)
def test_a_command_keeps_its_options(words):
    command = reduce(lambda group, word: group.commands[word], words.split(), parlour)
    assert set(COMMANDS[words].split()) <= {name for each in command.params for name in each.opts}


def test_the_settings_and_variables_keep_their_names(monkeypatch, tmp_path):
    assert set(SETTINGS.split()) <= set(vars(Settings()))
    for variable, folder in VARIABLES.items():
        monkeypatch.setenv(variable, str(tmp_path / variable))
        assert getattr(current_profile(), folder) == tmp_path / variable


@pytest.mark.parametrize("name", LATER_FIXTURES)
def test_the_later_fixtures_are_as_they_were_written(name):
    files = sorted((FORMAT_1.parent / name).rglob("*.*"))
    assert (
        hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]
        == LATER_FIXTURES[name]
    )


def test_progress_in_format_1_is_read_whole(saves):
    shutil.copytree(FORMAT_1.parent / "progress-1", saves)
    figures = {"game": "connect-four", "played": 1, "won": 1, "drawn": 0, "lost": 0, "rating": 3}
    assert (figures | {"won_with_help": 1}).items() <= json.loads(talk("stats --json")).items()
    log = AttemptLog(SavesFolder(saves))
    marks = [attempt.mark for attempt in log.attempts("othello", Origin.FILE)]
    assert (log.fault, marks) == ("", ["solved", "failed"])
    assert log.place_in("fforum-1-19.obf 310ae598a7d7") == 2
    assert [load(path).players[1].dial for path in saves.glob("auto.*")] == [3, 3]


def test_progress_in_format_2_is_read_whole(saves):
    """Its first line is of format 1: a mistake that was failed while the intervals were others."""
    shutil.copytree(FORMAT_1.parent / "progress-2", saves)
    log = AttemptLog(folder := SavesFolder(saves))
    assert (log.fault, len(log.since(0))) == ("", 19)
    (failure,) = log.attempts("connect-four", Origin.MISTAKES)
    mistakes = [each.key for each in GameIndex(folder).mistakes("connect-four", ())]
    schedule = Schedule(log, "connect-four", Origin.MISTAKES, lambda: failure.time)
    assert schedule.time_to_next(mistakes) == "10 minutes"
    assert log.attempts("othello", Origin.ENGINE)[0][3:] == ("chosen", "", 5)
    assert log.attempts("chess", Origin.ENDGAMES)[0][3:] == ("skipped", "queen", 1)


@pytest.mark.parametrize(
    ("name", "side", "tally"),
    [("chess", None, "7 due"), ("connect-four", Side.FIRST, "3 due"), ("othello", None, "3 due")],
)
def test_the_cards_in_format_2_keep_their_keys(name, side, tally):
    log = AttemptLog(folder := SavesFolder(FORMAT_1.parent / "progress-2"))
    assert choices_in(log, name, folder) == [(Path(f"/home/ann/saves/{name}.pgn"), side)]
    lines = repertoire_files.read(folder.path / f"{name}.pgn", "")
    assert Drill(lines, side, log, clock=lambda: 2 * 10**9).tally() == tally


def test_a_register_in_format_1_is_read_whole(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0)
    guests = Register(FORMAT_1.parent / "register-1" / "guests.json").guests()
    counts = {name: (len(each.keys), len(each.invitations)) for name, each in guests.items()}
    assert counts == {"ben": (1, 0), "cat": (0, 1)}


@pytest.mark.parametrize(
    ("name", "host", "moves", "said"),
    [
        ("tables-1", "ann", "e4 e5 Nf3", []),
        ("tables-2", "ann (Ann Lee)", "e4 e5 Nf3 Nc6", ["Ça va?", "Fine."]),
    ],
)
def test_a_table_of_each_format_is_read_whole(name, host, moves, said, tmp_path, monkeypatch):
    for log in (FORMAT_1.parent / name).glob("parlour-*"):
        Path(shutil.copy(log, tmp_path)).chmod(0o644)
    # A table's digests depend on the owner of its logs, and root wrote these.
    monkeypatch.setattr(Reader, "owner", property(lambda _: 0, lambda *_: None), raising=False)
    with closing(View(tmp_path / "parlour-ann.host", User(0, "ben"), lambda: 1798500000)) as table:
        table.refresh()
        game = table.referee.game
        assert (table.trouble, game.players[0].name, line(game)) == ("", host, moves)
        assert [remark.text for remark in table.talk] == said


def test_a_seat_in_format_1_is_read_whole():
    records = SeatRecords(FORMAT_1.parent / "tables-2" / "seats")
    (seat,) = records.all()
    assert (seat.opponent, seat.status, seat.unheard) == ("ben", "our_turn", 1)
    log = FORMAT_1.parent / "tables-2" / Path(seat.log).name
    assert records.copy_of_log(seat) + b"\n" == log.read_bytes()


def test_new_puzzles_keep_their_keys_and_follow_their_seed():
    first, again = (talk("puzzles othello --count 2 --seed 7") for _ in range(2))
    assert first == again
    assert [list(json.loads(each)) for each in first.splitlines()] == [
        ["position", "solution", "difficulty"]
    ] * 2


def test_the_words_keep_their_jobs():
    assert set(OTHER_WORDS.split()) <= set(WORDS)


def test_the_keys_keep_their_jobs_and_the_changelog_brings_the_old_letters_back(tmp_path):
    keys, letters = (dict(pair.split(":") for pair in each.split()) for each in (KEYS, LETTERS))
    jobs = keys | letters
    block = (ROOT / "CHANGELOG.md").read_text().split("```toml")[1].split("```")[0]
    (tmp_path / "settings.toml").write_text(block)
    settings, warnings = file.read(tmp_path / "settings.toml")
    assert ({key: Keymap(settings.keys).job_of(key) for key in jobs}, warnings) == (jobs, [])
    usual = keys | dict.fromkeys(letters, "")
    assert {key: Keymap({}).job_of(key) for key in jobs} == usual
