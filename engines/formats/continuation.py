"""Moves that are typed or pasted to go on from a position: `Be7!`, `9. Qd2 O-O`, `f5d6c3`."""

import re
from functools import reduce
from typing import Any, NamedTuple

from engines.core.annotations import MARKS, NO_ANNOTATIONS, Annotations
from engines.core.board import IllegalMoveError, MoveError
from engines.core.game import AnyGame
from engines.core.history import MAX_MOVES, TOO_MANY_MOVES
from engines.core.tree import GameNode, MoveNode
from engines.formats import comments
from engines.formats.errors import StorageError

_MARKED = re.compile(r"(.*[^\s!?]) ?([!?]{1,2})([+#]?)")
_WORD = re.compile(r"[^\s.…,!?(){}]+")
_WORDS_SAMPLED = 200  # Characters.


class Continuation(NamedTuple):
    """Legal moves with their annotations and variations, in a tree apart from the game's."""

    start: GameNode[Any]
    result: str = ""  # As it was written after the moves.

    @property
    def moves(self) -> list[MoveNode[Any]]:
        """The main line, with any passes."""
        return [node for node in self.start.continuation() if isinstance(node, MoveNode)]

    @property
    def is_one_move(self) -> bool:
        return len(self.start.children) == len(self.moves) == 1

    def check_room(self, game: AnyGame) -> None:
        """Raise `MoveError` if playing this from the position in view would overfill a game."""
        known = {self.start: game.history.current}
        new = []
        for node in self.start.subtree():
            if not isinstance(node, MoveNode) or node is self.start:
                continue
            parent = known.get(node.parent)
            if parent and (twin := parent.played(node.move)):
                known[node] = twin
            else:
                new.append(node)
        last = self.moves[-1]
        passes = 1 if last in new and game.forced_move(last.board) is not None else 0
        if game.history.moves + len(new) + passes > MAX_MOVES:
            raise IllegalMoveError(TOO_MANY_MOVES)

    def graft(self, game: AnyGame, position: GameNode[Any]) -> None:
        """Add whatever the game does not have yet after a position. Its cursor stays."""
        counterparts = {self.start: position}
        for node in self.start.subtree():
            if node is not self.start:
                if not isinstance(node, MoveNode):
                    continue  # A stated result is left out.
                parent = counterparts[node.parent]
                counterparts[node] = game.history.find_or_add_move(parent, node.move)
            merged = _merged(counterparts[node].annotations, node.annotations)
            game.history.annotate(counterparts[node], **merged._asdict())


def split_mark(text: str) -> tuple[str, tuple[int, ...]]:
    """Return a move without the mark that was typed after it, and that mark's glyph if any."""
    marked = _MARKED.fullmatch(text)
    return (marked[1] + marked[3], (MARKS[marked[2]],)) if marked else (text, ())


def read(game: AnyGame, text: str) -> Continuation:
    """Read one move or several, from the position in view. Raises `MoveError` if any is bad."""
    move, nags = split_mark(text.strip())
    start = GameNode(game.board)
    try:
        start.children.append(MoveNode(start, game.board.parse(move)))
    except MoveError:
        if not is_movetext(game, text):
            raise
        return _read_movetext(game, text)
    start.children[0].annotations = Annotations(nags=nags)
    return Continuation(start)


def is_movetext(game: AnyGame, text: str) -> bool:
    """Whether a text is meant as several moves, or as one with its number."""
    words = _WORD.findall(text[:_WORDS_SAMPLED])
    # As columns, a word such as "bad" is three moves only by chance.
    likely = [word for word in words if len(word) == 1 or not word.isalpha()]
    dialects = game.type.notation.dialects(text)
    counts = (sum(map(len, map(dialect.moves_in, likely))) for dialect in dialects)
    return any(count > 1 or (count and len(words) > 1) for count in counts)


def _read_movetext(game: AnyGame, text: str) -> Continuation:
    """Take the first dialect that fits. Failing all, raise the error of the one that got far."""
    from engines.formats.loose.preamble import Preamble  # The app starts sooner without these.
    from engines.formats.pgn.movetext import MovetextReader

    failures = []
    for dialect in game.type.notation.dialects(text):
        scratch = game.copy_up_to(game.history.current)
        if game.start_position:
            scratch.set_tag("FEN", game.start_position)  # Then moves may be numbered from anywhere.
        start = scratch.history.current
        reader = MovetextReader(scratch, dialect, {}, has_prose=False)
        try:
            reader.read(f"{text}\n", Preamble({}, [], 0, is_pgn=False))
        except StorageError as error:
            failures.append((reader.offset, error.reason))
        else:
            _check(scratch, start)
            return Continuation(start, reader.result)
    raise MoveError(max(failures, key=lambda failure: failure[0])[1])


def _check(scratch: AnyGame, start: GameNode[Any]) -> None:
    """Refuse what a file may hold, but nobody may play."""
    if len(start.siblings) > 1 or not start.children:
        raise IllegalMoveError("begin with a move that goes on from here")
    for node in start.subtree():
        if node is start or not isinstance(node, MoveNode):
            continue
        if scratch.outcome_at(node.parent):
            raise IllegalMoveError(f"{scratch.numbered(node)} comes after the end of the game")
        if node.move not in node.before.legal_moves():
            raise IllegalMoveError(f"{scratch.numbered(node)} skips a turn")


def _merged(old: Annotations, new: Annotations) -> Annotations:
    """Return old annotations with new ones added. Only a mark replaces anything."""
    if NO_ANNOTATIONS in (old, new):
        return new if old == NO_ANNOTATIONS else old
    nags = (*old.nags_with_mark(new.mark or old.mark), *new.nags_with_mark(None))
    source = reduce(_joined, comments.kept_commands(new), old.source_comment)
    return old._replace(
        source_comment=source,
        drawings=comments.read(source).drawings,
        comment=_joined(old.comment, new.comment),
        preface=_joined(old.preface, new.preface),
        nags=tuple(dict.fromkeys(nags)),
    )


def _joined(old: str, new: str) -> str:
    return old if new in old else f"{old} {new}".strip()
