"""Telling a title or a remark from moves. Prose is kept as a comment; doubt is an error."""

import re
from itertools import pairwise
from unicodedata import category, normalize

from engines.catalog import GAMES

DECORATION = re.compile(r"\s*(?:```\w*|~~~|[-=_*#]{3,})\s*")  # A code fence, or a ruled line.
LONGEST = 1_000

_WORD = re.compile(r"[^\s,;:.!?()\"'#*_`]+")
_DATE = re.compile(
    r"\b(?:[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)\b"
)
_YEAR = re.compile("(?:1[89]|20)[0-9]{2}")
_SQUARE_IN = re.compile(r"\w{0,4}?[a-hA-H][1-8]\W{0,2}\w?\W{0,2}")
# Digits that are no columns: a rating, a score, a count, an opening's code and a game's name.
_FIGURE = re.compile(
    r"\([0-9]{3,4}\)|(?<![-\w])(?:[0-9]{2}-[0-9]{1,2}|[0-9]-[0-9]{2}|1-0|0-1|1/2-1/2)(?![-\w])"
    r"|\b[0-9]{2}(?= [^\W\d]{4})|\b[A-E][0-9]{2}\b|(?i:(?<=connect) 4)\b"
)
_CUT_MOVE = re.compile(r"[KQRBN][a-h]x[a-h]?|[KQRBNPa-h]x[QRBNPa-h]|[A-Za-z][a-hxA-HX]")
_SPOKEN_MOVES = ("castle", "castles", "pass", "passes")


def is_ordinary(word: str) -> bool:
    """Whether a word is too long, and too free of squares, to be a mistyped move."""
    if not word.isascii():
        word = max(_WORD.findall(_plain(word)), key=len, default="")
    letters = word.strip(".,:;!?'\"#*_`[]<>()-")
    is_long = len(letters) >= 2 or not letters.isascii()
    if not (is_long and letters.replace("'", "").replace("-", "").isalpha()):
        return False
    is_cut_move = _CUT_MOVE.fullmatch(letters)
    return not (is_cut_move or letters.lower() in _SPOKEN_MOVES or _moves_in(letters))


def words_of(line: str) -> list[str]:
    """Return a line's words, without the dates and figures that only look like moves."""
    words = _WORD.findall(_FIGURE.sub(" ", _DATE.sub(" ", _plain(line))))
    return [word for word in words if word != "-" and not _YEAR.fullmatch(word)]


def is_prose(line: str, *, has_columns: bool = True) -> bool:
    """Whether a line has ordinary words or a date, and nothing like a run of moves.

    `has_columns` is false where the game is known not to be written in digits.
    """
    if len(line) > LONGEST:
        return False
    words = words_of(line)
    if not any(map(is_ordinary, words)):
        return not words and bool(_DATE.search(line))
    # Short words such as "a" and "bad" are Connect Four columns only by chance.
    moves = [0 if word.isalpha() and len(word) < 7 else _moves_in(word) for word in words]
    if not has_columns:
        counts = zip(words, moves, strict=True)
        moves = [count if any(map(str.isalpha, word)) else 0 for word, count in counts]
    squares = list(map(names_a_square, words))
    columns = [has_columns and len(word) == 1 and word.isdigit() for word in words]
    is_run = max(moves) > 2 or any(map(all, [*pairwise(squares), *pairwise(columns)]))
    is_run |= any(all(moves[at : at + 3]) for at in range(len(moves) - 2))
    return not (is_run or any(squares[:1]) or (squares[1:2] == [True] and words[0].isdigit()))


def names_a_square(word: str) -> bool:
    """Whether a word has a square where a move would, as `Nf3` and `e8=Q` do."""
    return bool(_SQUARE_IN.fullmatch(word))


def is_aside(line: str) -> bool:
    """Whether a line is blank, decoration or prose."""
    return not line.strip() or bool(DECORATION.fullmatch(line)) or is_prose(line)


def _plain(text: str) -> str:
    """Return a text without loose accents, and with ASCII for other scripts' punctuation."""
    return text if text.isascii() else "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if "！" <= character <= "～":  # The full-width forms of ASCII.
        return normalize("NFKC", character)
    kind = category(character)
    if kind.startswith("M"):  # A combining mark.
        return ""
    is_punctuation = kind.startswith("P") and kind != "Pd"  # Dashes stay.
    return " " if is_punctuation and not character.isascii() else character


def _moves_in(word: str) -> int:
    """Return the most moves that a word could spell in any game."""
    game_types = (
        game_type for game_type in GAMES.values() if game_type.notation.is_told_by_its_moves
    )
    dialects = (dialect for game_type in game_types for dialect in game_type.notation.dialects(""))
    return max(len(dialect.moves_in(word)) for dialect in dialects)
