"""One `go` command: a search that reports as it goes, and that another thread can stop."""

import math
import time
from collections.abc import Callable
from random import Random
from threading import Event

from engines.chess.game import ChessGame
from engines.chess.uci import arguments
from engines.chess.uci.best_lines import best_lines
from engines.search.engine import Engine, Request, Thought
from engines.search.levels import DEEPEST, Level
from engines.search.timing import Allowance, allowance

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_WORDS = (*_NUMBERS, "searchmoves", "ponder", "infinite")


class Thinking:
    def __init__(
        self,
        engine: Engine,
        game: ChessGame,
        words: list[str],
        lines: int,
        say: Callable[[str], None],
    ) -> None:
        """Raises `ValueError` if the words after `go` cannot be read."""
        options = arguments.grouped(words, _WORDS)
        numbers = {name: arguments.number(options[name]) for name in _NUMBERS if name in options}
        depth = min(max(numbers.get("depth", DEEPEST), 1), DEEPEST)
        level = Level(depth, max(numbers.get("nodes", math.inf), 1))
        self._allowance = _allowance("wb"[game.board.turn], numbers)
        if not {"ponder", "infinite"} & options.keys():
            level = level._replace(seconds=max(self._allowance.most, 0.001))
        wanted = options.get("searchmoves", [])
        among = [move for move in game.board.legal_moves() if game.board.code(move) in wanted]
        self._request = Request(game, level, Random(), self._must_stop, among, self._on_round)
        self._engine, self._lines, self._say = engine, lines, say
        self._mate = numbers.get("mate", 0)
        self._began = self._clock_began = time.monotonic()
        self._is_enough = False
        self._may_answer = Event()  # Not while pondering, nor before `stop` if infinite.
        if not {"ponder", "infinite"} & options.keys():
            self._may_answer.set()

    def start_clock(self) -> None:
        """The move that was pondered has been played."""
        self._clock_began = time.monotonic()
        self._may_answer.set()

    def finish(self, *, at_once: bool = True) -> None:
        """Ask for its move. A search with no limit of its own is always cut short."""
        level = self._request.level
        is_limited = self._may_answer.is_set() and (
            level != Level() or self._allowance.most < math.inf
        )
        self._is_enough |= at_once or not is_limited
        self._may_answer.set()

    def _seconds_on_clock(self) -> float:
        return time.monotonic() - self._clock_began if self._may_answer.is_set() else 0

    def _must_stop(self) -> bool:
        return self._is_enough or self._seconds_on_clock() > self._allowance.most

    def run(self) -> None:
        """Search, and say the best move when it is due."""
        self._began = self._clock_began = time.monotonic()  # It may have waited its turn.
        answer = "0000"
        if self._request.moves:
            best = self._think()
            answer = " ponder ".join((best.move, *best.line[:1]))
        else:
            self._say(
                f"info depth 0 score {'mate' if self._request.game.board.is_check() else 'cp'} 0"
            )
        self._may_answer.wait()
        self._say(f"bestmove {answer}")

    def _think(self) -> Thought:
        if self._lines == 1:
            best = self._engine.think(self._request)
            self._report(best)
            return best
        for lines in best_lines(self._engine, self._request, self._lines):
            self._on_round(*lines)
        return lines[0]

    def _on_round(self, *lines: Thought) -> None:
        for place, line in enumerate(lines, 1):
            self._report(line, place)
        is_mate = 0 < (lines[0].mate or 0) <= self._mate
        self._is_enough |= is_mate or self._seconds_on_clock() > self._allowance.usual

    def _report(self, thought: Thought, place: int = 1) -> None:
        seconds = time.monotonic() - self._began
        score = f"mate {thought.mate}" if thought.mate else f"cp {thought.score}"
        self._say(
            f"info depth {thought.depth} multipv {place} score {score} nodes {thought.nodes} "
            f"nps {thought.nodes / max(seconds, 0.001):.0f} time {1000 * seconds:.0f} "
            f"pv {' '.join((thought.move, *thought.line))}"
        )


def _allowance(side: str, numbers: dict[str, int]) -> Allowance:
    if "movetime" in numbers:
        return Allowance(math.inf, numbers["movetime"] / 1000)
    if f"{side}time" not in numbers:
        return Allowance(math.inf, math.inf)
    increment = numbers.get(f"{side}inc", 0) / 1000
    return allowance(numbers[f"{side}time"] / 1000, increment, max(numbers.get("movestogo", 0), 0))
