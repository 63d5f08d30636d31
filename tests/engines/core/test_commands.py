from random import Random

import pytest

from engines.core.annotations import Annotations
from engines.core.board import Outcome, Side
from engines.core.commands import AddNode, Annotate, DeleteLine, PromoteLine, Revert
from engines.core.tree import EndNode, MoveNode
from tests.games import line, played, random_command, read, tree

BRANCHED = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Nf3 {Usual.} Nc6 *"


def node_of(game, notation):
    return next(node for node in game.history if getattr(node, "notation", "") == notation)


def move_after(node, text):
    return MoveNode(node, node.board.parse(text))


def ending_after(node):
    return EndNode(node, Outcome(Side.SECOND, "resignation"))


def picture(game):
    return tree(game), game.history.end, game.history.moves


def check_end_and_count(history):
    assert history.end is [history.start, *history.start.continuation()][-1]
    assert history.moves == sum(isinstance(node, MoveNode) for node in history)


# The move that each command is aimed at, the command, and the main line after it.
CASES = {
    "add a move": ("Nc6", lambda at: AddNode(move_after(at, "Bb5")), "e4 e5 Nf3 Nc6 Bb5"),
    "add a variation": ("e4", lambda at: AddNode(move_after(at, "d5")), "e4 e5 Nf3 Nc6"),
    "add in front": ("e4", lambda at: AddNode(move_after(at, "d5"), 0), "e4 d5"),
    "end the main line": ("e5", lambda at: AddNode(ending_after(at), 0), "e4 e5"),
    "end a variation": ("c5", lambda at: AddNode(ending_after(at), 0), "e4 e5 Nf3 Nc6"),
    "delete a variation": ("c5", DeleteLine, "e4 e5 Nf3 Nc6"),
    "delete the main line": ("e5", DeleteLine, "e4 c5 Nf3 d6"),
    "promote": ("c3", PromoteLine, "e4 c5 c3 d5"),
    "annotate": ("Nf3", lambda at: Annotate(at, Annotations(nags=(1,))), "e4 e5 Nf3 Nc6"),
}


@pytest.mark.parametrize(("target", "command_at", "main_line"), CASES.values(), ids=CASES)
def test_undo_restores_the_tree_and_each_step_raises_the_revision(target, command_at, main_line):
    game = read(BRANCHED)
    history, before, revision = game.history, picture(game), game.history.revision
    history.execute(command := command_at(node_of(game, target)))
    after = picture(game)
    assert after != before
    assert (line(game), history.revision) == (main_line, revision + 1)
    check_end_and_count(history)
    history.execute(undoing := Revert(command))
    assert (picture(game), history.revision) == (before, revision + 2)
    history.execute(Revert(undoing))
    assert (picture(game), history.revision) == (after, revision + 3)


@pytest.mark.parametrize("seed", range(10))
def test_undoing_any_commands_in_reverse_restores_each_earlier_tree(seed):
    game, random, done = read(BRANCHED), Random(seed), []
    for _ in range(40):
        done.append((picture(game), command := random_command(game, random)))
        game.history.execute(command)
        check_end_and_count(game.history)
    for before, command in reversed(done):
        game.history.execute(Revert(command))
        assert picture(game) == before


def test_a_move_and_a_resignation_are_commands_in_the_log():
    game = played("chess")
    revision = game.history.revision
    game.attempt("e4")
    game.resign(Side.SECOND)
    assert [(type(command), command.node) for command in game.history.log[revision:]] == [
        (AddNode, node) for node in game.history.start.continuation()
    ]


def test_what_leaves_the_tree_alone_leaves_the_revision_alone():
    game = played("chess", "e4 e5")
    history, revision = game.history, game.history.revision
    game.attempt("Ke3")
    game.undo()
    game.attempt("e5")
    history.promote(history.current.parent)
    history.annotate(history.current, comment="")
    assert history.revision == revision
