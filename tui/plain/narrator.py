"""Telling what has changed since the last telling."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from engines.board import Side
from engines.coach.tips import value
from engines.game import AnyGame
from engines.history import Command, MoveCommand
from engines.players import EmptySeat
from engines.search.engine import Thought
from engines.storage.replay import PARTIAL_TAG
from tui.control import notes, words
from tui.control.controller import Controller

_MOST_MOVES_TOLD = 6  # A longer step forward is told as a jump.


class Narrator:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._game: AnyGame | None = None
        self._position: Command[Any] | None = None
        self._warning = self._standing = ""
        self._absent: list[Side] = []
        self._values: list[Thought] = []
        self._flipped: set[AnyGame] = set()

    def news(self) -> str:
        return "\n".join(filter(None, self._news()))

    def flip(self) -> None:
        self._flipped ^= {self._controller.game}

    def board(self) -> str:
        game = self._controller.game
        return f"{words.diagram(game, is_flipped=game in self._flipped)}\n{game.legend}"

    def place(self) -> str:
        """Where in its history the game stands, and what follows from that."""
        game = self._controller.game
        move = notes.commented(game)
        where = f"after {game.numbered(move)}" if isinstance(move, MoveCommand) else "at the start"
        variation = ", in a variation" if game.history.branch() else ""
        return f"Now {where}{variation}. {self._outlook()}".strip()

    def _news(self) -> Iterator[str]:
        tab, game = self._controller.tab, self._controller.game
        yield tab.notice
        yield tab.refusal
        tab.notice = tab.refusal = ""
        if tab.warning != self._warning and (tab.warning or game is self._game):
            yield tab.warning or "Saving works again."
        if game is not self._game:
            yield words.heading(game) + (" (partial)" if PARTIAL_TAG in game.tags else "")
            yield from (self.board(), self.place(), self._comment())
        elif game.history.current is not self._position:
            yield from (*self._steps(game), self._comment())
        if game.history.current is not self._position and not tab.retried:
            yield words.judgement(game, game.history.current)
        if (standing := self._standing_now()) != self._standing or game is not self._game:
            self._standing = standing
            yield standing
        yield from self._comings_and_goings()
        yield self._analysis()
        self._game, self._position, self._warning = game, game.history.current, tab.warning

    def _standing_now(self) -> str:
        return self._controller.tab.standing(lambda word: f"Type {word}")

    def _comings_and_goings(self) -> Iterator[str]:
        """The standing words say who is away, but not that they have come."""
        sitting, game = self._controller.tab.sitting, self._controller.game
        absent = [
            side
            for side in Side
            if sitting and (side in sitting.away or isinstance(game.players[side], EmptySeat))
        ]
        for side in self._absent if game is self._game and sitting else ():
            if side not in absent:
                yield f"{words.name_of(game, side)} is here. {words.turn(game)}".strip()
        self._absent = absent

    def _steps(self, game: AnyGame) -> list[str]:
        recent = list(islice(game.history.current.lineage(), _MOST_MOVES_TOLD + 1))
        if self._position not in recent:
            return [self.place()]
        new = list(takewhile(lambda step: step is not self._position, recent))
        moves = [step for step in reversed(new) if isinstance(step, MoveCommand)]
        return [*(words.told(game, move, in_full=True) for move in moves), self._outlook()]

    def _outlook(self) -> str:
        tab, game = self._controller.tab, self._controller.game
        if self._controller.opponent.is_thinking:
            return words.upshot(game)
        clocks = ", ".join(map("{} {}".format, game.side_names, words.clocks(tab.game_in_play)))
        return " ".join(
            filter(None, (words.upshot(game), words.turn(game), clocks and f"{clocks}."))
        )

    def _analysis(self) -> str:
        """Told once for each position, when it has settled."""
        coach, game = self._controller.coach, self._controller.game
        if not coach.has_settled or coach.values is self._values:
            return ""
        self._values = coach.values
        if not game.is_solvable:
            return "\n".join(words.best_line(game, thought).strip() for thought in coach.values)
        return ", ".join(f"{thought.move}: {value(game, thought)}" for thought in coach.values)

    def _comment(self) -> str:
        comment = notes.told(self._controller.game)
        return comment and f"Comment: {comment}"
