"""Finding where one PGN game ends and the next begins, without reading any move."""

import re

from engines.storage.pgn.header import TAG
from engines.storage.pgn.movetext import RESULT

_LANDMARK = re.compile(
    rf"""  (?P<tag>{TAG.pattern})
         | (?P<comment>\{{[^{{}}]*\}}|;[^\n]*|(?<![^\n])%[^\n]*)
         | (?P<brace>\{{)
         | (?P<result>{RESULT}(?:[ \t]*\{{[^{{}}]*\}})*)
         | (?P<open>\() | (?P<close>\))
         | (?P<word>[^\s(){{}};\[]+)""".replace("[ \\t]", "[\\ \\t]").replace("#", r"\#"),
    re.VERBOSE,
)


def end_of_game(text: str, start: int) -> int | None:
    """Where the game that begins at `start` ends; None if it runs to the end of `text`."""
    names: set[str] = set()
    has_moves, depth = False, 0
    for landmark in _LANDMARK.finditer(text, start):
        match landmark.lastgroup:
            case "tag":
                name = landmark[2].lower()
                if has_moves or (name in names and name == "event"):
                    return landmark.start()
                names.add(name)
            case "result" if depth <= 0:
                return landmark.end()
            case "open":
                depth += 1
            case "close":
                depth -= 1
            case "word" | "brace":
                has_moves = True
    return None
