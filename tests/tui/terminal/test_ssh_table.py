"""Three logins at one table, each through OpenSSH.

They are three real users if PARLOUR_TEST_USERS names them, which takes root. Else all are us.
"""

import getpass
import os
import re
import shutil
import signal
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import psutil
import pytest
from packaging.requirements import Requirement

from engines import Side, load
from tests.games import line
from tests.tui.pseudo_terminal import Terminal, copies_running, wait_until

REAL_USERS = os.environ.get("PARLOUR_TEST_USERS", "").split()
ANN, BEN, CAT = range(3)
USERS = REAL_USERS or [getpass.getuser()] * 3
# Paul Morphy against the Duke of Brunswick and Count Isouard, 1858.
OPERA_GAME = (
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 "
    "O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
)
MOVES = OPERA_GAME.split()

needs_real_users = pytest.mark.skipif(not REAL_USERS, reason="PARLOUR_TEST_USERS is not set")


def install_for_all(folder):
    """The clone, and even its Python, may lie in a home that is closed to other users."""
    for package in ("engines", "tui"):
        shutil.copytree(Path(__file__).parents[3] / package, folder / package)
    pending, copied = list(distribution("parlour").requires), set()
    while pending:
        need = Requirement(pending.pop())
        if need.name not in copied and (not need.marker or need.marker.evaluate({"extra": ""})):
            copied.add(need.name)
            pending += distribution(need.name).requires or ()
            for file in distribution(need.name).files:
                if ".." not in file.parts and file.locate().exists():
                    (folder / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file.locate(), folder / file)
    subprocess.run(["chmod", "-R", "a+rX", folder], check=True)


class Host:
    def __init__(self, ssh, folder):
        self._ssh, self._folder, self.tables = ssh, folder, folder / "tables"
        for name in ("tables", "homes"):
            (folder / name).mkdir()
            (folder / name).chmod(0o1777)
        self._python = sys.executable
        if REAL_USERS:
            install_for_all(folder / "library")
            self._python = "/usr/bin/python3"

    def saves(self, who):
        return self._folder / "homes" / str(who)

    def parlour(self, who, *arguments):
        command = self._ssh(
            *(self._python, "-P", "-m", "tui", *arguments),
            user=USERS[who],
            PYTHONPATH=self._folder / "library",
            PARLOUR_SAVES=self.saves(who),
            PARLOUR_TABLES=self.tables,
            XDG_CONFIG_HOME=self.saves(who),
        )
        return Terminal(command=command)

    def copies_running(self):
        if not REAL_USERS:
            return [each for who in (ANN, BEN, CAT) for each in copies_running(self.saves(who))]
        processes = (each.info for each in psutil.process_iter(["username", "cmdline"]))
        return [
            p for p in processes if p["username"] in REAL_USERS and "tui" in (p["cmdline"] or ())
        ]

    def succeeds(self, who, script):
        command = self._ssh("sh", "-c", f"cd {self.tables} && {script}", user=USERS[who])
        status = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode
        assert status != 255  # Which would be the link's failure, not the script's.
        return status == 0


@pytest.fixture
def host(ssh, commons):
    yield (host := Host(ssh, commons))
    # A copy that has lost its link saves once more, and would do so into a folder being removed.
    wait_until(lambda: not host.copies_running())


def take_turns(players, start, stop):
    """Play on through the Opera Game. The first of `players` makes the first move."""
    for ply in range(start, stop):
        players[(ply - start) % 2].send(f"{MOVES[ply]}\r")
        for terminal in players:
            terminal.wait_for(f"{MOVES[ply - 1] if ply % 2 else f'{ply // 2 + 1}.'} [{MOVES[ply]}]")


