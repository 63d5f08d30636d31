"""One `go` command: a search that reports as it goes, and that another thread can stop."""

import math
import time
from collections.abc import Callable
from random import Random
from threading import Event

from engines.chess.game import ChessGame
from engines.search.engine import Engine, SearchRequest, SearchResult
from engines.search.levels import MAX_DEPTH, Level
from engines.search.timing import TimeLimits, time_limits
from engines.services.uci import arguments
from engines.services.uci.best_lines import best_lines

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_WORDS = (*_NUMBERS, "searchmoves", "ponder", "infinite")


class SearchJob:
    """Runs one search on the server's worker thread, and prints its `info` and `bestmove`."""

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
        depth = min(max(numbers.get("depth", MAX_DEPTH), 1), MAX_DEPTH)
        level = Level(depth, max(numbers.get("nodes", math.inf), 1))
        self._limits = _limits_from("wb"[game.board.turn], numbers)
        waits_for_a_command = "ponder" in options or "infinite" in options
        if not waits_for_a_command:
            level = level._replace(seconds=max(self._limits.hard, 0.001))
        wanted = options.get("searchmoves", [])
        among = [move for move in game.board.legal_moves() if game.board.code(move) in wanted]
        self._request = SearchRequest(
            game, level, Random(), self._must_stop, among, self._on_iteration
        )
        self._engine, self._lines, self._say = engine, lines, say
        self._mate = numbers.get("mate", 0)
        self._began = self._clock_began = time.monotonic()
        self._is_stopping = False
        self._may_answer = Event()  # It is clear until `ponderhit`, or `stop` if infinite.
        if not waits_for_a_command:
            self._may_answer.set()

    def start_clock(self) -> None:
        """Start counting time, since the move that was pondered has been played."""
        self._clock_began = time.monotonic()
        self._may_answer.set()

    def finish(self, *, at_once: bool = True) -> None:
        """Let the search give its move. One with no limit of its own is always cut short."""
        level = self._request.level
        is_limited = self._may_answer.is_set() and (
            level != Level() or self._limits.hard < math.inf
        )
        self._is_stopping |= at_once or not is_limited
        self._may_answer.set()

    def _seconds_on_clock(self) -> float:
        return time.monotonic() - self._clock_began if self._may_answer.is_set() else 0

    def _must_stop(self) -> bool:
        return self._is_stopping or self._seconds_on_clock() > self._limits.hard

    def run(self) -> None:
        """Search, and say the best move when it is due."""
        self._began = self._clock_began = time.monotonic()  # It may have waited its turn.
        answer = "0000"
        if self._request.moves:
            best = self._think()
            answer = " ponder ".join((best.move, *best.line[:1]))
        else:
            unit = "mate" if self._request.game.board.is_check() else "cp"
            self._say(f"info depth 0 score {unit} 0")
        self._may_answer.wait()
        self._say(f"bestmove {answer}")

    def _think(self) -> SearchResult:
        if self._lines == 1:
            best = self._engine.think(self._request)
            self._report(best)
            return best
        for lines in best_lines(self._engine, self._request, self._lines):
            self._on_iteration(*lines)
        return lines[0]

    def _on_iteration(self, *lines: SearchResult) -> None:
        for place, line in enumerate(lines, 1):
            self._report(line, place)
        is_mate = 0 < (lines[0].mate or 0) <= self._mate
        self._is_stopping |= is_mate or self._seconds_on_clock() > self._limits.soft

    def _report(self, result: SearchResult, place: int = 1) -> None:
        seconds = time.monotonic() - self._began
        score = f"mate {result.mate}" if result.mate else f"cp {result.score}"
        self._say(
            f"info depth {result.depth} multipv {place} score {score} nodes {result.nodes} "
            f"nps {result.nodes / max(seconds, 0.001):.0f} time {1000 * seconds:.0f} "
            f"pv {' '.join((result.move, *result.line))}"
        )


def _limits_from(side: str, numbers: dict[str, int]) -> TimeLimits:
    if "movetime" in numbers:
        return TimeLimits(math.inf, numbers["movetime"] / 1000)
    if f"{side}time" not in numbers:
        return TimeLimits(math.inf, math.inf)
    increment = numbers.get(f"{side}inc", 0) / 1000
    return time_limits(
        numbers[f"{side}time"] / 1000, increment, max(numbers.get("movestogo", 0), 0)
    )
