"""Three games at once between guests, through OpenSSH's client."""

import re
import subprocess
from collections import defaultdict

from engines import load
from tests.games import FOOLS_MATE, line
from tests.tui.pseudo_terminal import wait_until

# Each table's name and game, whom Ben plays there, and its moves. Othello's is a wipe-out.
GAMES = (
    ("ben", "chess", "cat", FOOLS_MATE.split()),
    ("ben-2", "connect-four", "dan", list("1212121")),
    ("ben-3", "othello", "cat", "e6 f4 e3 f6 g5 d6 e7 f5 c5".split()),  # noqa: SIM905
)


def visit(server, name, lines, last_words):
    """Type lines, and cut the link without a word once the answer to the last has come."""
    pipe, told = subprocess.PIPE, ""
    with subprocess.Popen(server.ssh(name, "-T"), stdin=pipe, stdout=pipe, text=True) as client:
        print(*lines, sep="\n", file=client.stdin, flush=True)
        while last_words not in told:
            told += (more := client.stdout.readline())
            assert more, told
        client.kill()
    wait_until(lambda: not server.children)
    return told


def test_three_games_outlast_dropped_links_and_a_restart_with_all_their_talk(server):
    for name in ("ben", "cat", "dan"):
        server.enrol(name)
    server.talk("ben", *(f"host {game} with {friend}" for _, game, friend, _ in GAMES))
    server.talk("cat", "join ben", "join ben-3")
    server.talk("dan", "join")
    said, told = defaultdict(list), defaultdict(str)
    for ply in range(max(len(moves) for *_, moves in GAMES)):
        if ply == 3:
            server.process.kill()
            server.process.wait()
            server.start()
        scripts = defaultdict(list)
        for table, _, friend, moves in GAMES:
            mover, other = ("ben", friend) if ply % 2 == 0 else (friend, "ben")
            if moves[ply:]:
                scripts[mover] += [f"join {table}", moves[ply], f"say {table} ply {ply}"]
                said[other, table].append((mover, str(ply)))
        for name, script in scripts.items():
            told[name] += visit(server, name, script, f"says: {script[-1].removeprefix('say ')}")
    for table, game, friend, moves in GAMES:
        for name in ("ben", friend):
            told[name] += server.talk(name, f"join {table}").stdout
            heard = re.findall(rf"^(?!{name} )(\w+) says: {table} ply (\d+)$", told[name], re.M)
            assert heard == said[name, table]
        ours, theirs = (
            load(next(server.home.glob(f"guests/{name}/saves/finished/*/{game}-*.json")))
            for name in ("ben", friend)
        )
        assert (line(ours), ours.result) == (line(theirs), theirs.result)
        assert len(line(ours).split()) == len(moves) and ours.outcome
    assert "Your turn against cat and dan." in told["ben"]
