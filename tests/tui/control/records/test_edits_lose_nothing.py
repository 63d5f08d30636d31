"""No run of edits, undo, saving and reopening loses a move or a comment."""

from random import Random

import pytest

from engines import load
from engines.catalog import GAMES
from engines.core.tree import MoveNode
from tests.games import tree

WORDS = ("undo", "undo", "redo", "back", "back", "next", "first", "last", "variation", "promote")
WORDS += ("delete", "mark !?", "mark", "result 1-0", "result *", "tag Event Night")
EDITS = ("comment", "mark", "delete", "promote", "replace", "redo")


def contents(game):
    """Each line of moves, and each comment with the line that it is on."""
    lines, found = {game.history.start: ()}, set()
    for node in game.history:
        if isinstance(node, MoveNode):
            lines[node] = (*lines[node.parent], node.code)
        if node in lines:
            found |= {(lines[node], ""), (lines[node], node.annotations.comment)}
    return found


def some_moves(board, count, random):
    moves = []
    while len(moves) < count and not board.outcome():
        moves.append(board.code(move := random.choice(board.legal_moves())))
        board = board.after(move)
    return " ".join(moves)


def random_line(game, step, random):
    here = game.history.current.before_ending
    choices = [random.choice(WORDS)] * 4 + [
        some_moves(here.board, random.randint(1, 5), random)
    ] * 2
    if here.parent:
        choices += [f"replace {some_moves(here.parent.board, 1, random)}"] * 2
    if not here.annotations.comment:
        choices += [f"comment Note {step} }} [%clk]"] * 2
    return random.choice(choices) or "undo"


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", GAMES)
async def test_what_was_entered_stays_until_it_is_deleted_or_undone(log_in, name, seed):
    random, ann = Random(seed), log_in("ann")
    size = {"othello": "4x4"}.get(name, "")  # There, passes and endings are common.
    ann.run(f"game {name}", f"new {'record' if seed % 3 else 'human'} {size}")
    before_edits = []
    for step in range(120):
        was, was_tree, typed = (
            contents(ann.game),
            tree(ann.game),
            random_line(ann.game, step, random),
        )
        ann.run(typed)
        if ann.told.startswith("Took back the") and "the result" not in ann.told:
            assert tree(ann.game) == before_edits.pop()
        elif "Deleted" in ann.told:
            assert was in [contents(load(path)) for path in (ann.saves / "kept").iterdir()]
        elif not ann.told.startswith(("Made the deletion", "Made the replacement")):
            assert was <= contents(ann.game), typed
        if typed.startswith(EDITS) and tree(ann.game) != was_tree:
            before_edits.append(was_tree)
        now = tree(ann.game)
        if step % 30 == 9:
            await ann.controller.close()
            ann = log_in("ann", lambda workspace: workspace.switch_to(name))
        elif step % 10 == 9:
            file = f"{step}{random.choice(['.pgn', '.json'])}"
            ann.run(f"save {file}", f"open {file}")
            assert f"Opened {file}" in ann.told
        assert tree(ann.game) == now


async def test_undo_takes_back_each_edit_in_turn_and_then_a_move(log_in):
    (ann := log_in("ann")).run("new record", "1. e4 {A long note.} e5 (c5) (e6) 2. Nf3", "goto 1")
    edits = ["comment oops", "mark ?", "variation", "delete", "variation", "promote", "replace d5"]
    trees = []
    for each in edits:
        trees += [] if each == "variation" else [tree(ann.game)]
        ann.run(each)
    edited = tree(ann.game)
    for earlier in reversed(trees):
        ann.run("undo")
        assert tree(ann.game) == earlier
    assert ann.told == "Took back the comment on 1. e4."
    ann.run("undo")
    assert ann.told == "Took back c5."
    ann.run(*["redo"] * (1 + len(trees)))
    assert tree(ann.game) == edited


async def test_the_computers_reply_and_a_review_leave_a_comment_to_be_undone(start):
    (ann := start("connect-four", level=1)).run("4", "comment oops")
    await ann.await_each("review", "undo")
    notes = ann.game.history.main_line()[0].annotations
    assert (notes.comment, bool(notes.review), ann.game.history.current.ply) == ("", True, 2)


async def test_a_comment_that_is_typed_over_is_kept_for_after_a_restart(log_in):
    (ann := log_in("ann")).run("new record", "e4 {A long note.}", "comment oops")
    assert "A long note." in next((ann.saves / "kept").iterdir()).read_text()


async def test_at_a_table_undo_takes_back_a_comment_before_it_asks_for_a_move(friends):
    (ann := friends[0]).type("e4", "comment oops", "undo")
    assert ann.told == "Took back the comment on 1. e4."


async def test_a_comment_can_be_taken_back_after_the_ending_that_followed_it(start):
    (ann := start("chess")).run("e4", "comment Note.", "comment oops", "resign", "yes", "undo")
    assert ann.told == "Took back the result."
    ann.run("undo")
    assert ann.game.history.current.annotations.comment == "Note."