def test_two_play_a_whole_game_while_a_third_watches_and_one_link_is_cut(host):
    with host.parlour(ANN, "host", "chess", "--with", USERS[BEN], "--clock", "30+5") as ann:
        ann.wait_for(f"Waiting for {USERS[BEN]}")
        with host.parlour(CAT, "watch") as cat:
            cat.wait_for("Waiting for")
            with host.parlour(BEN, "join") as ben:
                ben.wait_for("(you)")
                ann.wait_for("to move")
                take_turns((ann, ben), 0, 16)
            ann.wait_for("is away")
            take_turns((ann, cat), 16, 17)
            with host.parlour(BEN, "join") as ben:
                ben.wait_for(f"[{MOVES[16]}]")
                ann.wait_until(lambda: "away" not in ann.text)
                take_turns((ben, ann), 17, len(MOVES))
                for terminal, headline in ((ann, "You won!"), (ben, "You lost"), (cat, " won")):
                    terminal.wait_for(headline)
                    terminal.wait_for("by checkmate")
                assert b"\a" in ben.output and b"\a" not in cat.output
    paths = [path for who in (ANN, BEN) for path in host.saves(who).glob("*.pgn")]
    games = map(load, (*paths, host.saves(CAT) / ".autosave" / "chess.jsonl"))
    names = ([player.name for player in game.players] + [line(game), game.result] for game in games)
    assert list(names) == [[USERS[ANN], USERS[BEN], OPERA_GAME, "1-0"]] * 3
    # Each player's copy notes their own side, and when they saw the end. All else is the same.
    assert [load(path).scorecard.side for path in paths] == [Side.FIRST, Side.SECOND]
    own_tags = re.compile(r"\[Parlour(Side|Finished) .*\n")
    assert len({own_tags.sub("", path.read_text()) for path in paths}) == 1


@needs_real_users
def test_a_third_user_cannot_take_a_kept_seat_move_for_a_player_or_end_the_game(host):
    with host.parlour(ANN, "host", "chess", "--with", USERS[BEN]) as ann:
        ann.wait_for("Waiting for")
        with host.parlour(CAT, "join", USERS[ANN]) as cat:
            assert cat.wait_for_exit() == 1 and f"is kept for {USERS[BEN]}" in cat.text
        table = load(host.saves(ANN) / ".autosave" / "chess.jsonl").table
        guest = f"parlour-{table.table_id}.guest"
        resign = """echo '{"do": "resign", "what": "", "at": 1, "heard": ""}'"""
        move = """echo '{"do": "move", "what": "1 f7f6", "at": 1, "heard": ""}'"""
        assert host.succeeds(CAT, f"umask 022; {resign} > {guest}-0")
        with host.parlour(BEN, "join") as ben:
            ann.wait_for("to move")
            ben.wait_for("to move")
            take_turns((ann, ben), 0, 1)
            assert host.succeeds(CAT, f"umask 022; {move} > {guest}-2")
            for log in (f"parlour-{USERS[ANN]}.host", f"{guest}-1"):
                assert host.succeeds(CAT, f"cat {log}")
                for script in (f"{move} >> {log}", f"rm -f {log}", f"mv -f {guest}-0 {log}"):
                    assert not host.succeeds(CAT, script)
            with host.parlour(CAT, "watch") as cat:
                cat.wait_for("[e4]")
                for words in ("resign", "draw", "f6"):
                    cat.send(f"{words}\r")
                    cat.wait_for("You are only watching.")
                    cat.send("\x1b")  # So that the next refusal is not mistaken for this one.
                    cat.wait_until(lambda: "only watching" not in cat.text)
                take_turns((ben, ann), 1, 3)
                cat.wait_for("1. e4 e5")


@needs_real_users
def test_behind_a_frozen_link_the_seat_moves_to_the_new_terminal(host):
    with host.parlour(ANN, "host", "chess") as ann:
        ann.wait_for("Waiting for")
        with host.parlour(BEN, "join") as frozen:
            for terminal in (ann, frozen):
                terminal.wait_for("to move")
            take_turns((ann, frozen), 0, 1)
            frozen.process.send_signal(signal.SIGSTOP)
            with host.parlour(BEN, "join") as ben:
                ben.wait_for("Play on in this one?")
                ben.send("y\r")
                take_turns((ben, ann), 1, 3)
                frozen.process.send_signal(signal.SIGCONT)
                frozen.wait_for("You have a seat here.")
