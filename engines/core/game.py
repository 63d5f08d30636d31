"""The life of a game between two players. It is written once, for every kind of game."""

from collections.abc import Callable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self

from engines.core.board import UNFINISHED, B, MoveError, Outcome, Side
from engines.core.clock import Clock
from engines.core.game_type import GameType
from engines.core.header import HeaderField
from engines.core.history import History
from engines.core.phase import (
    AwaitingFirstMove,
    AwaitingPlayer,
    Finished,
    InProgress,
    Phase,
    PhaseState,
)
from engines.core.players import EmptySeat, HumanPlayer, Player
from engines.core.results import Draw, InvalidMove, MoveResult, Success, Win
from engines.core.scorecard import Help, Scorecard, TableRound
from engines.core.tree import EndNode, GameNode, MoveNode

RESIGNATION, DRAWN_RESIGNATION = "resignation", "resignation against insufficient material"
TIMEOUT, DRAWN_TIMEOUT = "time", "timeout against insufficient material"
AGREEMENT = "agreement"


class DrawClaim(NamedTuple):
    """A draw that the rules give to whoever asks for it."""

    reason: str
    move: str | None = None  # The move that the claim rests on, if it is yet to be made.


class Game(Generic[B]):
    """A game of any type: its players, its history and its clock."""

    players = HeaderField[tuple[Player, Player]]((EmptySeat(), EmptySeat()))
    clock = HeaderField[Clock | None](None)
    is_record = HeaderField(False)  # A record's main line stays; new moves are variations.
    earlier_points = HeaderField((0.0, 0.0))  # From the games that this one is a rematch of.
    start_moves = HeaderField[tuple[str, ...]](())  # The codes of those made before play began.
    table = HeaderField[TableRound | None](None)
    scorecard = HeaderField(Scorecard())
    _tags = HeaderField[Mapping[str, str]]({})
    _recorded_result = HeaderField[tuple[GameNode[Any] | None, str]]((None, ""))

    def __init__(
        self, game_type: GameType[Self], board: B, first: Player | None, second: Player | None
    ) -> None:
        self.type = game_type
        self.history = History(board)
        self.players = (self._player_for(Side.FIRST, first), self._player_for(Side.SECOND, second))
        self.on_played: Callable[[GameNode[B]], None] | None = None  # Hears each move and ending.
        self._last_judged: tuple[GameNode[B] | None, Outcome | None] = (None, None)

    # Playing a move.

    def attempt(self, move: str) -> MoveResult:
        """Try a move for the side to move. This Template Method leaves two steps to subclasses."""
        # 1. The phase says whether anyone may move.
        if refusal := self.state.refusal():
            return refusal
        # 2. The board validates the move, and a command puts it in the history.
        try:
            node = self._play(self.board.parse(move))
        except MoveError as error:
            return InvalidMove(str(error))
        self._press_clock(node)
        # 3. The turn passes, and passes back if the other side has no choice.
        self.make_forced_moves()
        # 4. The new position is judged.
        return self._move_result()

    # The hooks, which a kind of game may override. `attempt` calls the first two.

    def forced_move(self, board: B) -> Any | None:
        """Return the move that is made for the player on this board, such as a pass, if any."""
        return None

    def _judge(self, node: GameNode[B]) -> Outcome | None:
        """Return how the game has ended at a node. Its ancestors show any repetition."""
        return node.board.outcome()

    def draw_claim(self) -> DrawClaim | None:
        """Return the draw that the rules give without the other side's consent, if any."""
        return None

    def can_win(self, side: Side) -> bool:
        """Whether a side has the means to win, however badly the other plays."""
        return True

    def cross_check(self) -> str | None:
        """Return how an independent program disagrees about the current position, if one does."""
        return None

    # Where the game stands.

    @property
    def name(self) -> str:
        """The name of the game's type, such as `chess`."""
        return self.type.name

    @property
    def board(self) -> B:
        """The position being looked at."""
        return self.history.current.board

    @property
    def start_position(self) -> str:
        """The `position` that sets this game up again. It is empty for the usual one."""
        return self.type.rules.position_of(self.history.start.board)

    @property
    def player_to_move(self) -> Player:
        return self.players[self.board.turn]

    @property
    def state(self) -> PhaseState:
        """The phase at the position being looked at. It is derived, so undo cannot upset it."""
        if self.outcome:
            return Finished()
        if not all(player.is_seated for player in self.players):
            return AwaitingPlayer()
        if self.clock and not self.history.start.children:
            return AwaitingFirstMove()
        return InProgress()

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended at the position being looked at, if it has."""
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
        return text if end is self.history.end else self.result

    @recorded_result.setter
    def recorded_result(self, text: str) -> None:
        self._recorded_result = (self.history.end if text else None, text)

    @property
    def tags(self) -> Mapping[str, str]:
        """The named facts, such as `Event`. They are assigned whole, or changed by `set_tag`."""
        return MappingProxyType(self._tags)

    @tags.setter
    def tags(self, tags: Mapping[str, str]) -> None:
        self._tags = dict(tags)

    def set_tag(self, name: str, value: str) -> None:
        self._tags = {**self._tags, name: value}

    def remove_tag(self, name: str) -> None:
        """Take a tag away, if the game has it."""
        self._tags = {other: value for other, value in self._tags.items() if other != name}

    @property
    def points(self) -> tuple[float, float]:
        """Each side's running score, with this game counted once it is over."""
        first, second = self.earlier_points
        gains = {"1-0": (1, 0), "0-1": (0, 1), "1/2-1/2": (0.5, 0.5)}.get(self.result, (0, 0))
        return first + gains[0], second + gains[1]

    def outcome_at(self, node: GameNode[B]) -> Outcome | None:
        """Return how the game has ended at a node, if it has."""
        if isinstance(node, EndNode):
            return node.outcome
        if self._last_judged[0] is not node:
            self._last_judged = (node, self._judge(node))
        return self._last_judged[1]

    def time_left(self, side: Side) -> float:
        """Return the seconds on a side's clock, at the position being looked at."""
        assert self.clock
        position, outcome = self.history.current, self.outcome
        has_run_out = outcome and outcome.reason in (TIMEOUT, DRAWN_TIMEOUT)
        return 0 if has_run_out and side is position.board.turn else self.clock.left(position, side)

    def pair_number_after(self, node: GameNode[B]) -> str:
        """Return PGN's number for the move after a node: `3.`, or `3...` for the second side."""
        plies = self.type.rules.plies_before(self.history.start.board) + node.ply
        number, is_second = divmod(plies, 2)
        return f"{number + 1}{'...' if is_second else '.'}"

    def number_after(self, node: GameNode[B]) -> str:
        """Return the number that this game's players give the move after a node."""
        if not self.type.notation.counts_single_moves:
            return self.pair_number_after(node)
        made = sum(not move.is_pass for move in node.moves_from_start())
        return f"{self.type.rules.moves_before(self.history.start.board) + made + 1}."

    def number_of(self, node: GameNode[B]) -> str:
        """Return a node's number. Where moves count singly, a pass or an ending has none."""
        is_placed = isinstance(node, MoveNode) and not node.is_pass
        is_counted = is_placed or not self.type.notation.counts_single_moves
        return self.number_after(node.parent) if node.parent and is_counted else ""

    def numbered(self, move: MoveNode[B]) -> str:
        """Return a move as players number it: `3. Bb5`, `3... a6`, or `6. f4` in Othello."""
        return f"{self.number_of(move)} {move.notation}".lstrip()

    def moves_since_start(self) -> list[MoveNode[B]]:
        """Return the main line from where play began, without passes."""
        moves = [move for move in self.history.main_line() if not move.is_pass]
        return moves[len(self.start_moves) :]

    def legal_moves(self) -> list[str]:
        """Return the moves that `attempt` would accept now, as people write them."""
        if self.state.refusal():
            return []
        return [self.board.notation(move) for move in self.board.legal_moves()]

    # All else that players do.

    def seat(self, side: Side, player: Player) -> None:
        """Put a player on a side, in place of whoever is there."""
        first, second = self.players
        if side == Side.FIRST:
            self.players = (self._player_for(Side.FIRST, player), second)
        else:
            self.players = (first, self._player_for(Side.SECOND, player))

    def make_forced_moves(self) -> None:
        """Play each move that leaves the player no choice, such as a pass."""
        while not self.history.is_full and (move := self.forced_move(self.board)) is not None:
            self._play(move)

    def resign(self, side: Side) -> MoveResult:
        """End the game for a side. It is a draw if the other cannot win (FIDE 5.1.2)."""
        other = Side(side).other
        if self.can_win(other):
            return self._end(Outcome(other, RESIGNATION))
        return self._end(Outcome(None, DRAWN_RESIGNATION))

    def agree_draw(self) -> MoveResult:
        return self._end(Outcome(None, AGREEMENT))

    def may_claim_draw(self, side: Side) -> bool:
        """Whether a side can claim a draw. One that rests on a move is only for its mover."""
        claim = self.draw_claim()
        return claim is not None and (side is self.board.turn or not claim.move)

    def claim_draw(self) -> MoveResult:
        """End the game by `draw_claim`, after playing any move that the claim rests on."""
        claim = self.draw_claim()
        if claim is None:
            return self.state.refusal() or InvalidMove("There is no draw to claim.")
        if claim.move and not isinstance(result := self.attempt(claim.move), Success):
            return result
        return self._end(Outcome(None, claim.reason))

    def check_clock(self) -> bool:
        """End the game if the side to move has run out of time. Returns whether it did."""
        side = self.board.turn
        if not (self.clock and self.clock.is_running) or self.state.refusal():
            return False
        if self.time_left(side) > 0:
            return False
        is_lost = self.can_win(side.other)
        self._end(Outcome(side.other, TIMEOUT) if is_lost else Outcome(None, DRAWN_TIMEOUT))
        self.clock.set_spent(self.history.current, 0)  # So that undo gives the turn back whole.
        return True

    def undo(self) -> bool:
        """Go back to the last turn at which a person chose. Returns False if there is none."""
        if isinstance(self.history.current, EndNode):
            return self.history.back()  # A resignation may come out of turn.
        earlier = islice(self.history.current.ancestors(), 1, None)
        target = next(filter(self._is_a_persons_turn, earlier), None)
        while target and self.history.current is not target:
            self.history.back()
        return target is not None

    def redo(self) -> bool:
        """Go on to a person's next turn, or to the end of the line. Returns False at that end."""
        if not self.history.forward():
            return False
        while not self._is_a_persons_turn(self.history.current) and self.history.forward():
            pass
        return True

    def rematch(self) -> Self:
        """Return a game from the same start, with the sides swapped and the score carried over."""
        first, second = (
            None if player == HumanPlayer(name) else player  # Nobody is called White as Black.
            for name, player in zip(self.type.side_names, self.players, strict=True)
        )
        game = self.type.from_board(self.history.start.board, second, first)
        game.earlier_points = self.points[::-1]
        game.scorecard = Scorecard(help=self.scorecard.help & {Help.HEAD_START})
        game.clock = self.clock and Clock(self.clock.control)
        game.make_forced_moves()
        return game

    def copy_up_to(self, node: GameNode[B]) -> Self:
        """Return an untimed game of the same players, with only the moves that lead to a node."""
        game = self.type.from_board(self.history.start.board, *self.players)
        for move in node.moves_from_start():
            game._play(move.move)
        return game

    def taken_over(self, first: Player, second: Player) -> Self:
        """Return a new game for other players, which begins at the position being looked at."""
        moves = self.history.current.moves_from_start()
        game = self.copy_up_to(self.history.current)
        game.players = (first, second)
        game.start_moves = tuple(move.code for move in moves if not move.is_pass)
        game.scorecard = Scorecard(help=frozenset([Help.HEAD_START] if moves else []))
        if self.clock and not self.is_record:
            game.clock = Clock(self.clock.control)
            for move, copy in zip(moves, game.history.main_line(), strict=True):
                game.history.annotate(copy, clock=move.annotations.clock)
        game.make_forced_moves()
        return game

    def _player_for(self, side: Side, given: Player | None) -> Player:
        """Return the player given or, for None, a person who is named after the side."""
        if not isinstance(given, Player | None):
            raise TypeError(f"{given!r} is not a player, such as HumanPlayer('Ann').")
        return given or HumanPlayer(self.type.side_names[side])

    def _is_a_persons_turn(self, node: GameNode[B]) -> bool:
        """Whether undo and redo stop at a node. With only computers playing, every turn counts."""
        if self.forced_move(node.board) is not None:
            return False
        computers = [player.is_computer for player in self.players]
        return all(computers) or not computers[node.board.turn]

    def _play(self, move: Any) -> MoveNode[B]:
        node = self.history.find_or_add_move(self.history.current, move)
        self._enter(node)
        return node

    def _press_clock(self, move: MoveNode[B]) -> None:
        # A move that is played again off the clock keeps the time that it had.
        has_time = bool(move.annotations.clock)
        if self.clock and not self.is_record and (self.clock.is_running or not has_time):
            self.history.annotate(move, clock=self.clock.press(move))

    def _end(self, outcome: Outcome) -> MoveResult:
        if refusal := self.state.refusal():
            return refusal
        self._enter(self.history.find_or_add_ending(self.history.current, outcome))
        return self._move_result()

    def _enter(self, node: GameNode[B]) -> None:
        self.history.go_to(node)
        if not self.is_record:
            self.history.promote(node)
        if self.on_played:
            self.on_played(node)

    def _move_result(self) -> MoveResult:
        outcome = self.outcome
        if outcome is None:
            return Success(self.player_to_move)
        if outcome.winner is None:
            return Draw(outcome.reason)
        return Win(self.players[outcome.winner], outcome.reason)


AnyGame = Game[Any]
AnyGameType = GameType[AnyGame]
