"""What has been released keeps working. Add to these lists and fixtures, and never change them."""

import hashlib
import json
from pathlib import Path

import jsonschema
import pytest

import engines
from engines import AIPlayer, HumanPlayer, Side, load
from engines.search.computer import OutsidePlayer
from tests.games import line, state
from tui.cli import parlour
from tui.control.actions import ACTIONS, WORDS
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
    **dict.fromkeys(("open", "join", "watch"), SCREEN),
    **dict.fromkeys(("show", "review"), "--json"),
    **dict.fromkeys(("convert", "uci"), ""),
    "perft": "--position --size",
    "analyse": "--seconds --exact --level --size",
}
ADDED_OPTIONS = dict.fromkeys(("open", "show", "convert", "review"), "--encoding")
ADDED_OPTIONS["convert"] += " --clean"
KEYS = """u:undo r:redo ,:back .:next home:first end:last v:variation c:comment p:replay b:pause
    n:new R:rematch P:play s:save o:open y:copy f:flip t:tip a:analyse w:review m:mistake T:retry
    d:draw x:resign ?:help q:quit h:left j:down k:up l:right enter:select space:select /:type
    tab:next-game shift+tab:previous-game"""
WORDS_WITHOUT_KEYS = "goto promote delete host join watch game level board moves threat settings"
ADDED_KEYS = "ctrl+s:save f1:help i:details E:edit pagedown:games-next pageup:games-previous"
ADDED_WORDS = "rules theme hint difficulty analyze load exit tag result mark replace games export"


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


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_options(command):
    options = {name for option in parlour.commands[command].params for name in option.opts}
    assert set(f"{COMMANDS[command]} {ADDED_OPTIONS.get(command, '')}".split()) <= options


def test_the_keys_and_words_keep_their_jobs():
    jobs = dict(pair.split(":") for pair in f"{KEYS} {ADDED_KEYS}".split())
    assert {key: Keymap({}).job_of(key) for key in jobs} == jobs
    assert set(WORDS_WITHOUT_KEYS.split()) <= set(ACTIONS)
    assert set(ADDED_WORDS.split()) <= set(WORDS)
