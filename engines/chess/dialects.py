"""Chess moves in other languages, and in texts that have lost their capitals."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from engines.board import MalformedMoveError
from engines.chess import spelling
from engines.dialect import Dialect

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
_LOWER_CASE_PIECE = re.compile(r"[\s.][kqrn][a-h]?[1-8]?x?[a-h][1-8]")
_UPPER_CASE_BISHOP = re.compile(r"B[a-h]?[1-8]?x?[a-h][1-8]")


def dialects(text: str) -> Iterator[Dialect]:
    """English first. The reader takes the first that makes the whole game legal."""
    is_caseless = False
    if _LOWER_CASE_PIECE.search(text):
        moves = re.sub(r"\{[^{}]*\}|;.*", " ", text)
        is_caseless = bool(_LOWER_CASE_PIECE.search(moves)) and not _UPPER_CASE_BISHOP.search(moves)
    yield Dialect(_caseless if is_caseless else _english)
    yield from map(_foreign, _LANGUAGES.values())


@lru_cache(maxsize=8192)
def _english(word: str) -> tuple[str, ...]:
    if word.lower() in spelling.NULL_MOVES:
        return (word,)
    try:
        spelling.read(word)
    except MalformedMoveError:
        return ()
    return (word,)


def _caseless(word: str) -> tuple[str, ...]:
    """In capitals, `BXC3` is known to be either the pawn or the bishop."""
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
