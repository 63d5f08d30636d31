"""Parlour as an engine for other programs. Commands are answered also while it thinks."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from engines.chess import CHESS
from engines.chess.game import ChessGame
from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.formats.rebuilding import add_move
from engines.search import kernels
from engines.search.engine import Engine
from engines.services.uci import arguments
from engines.services.uci.search_job import SearchJob

MAX_LINES = 218  # No position of a real game has more legal moves.
DEFAULT_HASH, MAX_HASH = 64, 32_768  # Megabytes.

_OPTIONS = (
    f"Hash type spin default {DEFAULT_HASH} min 1 max {MAX_HASH}",
    f"MultiPV type spin default 1 min 1 max {MAX_LINES}",
    "Ponder type check default false",
    "UCI_Chess960 type check default false",
)


class Server:
    """Reads UCI commands, and gives each line of its replies to `say`."""

    def __init__(self, name: str, say: Callable[[str], None]) -> None:
        self._name = name
        self._say = say
        self._game: ChessGame | None = CHESS.new_game()  # None after a position that was refused.
        self._engine: Engine = kernels.engine_for(self._game)
        # The engine works through its jobs in order, so that reading commands never waits for it.
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._jobs: list[Future[None]] = []
        self._searches: list[SearchJob] = []  # The searches that have not yet answered.
        self._lines = 1
        self._is_chess960 = False

    def serve(self, lines: Iterable[str]) -> None:
        commands: dict[str, Callable[[list[str]], object]] = {
            "uci": lambda _: self._introduce(),
            "isready": lambda _: self._say("readyok"),
            "setoption": self._set_option,
            "ucinewgame": lambda _: self._new_game(),
            "position": self._set_position,
            "go": self._go,
            "ponderhit": lambda _: self._start_clock(),
            "stop": lambda _: self._finish(),
            "quit": lambda _: self._finish(),
        }
        try:
            for words in map(str.split, lines):
                # The protocol asks that unknown words be skipped.
                if command := next((word for word in words if word in commands), None):
                    try:
                        commands[command](words[words.index(command) + 1 :])
                    except (ValueError, StorageError) as error:
                        self._say(f"info string {one_line(str(error))}")
                if command == "quit":
                    break
            self._finish(at_once=False)
        finally:
            self._finish()
            self._worker.shutdown()

    def _introduce(self) -> None:
        self._say(f"id name {self._name}\nid author The Parlour developers")
        self._say("\n".join(f"option name {option}" for option in _OPTIONS))
        if kernels.is_missing(CHESS.new_game()):
            self._say(f"info string {kernels.ADVICE}")
        self._say("uciok")

    def _set_option(self, words: list[str]) -> None:
        parts = arguments.grouped([word.lower() for word in words], ("name", "value"))
        name, value = parts.get("name", []), parts.get("value", [])
        if "multipv" in name:
            self._lines = min(max(arguments.number(value), 1), MAX_LINES)
        elif "uci_chess960" in name:
            self._is_chess960 = "true" in value
        elif "hash" in name and "clear" not in name:
            self._queue(partial(self._resize, min(max(arguments.number(value), 1), MAX_HASH)))

    def _resize(self, megabytes: int) -> None:
        try:
            self._engine.resize_table(megabytes)
        except (OSError, MemoryError, OverflowError):
            self._say(f"info string There is no room for {megabytes} MB. The table is as it was.")

    def _new_game(self) -> None:
        self._finish()
        self._engine.forget()

    def _set_position(self, words: list[str]) -> None:
        self._game = None
        end = words.index("moves") if "moves" in words else len(words)
        fen = arguments.fen(words[:end])
        if self._is_chess960:
            fen = f"chess960 {fen or CHESS.start_board().text()}"
        game = CHESS.new_game(position=fen)
        for word in words[end + 1 :]:
            try:
                add_move(game, word)
            except (ValueError, StorageError):
                if arguments.looks_like_a_move(word):
                    raise
        self._game = game

    def _go(self, words: list[str]) -> None:
        for search in self._searches[-1:]:
            search.finish(at_once=False)
        try:
            if self._game is None:
                raise ValueError("The last position was refused.")
            search = SearchJob(self._engine, self._game, words, self._lines, self._say)
        except ValueError as error:
            self._queue(partial(self._say, f"info string {one_line(str(error))}\nbestmove 0000"))
        else:
            self._searches.append(search)
            self._queue(search.run)
            self._queue(partial(self._searches.remove, search))

    def _start_clock(self) -> None:
        for search in self._searches[-1:]:
            search.start_clock()

    def _queue(self, job: Callable[[], None]) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()  # Raises what the job raised.
        self._jobs.append(self._worker.submit(job))

    def _finish(self, *, at_once: bool = True) -> None:
        """Wait until every search has answered."""
        for search in self._searches.copy():
            search.finish(at_once=at_once)
        while self._jobs:
            self._jobs.pop(0).result()
