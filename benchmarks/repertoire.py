"""Starting the drill of a repertoire with 10,000 positions to answer, beside one with ten."""

import os
from random import Random
from statistics import median
from time import time

from benchmarks.history import timed
from benchmarks.wire import private_surroundings
from engines import Side, new_game
from engines.core.tree import MoveNode
from engines.progress.attempts import Attempt, AttemptLog, Mark, Origin
from engines.repertoire import files
from engines.storage.folder import SavesFolder
from engines.storage.guard import ABSENT
from tests.tui.pseudo_terminal import Terminal

COUNTS, ROUNDS = (10, 10_000), 15
REPLIES, YEAR = 2, 365 * 24 * 3600


def write(folder, count):
    """Write one study, in which Black has two replies to each of White's moves."""
    random, game = Random(0), new_game("chess")
    history, seen = game.history, set()
    positions = [history.start]
    for position in positions:  # It grows meanwhile.
        if position.board in seen or not (moves := position.board.legal_moves()):
            continue
        seen.add(position.board)
        answer = history.add(MoveNode(position, random.choice(moves)))
        if len(seen) == count:
            break
        replies = list(answer.board.legal_moves())
        chosen = random.sample(replies, min(REPLIES, len(replies)))
        room = count + count // 100 - len(positions)  # A few are lost to transpositions.
        positions += [history.add(MoveNode(answer, reply)) for reply in chosen[: max(room, 0)]]
    folder.save(game, path := folder.path / "lines.pgn", ABSENT)
    (repertoire,) = files.read(path, "").repertoires(Side.FIRST)
    assert len(repertoire.cards) == count
    return repertoire.cards


def answer_all(folder, cards):
    """Log three answers to each card, so long ago that all are due."""
    log = AttemptLog(folder)
    for days in (0, 2, 13):
        for seconds, card in enumerate(cards):
            moment = int(time()) - YEAR + days * 24 * 3600 + seconds
            log.add(Attempt(moment, "chess", Origin.REPERTOIRE, Mark.SOLVED, card))


def started(folder):
    os.environ["PARLOUR_SAVES"] = str(folder.path)
    return Terminal()


def start_drill(terminal):
    """Return the seconds from Enter to the question."""
    timed(terminal, "train repertoire lines", "repertoire lines")
    seconds = timed(terminal, "\r", "To go")
    timed(terminal, "stop\r", "undo")
    return seconds


def report(title, folders):
    """The two take turns, so that other work on the machine slows both alike."""
    with started(folders[0]) as small, started(folders[1]) as large:
        small.wait_for("Moves")
        large.wait_for("Moves")
        rounds = [(start_drill(small), start_drill(large)) for _ in range(1 + ROUNDS)]
    (first_few, first_many), *later = rounds
    few, many = map(median, zip(*later, strict=True))
    print(f"{title}, first start: {first_many:.2f} s, and {first_few:.2f} s with ten")
    print(f"{title}, once read: {1000 * many:.0f} ms, {many / few:.2f} times that with ten")


def main():
    with private_surroundings() as home:
        folders = [SavesFolder(home / str(count)) for count in COUNTS]
        cards = list(map(write, folders, COUNTS))
        report("all new", folders)
        for folder, its_cards in zip(folders, cards, strict=True):
            answer_all(folder, its_cards)
        report("each answered three times", folders)


if __name__ == "__main__":
    main()
