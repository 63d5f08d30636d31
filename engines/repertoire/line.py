"""One line of a repertoire, as it is played out against the player."""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any

from engines.core.game import AnyGameType
from engines.core.players import HumanPlayer, Player
from engines.core.tree import MoveNode
from engines.repertoire.repertoire import Prepared, Repertoire, key_of, way_to

Played = tuple[MoveNode[Any], Prepared]
Waiting = Callable[[Collection[str]], list[str]]  # Picks the cards to ask, the most urgent first.


class Line:
    """Plays every move but the answers to waiting cards, on a game that holds nothing to come.

    A note on the opponent's move may give the answer away, so it is held back until that is made.
    """

    def __init__(self, game_type: AnyGameType, repertoire: Repertoire, waiting: list[str]) -> None:
        """The line heads for the first of the `waiting` cards."""
        self.repertoire = repertoire
        way = way_to(waiting[0], repertoire.routes)
        self.game = game_type.from_board(repertoire.starts[way[0]])
        self.game.seat(repertoire.side, HumanPlayer("You"))
        self.game.seat(repertoire.side.other, Player("Opponent"))
        self.game.make_forced_moves()
        self.position = way[0]  # The key of the last one. Until the line is over, it is a card.
        self.is_over = False
        self._held_back: list[Played] = []
        self._follow(way, waiting)
        self._reveal()

    @property
    def answer(self) -> MoveNode[Any]:
        """The first move that is prepared for the card that is asked."""
        prepared = self.repertoire.choices(self.position)[0]
        return prepared.played_at(self.game, self.game.history.end)

    def prepared_as(self, move: MoveNode[Any]) -> Prepared | None:
        """Return what the file has for a move in the last position, if it has that move."""
        return self.repertoire.moves[self.position].get(key_of(self.game, move.board))

    def go_on(self, answer: MoveNode[Any], pick: Waiting) -> None:
        """Play a right answer, and then on to the next waiting card or to the line's end."""
        prepared = self.prepared_as(answer)
        assert prepared
        self._play(prepared, answer)
        routes = self.repertoire.routes_from(self.position)
        if waiting := pick([key for key in routes if key in self.repertoire.cards]):
            self._follow(way_to(waiting[0], routes), waiting)
        else:
            self._end()
        self.quote(sorted(self._reveal(), key=lambda played: played[0] is not answer))

    def quote(self, moves: list[Played]) -> None:
        """Put the comments on some moves where they show: on the last position."""
        commented = ((move, its.notes.comment) for move, its in moves if its.notes.comment)
        words = " ".join(f"{self.game.numbered(move)}: {comment}" for move, comment in commented)
        self.game.history.annotate(self.game.history.end, comment=words)

    def _follow(self, way: list[str], waiting: list[str]) -> None:
        """Play along some positions, as far as the first that is a waiting card."""
        stops = set(waiting)
        for origin, target in pairwise(way):
            if origin in stops:
                return
            self._play(self.repertoire.moves[origin][target])

    def _end(self) -> None:
        """End the line, with the opponent's last move if the file ends on one."""
        self.is_over = True
        for reply in self.repertoire.choices(self.position)[:1]:
            if reply.side is not self.repertoire.side and not self.repertoire.choices(reply.target):
                self._play(reply)

    def _play(self, prepared: Prepared, move: MoveNode[Any] | None = None) -> None:
        history = self.game.history
        history.annotate(history.end, comment="")  # It held a quotation.
        move = move or prepared.played_at(self.game, history.end)
        history.go_to(history.add(move))
        self.game.make_forced_moves()
        self._held_back.append((move, prepared))
        self.position = prepared.target

    def _reveal(self) -> list[Played]:
        """Put the notes on all moves but one that awaits its answer, and return those moves."""
        revealed, self._held_back = self._held_back, []
        if revealed and not self.is_over and revealed[-1][0].side is not self.repertoire.side:
            self._held_back = [revealed.pop()]
        for move, prepared in revealed:
            notes = prepared.notes
            drawings = notes.drawings if move.board == prepared.board else ()  # Not on a mirror.
            self.game.history.annotate(
                move, comment=notes.comment, nags=notes.nags, drawings=drawings
            )
        return revealed
