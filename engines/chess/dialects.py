"""Chess moves in other languages, and in texts that have lost their capitals."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from engines.chess import spelling
from engines.core.board import MalformedMoveError
from engines.core.dialect import Dialect, run_together

# King, queen, rook, bishop, knight. Languages that give N or B to another piece are left out:
# with them, a slip in an English game could read as a legal foreign one.
_LANGUAGES = {
    "German and Scandinavian": "K D T L S",
    "French": "R D T F C",
    "Spanish and Italian": "R D T A C",
    "Portuguese": "R D T B C",
    "Dutch": "K D T L P",
    "Polish": "K H W G S",
    "Czech": "K D V S J",
    "Russian": "Кр Ф Л С К",
}
_CYRILLIC_FILES = str.maketrans("асех", "acex")
# The letter comes before the look behind it, since a search skips quickly to a rare letter.
_LOWER_CASE_PIECE = re.compile(r"[kqrn](?<=[\s.].)[a-h]?[1-8]?x?[a-h][1-8]")
_UPPER_CASE_BISHOP = re.compile(r"B[a-h]?[1-8]?x?[a-h][1-8]")

_ROMANCE_PIECE = re.compile(
    r"(?<![^\W\d])[DTFCAt][a-h]?[1-8]?[-x:]?[a-h][1-8]|[18][=/(]?(?i:[DTFCA])\b"
)
_NAME_WITH_A_PARTICLE = re.compile(r"\bde +[^\W\d]{2,}\b(?![-=])")  # Such as de Vries.
_COMMENT = re.compile(r"\{[^{}]*\}|;.*")
_UNSPACED_OPENING = re.compile(r"\s*[a-h][12][a-h][34][a-h][78]", re.IGNORECASE)
_UNSPACED = run_together("[a-h][1-8][a-h][1-8](?:[qrn]|b(?![1-8]))?")


def dialects(text: str) -> Iterator[Dialect]:
    """Yield the dialects, English first. The reader takes the first that makes the game legal."""
    yield from _languages(text)
    # These come last, since "de" and "ed" are more often words than captures.
    words = _NAME_WITH_A_PARTICLE.sub(" ", text).replace(".", " ").split()
    if any(map(spelling.capture_by_files, words)):
        yield from map(_with_captures_by_files, _languages(text))


def _with_captures_by_files(dialect: Dialect) -> Dialect:
    def moves_in(word: str) -> tuple[str, ...]:
        return (word,) if spelling.capture_by_files(word) else dialect.moves_in(word)

    return dialect._replace(moves_in=moves_in)


def _languages(text: str) -> Iterator[Dialect]:
    is_caseless = False
    if _LOWER_CASE_PIECE.search(text):
        moves = _COMMENT.sub(" ", text)
        is_caseless = bool(_LOWER_CASE_PIECE.search(moves)) and not _UPPER_CASE_BISHOP.search(moves)
    yield Dialect(_caseless if is_caseless else _english)
    if _UNSPACED_OPENING.match(text):
        yield _UNSPACED
    # An R is a king only beside another such letter: alone, it is a rook's move gone wrong.
    may_be_romance = not text or _ROMANCE_PIECE.search(_COMMENT.sub(" ", text))
    yield from (_foreign(own) for own in _LANGUAGES.values() if may_be_romance or own[0] != "R")


@lru_cache(maxsize=8192)
def _english(word: str) -> tuple[str, ...]:
    if word.lower() in spelling.NULL_MOVES:
        return (word,)
    try:
        spelling.read(word)
    except MalformedMoveError:
        return ()
    return () if spelling.capture_by_files(word) else (word,)


def _caseless(word: str) -> tuple[str, ...]:
    """Read a word whose `b` may be a pawn or a bishop. In capitals, `BXC3` stands for either."""
    return _english(word.upper() if word.startswith("b") else word)


@cache
def _foreign(letters: str) -> Dialect:
    english = dict(zip(letters.split(), "KQRBN", strict=True))
    # A small letter names a piece too, unless it is a file.
    english |= {own.lower(): to for own, to in english.items() if own.lower() not in "abcdefgh"}
    own = "|".join(english)
    shape = re.compile(
        rf"({own})?([a-h]?[1-8]?[-x:]?[a-h][1-8]:?[=/(]?)((?i:{own}))?(\)?[+#]*(?:e\.?p\.?)?)"
    )

    def moves_in(word: str) -> tuple[str, ...]:
        if match := shape.fullmatch(word.translate(_CYRILLIC_FILES)):
            piece, squares, promotion, marks = match.groups("")
            promoted = english.get(promotion.capitalize(), "")
            return _english(f"{english.get(piece, '')}{squares}{promoted}{marks}")
        return () if re.search("[a-hA-H][1-8]", word) else _english(word)  # Such as castling.

    return Dialect(moves_in)
