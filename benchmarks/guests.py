"""Sixteen guests at eight tables: their memory, their rest, and their keys beside sshd's."""

import os
import time
from contextlib import ExitStack
from random import Random
from statistics import fmean, median

import psutil

from benchmarks.wire import THERE_AND_BACK, delay, private_surroundings, slow
from tests.games import random_game
from tests.tui.openssh import running_sshd
from tests.tui.pseudo_terminal import PARLOUR, Terminal
from tests.tui.serve.serving import Serving

TABLES, PLIES, KEYS_PER_PLY, REST = 8, 24, 8, 20


def share_of_a_core(processes):
    """The mean for some processes that are left alone."""

    def used():
        return sum(sum(each.cpu_times()[:2]) for each in processes)

    time.sleep(1)
    before = used()
    time.sleep(REST)
    return (used() - before) / REST / len(processes)


def seat(pair, names):
    host, guest = pair
    host.send(f"game chess\rhost with {names[1]}\r")
    guest.wait_for("invites you")
    guest.send(f"join {names[0]}\r")
    host.wait_for("(you) to move")


def main():
    with private_surroundings() as folder, ExitStack() as stack:
        folder.chmod(0o755)
        server, ssh = (
            stack.enter_context(Serving(folder)),
            stack.enter_context(running_sshd(folder, folder)),
        )
        names = [f"guest{number}" for number in range(2 * TABLES)]
        guests = [
            stack.enter_context(server.connect(server.invite(each), [each])) for each in names
        ]
        passed = {name: os.environ[name] for name in ("PARLOUR_SAVES", "XDG_CONFIG_HOME")}
        peer = stack.enter_context(
            Terminal(command=ssh(*PARLOUR, "play", "chess", "--vs", "human", **passed))
        )
        apps, own = server.children, [psutil.Process(server.process.pid)]
        print(f"idle, not at a table: {share_of_a_core(apps + own):.2%} of a core each")
        pairs = list(zip(guests[::2], guests[1::2], strict=True))
        for number, pair in enumerate(pairs):
            seat(pair, names[2 * number :])
        delays = {guests[0]: [], peer: []}
        for move in random_game("chess", PLIES, Random(0)).history.main_line():
            for pair in pairs:
                pair[move.side].send(f"{move.code}\r")
                pair[move.side.other].wait_for(f"[{move.notation}]")
            time.sleep(0.5)
            for number in range(KEYS_PER_PLY):
                for terminal, found in delays.items():
                    found.append(delay(terminal, THERE_AND_BACK[number % 2]))
        print(f"idle, at a table: {share_of_a_core(apps):.2%} of a core each")
        memories = [each.memory_full_info() for each in apps]
        for kind in ("uss", "pss", "rss"):
            sizes = [getattr(each, kind) / 2**20 for each in memories]
            print(f"{kind.upper()}: {fmean(sizes):.1f} MB each, at most {max(sizes):.1f}")
        print(f"the server's RSS: {own[0].memory_info().rss / 2**20:.0f} MB")
        for name, measure in (("median", median), ("95th percentile", slow)):
            ours, theirs = map(measure, delays.values())
            print(f"key-to-paint, {name}: {1000 * ours:.1f} ms, {ours / theirs:.2f} times sshd's")


if __name__ == "__main__":
    main()
