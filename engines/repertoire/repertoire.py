"""One side's prepared lines, as a graph of positions.

A position is known by its key, so transpositions and mirror images are one position. A move is
known by the key of the position that it leads to.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engines.chess.geometry import NULL_MOVE
from engines.core.annotations import MARKS, Annotations
from engines.core.board import Board, Side
from engines.core.game import AnyGame, AnyGameType
from engines.core.tree import GameNode, MoveNode
from engines.explorer.positions import Kind, keys_for

Routes = dict[str, str]  # The position before each one that can be reached, or "" for a start.

_BAD = frozenset({MARKS["?"], MARKS["??"]})


def key_of(game: AnyGame, board: Board[Any]) -> str:
    """Return the key of a board of some game, once any forced pass has been made."""
    if (forced := game.forced_move(board)) is not None:
        board = board.after(forced)
    return f"{keys_for(Kind(game.name, board.size)).key(board):011x}"


class Prepared(NamedTuple):
    """A move that a file gives."""

    origin: str
    target: str
    side: Side
    board: Board[Any]  # After the move, and as it lies in the file.
    notes: Annotations
    is_null: bool  # A skipped turn in chess, which stands for any move or shows a threat.

    @classmethod
    def of(cls, move: MoveNode[Any], origin: str, target: str) -> "Prepared":
        given = move.annotations
        comment = f"{given.preface} {given.comment}".strip()
        notes = Annotations(comment, nags=given.nags, drawings=given.drawings)
        return cls(origin, target, move.side, move.board, notes, move.move is NULL_MOVE)

    @property
    def is_mistake(self) -> bool:
        return not _BAD.isdisjoint(self.notes.nags)

    def merged_with(self, other: "Prepared") -> "Prepared":
        """Return this move with the comment and the glyphs that it has in another line too."""
        ours, theirs = self.notes, other.notes
        if theirs.comment not in ours.comment:
            ours = ours._replace(comment=f"{ours.comment} {theirs.comment}".strip())
        return self._replace(notes=ours._replace(nags=(*dict.fromkeys(ours.nags + theirs.nags),)))

    def prefaced_by(self, words: str) -> "Prepared":
        comment = f"{words} {self.notes.comment}".strip()
        return self._replace(notes=self.notes._replace(comment=comment))

    def played_at(self, game: AnyGame, position: GameNode[Any]) -> MoveNode[Any]:
        """Return this move as it lies on a position's board. It is outside the game's tree."""
        if self.is_null:
            return MoveNode(position, NULL_MOVE)
        moves = [MoveNode(position, move) for move in position.board.legal_moves()]
        moves.sort(key=lambda move: move.board != self.board)  # The file's own, if that fits.
        return next(move for move in moves if key_of(game, move.board) == self.target)


class Chapter(NamedTuple):
    """The moves of one game in a file, in all of its variations."""

    start: Board[Any]
    start_key: str
    moves: list[Prepared]
    orientation: Side | None
    introduction: str  # The comment before its first move.

    @classmethod
    def of(cls, game: AnyGame) -> "Chapter":
        keys = {node: key_of(game, node.board) for node in game.history}
        moves = [
            Prepared.of(move, keys[move.parent], keys[move])
            for move in keys
            if isinstance(move, MoveNode) and not move.is_pass
        ]
        start, named = game.history.start, game.tags.get("Orientation", "")
        orientation = side_named(game.type, named.strip())
        return cls(start.board, keys[start], moves, orientation, start.annotations.comment)


def side_named(game_type: AnyGameType, word: str) -> Side | None:
    """Return the side that a word such as "second" or "Black" names, if it names one."""
    names = {side: (side.name.lower(), game_type.side_names[side].lower()) for side in Side}
    return next((side for side in Side if word.lower() in names[side]), None)


class Repertoire:
    """What some chapters prepare for one side. Its cards are the positions that it answers."""

    def __init__(self, side: Side, chapters: Iterable[Chapter]) -> None:
        self.side = side
        self.starts: dict[str, Board[Any]] = {}
        self.moves: dict[str, dict[str, Prepared]] = {}  # By their origins, and then their targets.
        for chapter in chapters:
            self._add(chapter)
        self.routes = self.routes_from(*self.starts)
        self.cards = dict.fromkeys(key for key in self.routes if self._is_card(key))  # In order.

    @property
    def branches(self) -> int:
        """How many moves its own side has besides the first in each position."""
        return sum(len(self.choices(card)) - 1 for card in self.cards)

    def choices(self, position: str) -> list[Prepared]:
        """Return the moves to follow from a position: all but its own mistakes and null moves."""
        return [
            move
            for move in self.moves.get(position, {}).values()
            if move.side is not self.side or not (move.is_mistake or move.is_null)
        ]

    def routes_from(self, *starts: str) -> Routes:
        """Return a way to each position that can be reached, in the order of the file's lines."""
        routes: Routes = {}
        stack = [(start, "") for start in reversed(starts)]
        while stack:
            position, before = stack.pop()
            if position not in routes:
                routes[position] = before
                stack += [(move.target, position) for move in reversed(self.choices(position))]
        return routes

    def _add(self, chapter: Chapter) -> None:
        """Merge a chapter in. Its introduction goes with its first move that no other has yet."""
        self.starts.setdefault(chapter.start_key, chapter.start)
        introduction = chapter.introduction
        for move in chapter.moves:
            known = self.moves.setdefault(move.origin, {})
            if earlier := known.get(move.target):
                known[move.target] = earlier.merged_with(move)
            elif introduction:
                known[move.target], introduction = move.prefaced_by(introduction), ""
            else:
                known[move.target] = move

    def _is_card(self, position: str) -> bool:
        return any(move.side is self.side for move in self.choices(position))


def way_to(position: str, routes: Routes) -> list[str]:
    """Return the positions from a start to one that some routes reach."""
    way = [position]
    while before := routes[way[-1]]:
        way.append(before)
    return way[::-1]
