"""Finding where one game of a text ends and the next begins, without reading any move.

The text is raw bytes as Latin-1, so only ASCII can be relied on.
"""

import re

from engines.formats import tag_pairs
from engines.formats.loose.preamble import FIELD, POSITION

try:
    from engines.formats.pgn import quick_splitter
except ImportError:
    quick_splitter = None  # type: ignore[assignment]

PLAIN_TAGS = re.compile(r'\s*((?:\[\w+ "[^\n]*"\]\r?\n)+)')
_RESULTS = ("1-0", "0-1", "1/2-1/2", "*")

_SQUARES_ALONE = re.compile(r"[0-9A-Ha-h. \r\n]+")  # Othello's records have no result after them.

_QUOTE = r'["\x80-\xff]'
_LANDMARK = re.compile(
    "|".join(
        f"(?P<{name}>{pattern})"
        for name, pattern in {
            "tag": rf"{tag_pairs.TAG.pattern}|\[\w+[ \t]*{_QUOTE}{tag_pairs.LOOSE_VALUE}{_QUOTE}\]",
            "field": rf"(?<![^\n\xbf])(?i:{FIELD.pattern})",
            "position": rf"(?<![^\n\xbf])[ \t]*(?:{POSITION.pattern})(?:[^\n;]*;[^\n]*)?",
            "signature": r"(?<![^\n])(?:--|%)(?=[ \t]*\r?\n)",
            "comment": r"\{[^{}]*\}|;[^\n]*|(?<![^\n])%[^\n]*",
            "brace": r"\{",
            "result": r"(?:1-0|0-1|1/2-1/2|\xc2?\xbd-\xc2?\xbd|\*)(?![^\s(){};\[\xef\0\x1a])",
            "open": r"\(",
            "close": r"\)",
            "first": r"1[ \t]*\.[ \t]*(?=\w{1,2}[1-8]|[1-9]\s|\xe2\x99|\xd0)",  # Or ♘, or Cyrillic.
            "word": r"[^\s(){};\[>]+",  # E-mail quotes lines with ">".
        }.items()
    )
)
# Not C65, which is an opening's code.
_MOVE = re.compile(r"(?![A-E][0-9]{2})[A-Za-z]?[a-hA-H][1-8]\S*|[1-9]+")
_NAME = re.compile(r"[A-Z][a-z]+,?")
_CLOSED_BEFORE_A_GAME = re.compile(r'\}|\n\s*\[Event "')


def end_of_game(text: str, start: int) -> int | None:
    """Return where the game at `start` ends, or None if no other follows it in `text`."""
    if quick_splitter and (end := quick_splitter.end_of_tidy_game(text, start)):
        return end
    return _end_of_tidy_game(text, start) or _end_of_any_game(text, start)


def _end_of_tidy_game(text: str, start: int) -> int | None:
    """Find the end of a tidy game (tags, moves, at most one result, then tags) quickly."""
    if not (tags := PLAIN_TAGS.match(text, start)):
        return None
    end = text.find("\n[", tags.end() - 1) + 1
    while text.startswith("%", end + 1):  # A command, in a comment that was wrapped.
        end = text.find("\n[", end) + 1
    if not end or not text.startswith("[Event ", end) or tags[1].count("[Event ") != 1:
        return None
    moves = text[tags.end() : end].rstrip()
    if _SQUARES_ALONE.fullmatch(moves):
        return end
    is_tidy = moves.endswith(_RESULTS) and moves.rfind("{") <= moves.rfind("}")
    return end if is_tidy and sum(map(moves.count, _RESULTS)) == 1 else None


def _end_of_any_game(text: str, start: int) -> int | None:
    """Find the end of any game, by the first landmark that can only belong to the next."""
    names: set[str] = set()
    has_tags = has_moves = False
    depth = 0
    after_result = None  # Prose from here on is the next game's title, if there is a next game.
    is_signed = False  # A line of `--` or `%` has shown that such prose is this game's own.
    title = None  # So is a paragraph that begins with a word and runs into that game.
    previous = at = start
    while landmark := _LANDMARK.search(text, at):
        kind, begin, previous, at = landmark.lastgroup, landmark.start(), at, landmark.end()
        starts_line = "\n" in text[previous:begin] or previous == start
        if kind in ("tag", "field", "position"):
            name = "fen" if kind == "position" else re.split(r"\W+", f"[{landmark[0]}")[1].lower()
            is_repeat = name in names and (
                name in ("event", "fen") or text.count("\n", previous, begin) > 1
            )
            is_afterword = kind == "field" and name not in ("size", "position", "fen", "game")
            if is_repeat or ((has_moves or after_result) and not is_afterword):
                return begin if is_signed else after_result or begin
            names.add(name)
            has_tags |= kind == "tag"
        elif kind == "brace":
            # A comment that holds a brace, or one that is never closed: the next game is spared.
            if not (stop := _CLOSED_BEFORE_A_GAME.search(text, at)):
                return None
            at, has_moves = stop.end() if stop[0] == "}" else stop.start(), True
        elif kind == "signature":
            is_signed = bool(after_result)
        elif kind in ("open", "close"):
            depth = max(0, depth + (1 if kind == "open" else -1))
        elif kind == "result" and not depth and (has_tags or has_moves):
            after_result = after_result or at
        elif kind == "comment" and after_result == previous and not starts_line:
            after_result = at
        elif kind in ("first", "word") and not depth:
            is_move = kind == "first" or (starts_line and bool(_MOVE.fullmatch(landmark[0])))
            if text.count("\n", previous, begin) > 1:
                may_be_title = has_moves and not after_result and _NAME.fullmatch(landmark[0])
                title = begin if may_be_title else None
            if kind == "first" and starts_line and has_moves and not has_tags:
                return title or (begin if is_signed else after_result or begin)
            if after_result and is_move:
                return after_result
            title = None if is_move else title
            has_moves |= is_move or (has_tags and landmark[0][0] not in "\xef\xc2\xa0")
    return None
