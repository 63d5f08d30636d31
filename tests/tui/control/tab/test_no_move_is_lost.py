"""Any mix of playing, looking about, saving, loading and crashing keeps every move."""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

import chess.pgn
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engines import load
from engines.core.tree import MoveNode
from engines.formats.pgn import pgn_writer
from tests.fake_time import FakeTime
from tests.games import move_tree, state, their_tree, tree, what
from tests.tui.control.logins import Login
from tui.control.new_game.game_setup import Seat, set_up

SETUPS = [
    ("connect-four", "4x4", ""),
    ("connect-four", None, "4453"),
    ("othello", "4x4", ""),
    ("othello", None, ""),
    ("chess", None, ""),
    ("chess", None, "chess960 0"),
    ("chess", None, "r3k3/1P6/8/8/8/8/6p1/4K2R b Kq - 0 9"),
]


def path_to(command):
    return tuple(what(step) for step in command.ancestors())[::-1]


class Playing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.runner = asyncio.Runner()
        self.played = set()
        self.start()

    def start(self):
        async def log_in():
            return Login(self.folder, FakeTime(), lambda workspace: None)

        self.login = self.runner.run(log_in())
        self.controller = self.login.controller

    def teardown(self):
        self.runner.run(self.controller.close())
        self.runner.close()
        shutil.rmtree(self.folder)

    @property
    def game(self):
        return self.login.game

    def type(self, line):
        async def run():
            self.login.question = ""
            self.login.run(line)
            if self.login.question:
                self.login.run("yes")

        self.runner.run(run())

    @initialize(setup=st.sampled_from(SETUPS), is_record=st.booleans())
    def new_game(self, setup, is_record):
        game = set_up(setup[0], (Seat(), Seat()), *setup[1:])
        game.is_record = is_record
        self.login.workspace.install(game)
        self.type("board")
        self.played = {path_to(game.history.start)}

    @rule(choices=st.lists(st.integers(0, 40), min_size=1, max_size=6))
    def play(self, choices):
        for choice in choices:
            if moves := self.game.board.legal_moves() if not self.game.outcome else ():
                move = self.game.board.code(moves[choice % len(moves)])
                expected = (*path_to(self.game.history.current), move)
                self.type(move)
                reached = path_to(self.game.history.current)
                assert reached in (expected, (*expected, "pass"))
                self.played |= {expected, reached}

    @rule(word=st.sampled_from(["resign", "draw"]))
    def end(self, word):
        self.type(word)
        self.played |= set(map(path_to, self.game.history.current.ancestors()))

    @rule(
        word=st.sampled_from(
            ["undo", "redo", "back", "next", "first", "last", "variation", "promote", "goto 2"]
        )
    )
    def look_about(self, word):
        self.type(word)

    @precondition(lambda self: isinstance(self.game.history.current, MoveNode))
    @rule()
    def step_back_and_on(self):
        here = self.game.history.current
        self.type("back")
        self.type("next")
        assert self.game.history.current is here

    @rule(words=st.text(max_size=12))
    def comment(self, words):
        self.type(f"comment x{words}")

    @rule()
    def delete_and_undo(self):
        if self.game.history.variation_start():
            before = tree(self.game)
            self.type("delete")
            assert len(tree(self.game)) < len(before)
            self.type("undo")
            assert tree(self.game) == before

    @rule(name=st.sampled_from(["game.json", "game.pgn"]))
    def save_and_open(self, name):
        self.type(f"save {name}")
        self.game.is_record |= self.game.result != "*"  # A finished game opens as a record.
        before, old = state(self.game), self.game
        self.type(f"open {name}")
        assert self.game is not old and state(self.game) == before

    @rule()
    def crash_and_resume(self):
        before = state(self.game)
        self.start()
        assert state(self.game) == before

    @invariant()
    def the_tree_holds_exactly_what_was_played(self):
        assert set(map(path_to, self.game.history)) == self.played

    @invariant()
    def the_autosave_holds_the_game(self):
        assert state(load(self.controller.workspace.document.autosave.path)) == state(self.game)

    @precondition(lambda self: self.game.name == "chess")
    @invariant()
    def python_chess_reads_our_pgn_as_the_same_tree(self):
        theirs = chess.pgn.read_game(io.StringIO(pgn_writer.write(self.game)))
        assert not theirs.errors
        if not self.game.outcome_at(self.game.history.end) and len(self.played) == 1 + len(
            move_tree(self.game)
        ):
            assert their_tree(theirs) == move_tree(self.game)


Playing.TestCase.settings = settings(max_examples=60, stateful_step_count=30)
TestPlaying = Playing.TestCase
