"""Telling a title or a remark from moves. Prose is kept as a comment; doubt is an error."""

import re
from itertools import pairwise

from engines.catalog import GAMES

DECORATION = re.compile(r"\s*(?:```\w*|~~~|[-=_*#]{3,})\s*")  # A code fence, or a ruled line.
LONGEST = 1_000

_WORD = re.compile(r"[^\s,;:.!?()\"'#*_`]+")
_DATE = re.compile(
    r"\b(?:[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)\b"
)
_YEAR = re.compile("(?:1[89]|20)[0-9]{2}")
_SQUARE_IN = re.compile(r"\w{0,4}?[a-hA-H][1-8]\W{0,2}\w?\W{0,2}")
_SPOKEN_MOVES = ("castle", "castles", "pass", "passes")


def is_ordinary(word: str) -> bool:
    """A word of some language, too long and too free of squares to be a move gone wrong."""
    letters = word.strip(".,:;!?'\"#*_`[]<>-")
    is_long = len(letters) >= 3 or not letters.isascii()
    if not (is_long and letters.replace("'", "").replace("-", "").isalpha()):
        return False
    is_cut_move = re.fullmatch("[KQRBN][a-h]x[a-h]?|[KQRBNa-h]x[a-h]", letters)
    return not (is_cut_move or letters.lower() in _SPOKEN_MOVES or _moves_in(letters))


def is_prose(line: str) -> bool:
    """Whether a line has ordinary words or a date, and nothing like a run of moves."""
    if len(line) > LONGEST:
        return False
    undated = _DATE.sub(" ", line)
    words = [word for word in _WORD.findall(undated) if word != "-" and not _YEAR.fullmatch(word)]
    if not any(map(is_ordinary, words)):
        return not words and undated != line
    # Short words such as "a" and "bad" are Connect Four columns only by chance.
    moves = [0 if word.isalpha() and len(word) < 7 else _moves_in(word) for word in words]
    squares = [bool(_SQUARE_IN.fullmatch(word)) for word in words]
    is_run = max(moves) > 2 or any(map(all, pairwise(squares)))
    is_run |= any(all(moves[at : at + 3]) for at in range(len(moves) - 2))
    return not (is_run or any(squares[:1]) or (squares[1:2] == [True] and words[0].isdigit()))


def is_aside(line: str) -> bool:
    """Whether a line is blank, decoration or prose."""
    return not line.strip() or bool(DECORATION.fullmatch(line)) or is_prose(line)


def _moves_in(word: str) -> int:
    """The most moves that a word could spell in any game."""
    dialects = (dialect for kind in GAMES.values() for dialect in kind.dialects(""))
    return max(len(dialect.moves_in(word)) for dialect in dialects)
