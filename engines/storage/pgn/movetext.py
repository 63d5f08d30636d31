"""Reading the moves of a PGN game, with their comments, glyphs and variations."""

import re
from collections import defaultdict
from functools import cache
from typing import Any

from engines.board import Outcome
from engines.game import AnyGame
from engines.history import Command, EndCommand, MoveCommand
from engines.storage.errors import DEEPEST_VARIATION, TOO_DEEP, StorageError
from engines.storage.pgn import markers
from engines.storage.replay import add_move
from engines.text import one_line, quoted

GLYPHS = {"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6}
RESULT = r"(?:1-0|0-1|1/2-1/2|\*)(?![^\s(){};])"


@cache
def _tokens() -> re.Pattern[str]:
    return re.compile(
        rf"""\s*(?:
              (?P<comment>\{{[^}}]*\}}|;[^\n]*)
            | (?P<escape>(?<![^\n])%[^\n]*)
            | (?P<result>{RESULT})
            | (?P<number>[0-9]+\.+)
            | (?P<nag>\$[0-9]{{1,3}}(?![0-9])|[!?]{{1,2}})
            | (?P<open>\() | (?P<close>\))
            | (?P<move>[^\s(){{}};$!?]+)
            | (?P<stray>\S)
            | $
        )""",
        re.VERBOSE,
    )


class MovetextReader:
    """Reads one game's moves into its history. A stack of open variations replaces recursion."""

    def __init__(self, game: AnyGame) -> None:
        self.result = ""
        self._game = game
        self._history = game.history
        self._resume: list[tuple[Command[Any], int]] = []  # Where each open variation came from.
        self._preface: list[str] | None = None  # A list until a variation has its first move.
        self._comments: dict[Command[Any], list[str]] = defaultdict(list)

    def read(self, text: str, start: int) -> None:
        """Leaves the history at the last move of the main line."""
        offset = start
        try:
            for token in _tokens().finditer(text, start):
                if kind := token.lastgroup:
                    offset = token.start(kind)
                    self._take(kind, token[kind], offset)
            if self._resume:
                offset = self._resume[-1][1]
                raise StorageError("a variation is opened here and never closed")
        except StorageError as error:
            error.line = text.count("\n", 0, offset) + 1
            raise
        finally:
            self._attach_comments()

    def _take(self, kind: str, token: str, offset: int) -> None:
        match kind:
            case "move":
                self._move(token)
            case "comment":
                self._comment(one_line(token[1:-1] if token[0] == "{" else token[1:]))
            case "nag":
                self._nag(GLYPHS.get(token) or int(token[1:]))
            case "open":
                self._open(offset)
            case "close":
                self._close()
            case "result" if not self._resume:
                self.result = token
            case "stray" if token == "{":
                raise StorageError("a comment is opened here and never closed")
            case "stray":
                raise StorageError(f"{quoted(token)} does not belong among the moves")

    def _move(self, token: str) -> None:
        if self.result:
            raise StorageError(f"{quoted(token)} comes after the result")
        command = add_move(self._game, token)
        if self._preface is not None:
            command.preface, self._preface = " ".join(self._preface), None

    def _comment(self, text: str) -> None:
        here = self._history.current
        if self._preface is not None:
            self._preface.append(text)
        elif text == markers.AGAIN and _is_repeat(here):
            self._history.current = here.siblings[0]
            self._history.remove(here)
        else:
            self._comments[here].append(text)

    def _nag(self, nag: int) -> None:
        if nag > 255:
            raise StorageError(f"${nag} is not an annotation glyph: they stop at $255")
        here = self._history.current
        if self._preface is not None:
            self._preface.append(f"${nag}")
        elif nag not in here.nags:
            here.nags += (nag,)

    def _open(self, offset: int) -> None:
        here = self._history.current
        if here.parent is None or self._preface is not None:
            raise StorageError("a variation is opened before any move that it could replace")
        if len(self._resume) >= DEEPEST_VARIATION:
            raise StorageError(TOO_DEEP)
        self._resume.append((here, offset))
        self._history.current, self._preface = here.parent, []

    def _close(self) -> None:
        if not self._resume:
            raise StorageError("')' closes a variation that was never opened")
        self._history.current, _ = self._resume.pop()
        if self._preface:
            self._comments[self._history.current] += self._preface
        self._preface = None

    def _attach_comments(self) -> None:
        self.ends: list[tuple[Command[Any], int, Outcome]] = []
        for command, comments in self._comments.items():
            command.comment, ends = markers.split_ends(" ".join(filter(None, comments)))
            self.ends += [(command, place, outcome) for place, outcome in ends]


def _is_repeat(command: Command[Any]) -> bool:
    twin = command.siblings[0]
    if twin is command or command.children or isinstance(twin, EndCommand):
        return False
    assert isinstance(command, MoveCommand) and isinstance(twin, MoveCommand)
    return bool(twin.move == command.move)
