"""Parlour as an engine for other programs. Commands are answered also while it thinks."""

from collections.abc import Callable, Iterable

from engines.chess.game import ChessGame
from engines.chess.uci.thinking import Thinking
from engines.search import kernels
from engines.search.engine import Engine
from engines.storage.errors import StorageError
from engines.storage.replay import add_move
from engines.text import one_line

MOST_LINES = 218  # No game has more legal moves.

_OPTIONS = (
    f"MultiPV type spin default 1 min 1 max {MOST_LINES}",
    "Ponder type check default false",
    "UCI_Chess960 type check default false",
)


class Server:
    def __init__(self, name: str, say: Callable[[str], None]) -> None:
        self._name = name
        self._say = say
        self._game: ChessGame | None = ChessGame()  # None after a position that was refused.
        self._engine: Engine = kernels.engine_for(self._game)
        self._thinking: Thinking | None = None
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
            "ponderhit": lambda _: self._thinking.start_clock() if self._thinking else None,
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

    def _introduce(self) -> None:
        self._say(f"id name {self._name}\nid author The Parlour developers")
        self._say("\n".join(f"option name {option}" for option in _OPTIONS))
        if kernels.is_missing(ChessGame()):
            self._say(f"info string {kernels.ADVICE}")
        self._say("uciok")

    def _set_option(self, words: list[str]) -> None:
        name, _, value = " ".join(words[1:]).lower().partition(" value ")
        if name == "multipv":
            self._lines = min(max(int(value), 1), MOST_LINES)
        elif name == "uci_chess960":
            self._is_chess960 = value == "true"

    def _new_game(self) -> None:
        self._finish()
        self._engine.forget()

    def _set_position(self, words: list[str]) -> None:
        self._game = None
        start, _, moves = " ".join(words).partition("moves")
        fen = start.replace("startpos", "").replace("fen", "", 1).strip()
        if self._is_chess960:
            fen = f"chess960 {fen or ChessGame.set_up().text()}"
        game = ChessGame(position=fen)
        for move in moves.split():
            add_move(game, move)
        self._game = game

    def _go(self, words: list[str]) -> None:
        self._finish(at_once=False)
        try:
            if self._game is None:
                raise ValueError("The last position was refused.")
            self._thinking = Thinking(self._engine, self._game, words, self._lines, self._say)
        except ValueError as error:
            self._say(f"info string {one_line(str(error))}\nbestmove 0000")

    def _finish(self, *, at_once: bool = True) -> None:
        if self._thinking:
            self._thinking.finish(at_once=at_once)
        self._thinking = None
