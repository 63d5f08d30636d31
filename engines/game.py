"""The life of a game between two players. It is written once, over the `Steps` of each kind."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice
from typing import Any, Self

from engines.board import UNFINISHED, MoveError, Outcome, SetupError, Side, Size
from engines.clock import Clock, reading_on
from engines.history import B, Command, EndCommand, History, MoveCommand
from engines.players import AIPlayer, EmptySeat, HumanPlayer, Player
from engines.results import Draw, InvalidMove, MoveResult, Success, Win
from engines.steps import Steps

RESIGNATION, RESIGNATION_WITHOUT_MEANS = "resignation", "resignation against insufficient material"
AGREEMENT = "agreement"
TIME, TIME_WITHOUT_MEANS = "time", "timeout against insufficient material"


class Phase(Enum):
    WAITING = auto()
    IN_PROGRESS = auto()
    FINISHED = auto()


class Game(Steps[B]):
    def __init__(
        self,
        first: Player | None = None,
        second: Player | None = None,
        *,
        size: Size | None = None,
        position: str = "",
    ) -> None:
        self.history = History(self.set_up(size, position))
        self.players = (self._player_for(Side.FIRST, first), self._player_for(Side.SECOND, second))
        self.tags: dict[str, str] = {}
        self.clock: Clock | None = None
        self.is_record = False  # A record's main line stays; new moves are variations.
        self.earlier_points = (0.0, 0.0)  # From the games that this one is a rematch of.
        self._recorded_result = (self.history.start, "")
        self._last_judged: tuple[Command[B] | None, Outcome | None] = (None, None)

    # Where the game stands.

    @classmethod
    def set_up(cls, size: Size | None = None, position: str = "") -> B:
        if size and size not in cls.sizes:
            raise SetupError(f"{cls.title} is played on {cls.sizes_in_words}, not {size}.")
        board = cls._set_up(size, position.strip())
        if size and board.size != size:
            raise SetupError(f"The position is {board.size}, not {size}.")
        return board

    @classmethod
    def from_board(cls, board: B) -> Self:
        game = cls(size=board.size)
        game.history = History(board)
        return game

    @property
    def board(self) -> B:
        return self.history.current.board

    @property
    def start_position(self) -> str:
        """The `position` that sets this game up again; empty for the usual one."""
        start = self.history.start.board
        return "" if start.text() == self.set_up(start.size).text() else start.text()

    @property
    def player_to_move(self) -> Player:
        return self.players[self.board.turn]

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.FINISHED
        awaits_first_move = self.clock and not self.history.start.children
        return Phase.WAITING if self.has_empty_seat or awaits_first_move else Phase.IN_PROGRESS

    @property
    def has_empty_seat(self) -> bool:
        return any(isinstance(player, EmptySeat) for player in self.players)

    @property
    def refusal(self) -> InvalidMove | None:
        """Why the phase allows no move. A timed game's wait is ended by one."""
        if self.outcome:
            return InvalidMove("The game is over.")
        return InvalidMove("The game is waiting for a player.") if self.has_empty_seat else None

    def time_left(self, side: Side) -> float:
        """The seconds on a side's clock, at the position being looked at."""
        assert self.clock
        position, outcome = self.history.current, self.outcome
        has_run_out = outcome and outcome.reason in (TIME, TIME_WITHOUT_MEANS)
        return 0 if has_run_out and side is position.board.turn else self.clock.left(position, side)

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended at the position being looked at."""
        return self.outcome_at(self.history.current)

    @property
    def result(self) -> str:
        """The main line's result: `1-0`, `0-1`, `1/2-1/2` or `*`."""
        outcome = self.outcome_at(self.history.end)
        return outcome.result if outcome else UNFINISHED

    @property
    def recorded_result(self) -> str:
        """The result as a file wrote it, such as `34-30`, until the main line changes."""
        end, text = self._recorded_result
        return text if text and end is self.history.end else self.result

    @recorded_result.setter
    def recorded_result(self, text: str) -> None:
        self._recorded_result = (self.history.end, text)

    @property
    def points(self) -> tuple[float, float]:
        """Each side's running score, with this game counted once it is over."""
        first, second = self.earlier_points
        gains = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5)}.get(self.result, (0, 0))
        return first + gains[0], second + gains[1]

    def outcome_at(self, command: Command[B]) -> Outcome | None:
        if isinstance(command, EndCommand):
            return command.outcome
        if self._last_judged[0] is not command:
            self._last_judged = (command, self._judge(command))
        return self._last_judged[1]

    def number_after(self, command: Command[B]) -> str:
        """How the next move is numbered: `3.` for the first side, `3...` for the second."""
        number, is_second = divmod(self._plies_before_start() + command.ply, 2)
        return f"{number + 1}{'...' if is_second else '.'}"

    def numbered(self, command: MoveCommand[B]) -> str:
        """A move with its number: `3. Bb5` or `3... a6`."""
        return f"{self.number_after(command.parent or command)} {command.notation}"

    def legal_moves(self) -> list[str]:
        """The moves that `attempt` would accept now, as people write them."""
        if self.refusal:
            return []
        return [self.board.notation(move) for move in self.board.legal_moves()]

    # Playing.

    def seat(self, side: Side, player: Player) -> None:
        first, second = self.players
        if side == Side.FIRST:
            self.players = (self._player_for(Side.FIRST, player), second)
        else:
            self.players = (first, self._player_for(Side.SECOND, player))

    def attempt(self, move: str) -> MoveResult:
        """Check the phase, validate, apply, pass the turn if need be, and judge."""
        if refusal := self.refusal:
            return refusal
        try:
            command = self._apply(self.board.parse(move))
        except MoveError as error:
            return InvalidMove(str(error))
        # A move that is played again off the clock keeps the time that it had.
        if self.clock and not self.is_record and (self.clock.is_running or not reading_on(command)):
            self.clock.press(command)
        self.make_forced_moves()
        return self._verdict()

    def make_forced_moves(self) -> None:
        while not self.history.is_full and (move := self.forced_move(self.board)) is not None:
            self._apply(move)

    def resign(self, side: Side) -> MoveResult:
        """The other side wins, unless it lacks the means to: then it is a draw (FIDE 5.1.2)."""
        other = Side(side).other
        if self.can_win(other):
            return self._end(Outcome(other, RESIGNATION))
        return self._end(Outcome(None, RESIGNATION_WITHOUT_MEANS))

    def agree_draw(self) -> MoveResult:
        return self._end(Outcome(None, AGREEMENT))

    def may_claim_draw(self, side: Side) -> bool:
        """A claim that rests on a move is only for the side that would make it."""
        claim = self.draw_claim()
        return claim is not None and (side is self.board.turn or not claim.move)

    def claim_draw(self) -> MoveResult:
        claim = self.draw_claim()
        if claim is None:
            return self.refusal or InvalidMove("There is no draw to claim.")
        if claim.move and not isinstance(result := self.attempt(claim.move), Success):
            return result
        return self._end(Outcome(None, claim.reason))

    def check_clock(self) -> bool:
        """End the game if the side to move has run out of time. Says whether it did."""
        side = self.board.turn
        if not (self.clock and self.clock.is_running) or self.refusal or self.time_left(side) > 0:
            return False
        is_lost = self.can_win(side.other)
        self._end(Outcome(side.other, TIME) if is_lost else Outcome(None, TIME_WITHOUT_MEANS))
        self.clock.set_spent(self.history.current, 0)  # So that undo gives the turn back whole.
        return True

    def rematch(self) -> Self:
        """A new game from the same start, with the sides swapped and the score carried over."""
        first, second = (
            HumanPlayer(self.side_names[side.other]) if self._is_unnamed(side) else player
            for side, player in zip(Side, self.players, strict=True)
        )
        game = type(self)(second, first, size=self.board.size, position=self.start_position)
        game.earlier_points = self.points[::-1]
        game.clock = self.clock and Clock(self.clock.control)
        game.make_forced_moves()
        return game

    def undo(self) -> bool:
        """Go back to the last turn at which a person chose, if there is one."""
        if isinstance(self.history.current, EndCommand):
            return self.history.back()  # A resignation may come out of turn.
        target = next(filter(self._is_own_turn, self._earlier()), None)
        while target and self.history.current is not target:
            self.history.back()
        return target is not None

    def redo(self) -> bool:
        """Go on to the next turn at which a person chooses, or to the end of the line."""
        if not self.history.forward():
            return False
        while not self._is_own_turn(self.history.current) and self.history.forward():
            pass
        return True

    def play_on(self, first: Player, second: Player) -> None:
        """Turn a record into a game being played, from the position being looked at."""
        if isinstance(self.history.current, EndCommand):
            self.history.back()
        self.clock = None if self.is_record else self.clock
        self.players, self.is_record, self.earlier_points = (first, second), False, (0.0, 0.0)
        # What was said of the old players and their result is not true of the new ones.
        stale = (*self.side_names, "Termination", "PlyCount", "TimeControl")
        self.tags = {name: value for name, value in self.tags.items() if not name.startswith(stale)}
        self.history.promote(self.history.current)
        self.make_forced_moves()

    def _player_for(self, side: Side, given: Any) -> Player:
        """A bare name stands for a person, and so does nothing at all."""
        return given if hasattr(given, "name") else HumanPlayer(given or self.side_names[side])

    def _is_unnamed(self, side: Side) -> bool:
        return self.players[side] == HumanPlayer(self.side_names[side])

    def _earlier(self) -> Iterator[Command[B]]:
        return islice(self.history.current.lineage(), 1, None)

    def _is_own_turn(self, command: Command[B]) -> bool:
        """Whether undo and redo stop here. With only computers playing, every turn counts."""
        if self.forced_move(command.board) is not None:
            return False
        computers = [isinstance(player, AIPlayer) for player in self.players]
        return all(computers) or not computers[command.board.turn]

    def _apply(self, move: Any) -> MoveCommand[B]:
        command = self.history.move_after(self.history.current, move)
        self._enter(command)
        return command

    def _end(self, outcome: Outcome) -> MoveResult:
        if refusal := self.refusal:
            return refusal
        self._enter(self.history.end_after(self.history.current, outcome))
        return self._verdict()

    def _enter(self, command: Command[B]) -> None:
        self.history.go_to(command)
        if not self.is_record:
            self.history.promote(command)

    def _verdict(self) -> MoveResult:
        outcome = self.outcome
        if outcome is None:
            return Success(self.player_to_move)
        if outcome.winner is None:
            return Draw(outcome.reason)
        return Win(self.players[outcome.winner], outcome.reason)


AnyGame = Game[Any]
