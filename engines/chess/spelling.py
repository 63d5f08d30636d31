"""What the text of a chess move says, before any board is consulted."""

import re
from functools import lru_cache
from typing import NamedTuple

from engines.chess.geometry import FILES, INDEXES
from engines.core.board import MalformedMoveError
from engines.core.text import quoted

NULL_MOVES = ("--", "z0", "0000", "@@@@")

# Figurines, dashes, and the Cyrillic and Greek letters that look like the O of castling.
_PLAIN = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟‐‑‒–—−×ОоΟο", "KQRBNPKQRBNP------xOoOo", " \ufe0e\ufe0f")
_MARKS = r"(?:[+\#!?†‡]|e\.?p\.?)*"
_CASTLING = re.compile(rf"[o0]-?[o0](?P<long>-?[o0])?{_MARKS}", re.IGNORECASE | re.ASCII)
_MOVE = re.compile(
    rf"""(?P<letter>[kqrbnp])??  (?P<file>[a-h])?  (?P<rank>[1-8])?  (?P<link>[-x:])?
         (?P<target>[a-h][1-8])  :?  (?:[=/(]?(?P<promotion>[kqrbnp])\)?)?  {_MARKS}""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_FILES_ONLY = re.compile(rf"([a-h])[x:]?([a-h]):?(?:=?([QRBN]))?{_MARKS}")


class CastlingPattern(NamedTuple):
    """Castling as written, which names only the wing."""

    is_kingside: bool


class MovePattern(NamedTuple):
    """A move as written. What the writer left out is empty or None."""

    letter: str
    file: int | None
    rank: int | None
    target: int
    promotion: str

    def allows(self, origin: int) -> bool:
        return self.file in (None, origin % 8) and self.rank in (None, origin // 8)


class Candidates(NamedTuple):
    """The patterns that a text may mean. A `b` is a pawn's file or a bishop, mostly by its case."""

    likely: tuple[MovePattern, ...]
    fallback: tuple[MovePattern, ...] = ()


def capture_by_files(text: str) -> tuple[int, int, str] | None:
    """Return the files and any promotion of a pawn's capture that names no rank, such as `cd`."""
    if not (match := _FILES_ONLY.fullmatch(text.strip())):
        return None
    origin, target = FILES.index(match[1]), FILES.index(match[2])
    return (origin, target, match[3] or "") if abs(origin - target) == 1 else None


@lru_cache(maxsize=8192)
def read(text: str) -> CastlingPattern | Candidates:
    """Return what a move's text may mean, or raise `MalformedMoveError`."""
    plain = text.strip().translate(_PLAIN)
    if castling := _CASTLING.fullmatch(plain):
        return CastlingPattern(is_kingside=not castling["long"])
    if files := capture_by_files(plain):
        origin, target, promotion = files
        squares = range(target, 64, 8)
        return Candidates(
            tuple(MovePattern("P", origin, None, square, promotion) for square in squares)
        )
    match = _MOVE.fullmatch(plain)
    if not match:
        raise MalformedMoveError(f"{quoted(text)} is not a move, such as e4, Nf3 or g1f3")
    letter, file = (match["letter"] or "").upper(), match["file"]
    pattern = MovePattern(
        letter or ("" if file and match["rank"] else "P"),
        FILES.index(file.lower()) if file else None,
        int(match["rank"]) - 1 if match["rank"] else None,
        INDEXES[match["target"].lower()],
        (match["promotion"] or "").upper(),
    )
    if pattern.letter == "P" and not file and match["link"] not in ("x", "X", ":"):
        pattern = pattern._replace(file=pattern.target % 8)  # A bare square is never a capture.
    if letter or file not in ("b", "B") or pattern.promotion:
        return Candidates((pattern,))
    bishop = pattern._replace(letter="B", file=None)
    if pattern.rank is None and abs(pattern.target % 8 - 1) != 1:
        return Candidates((bishop,))  # No b-pawn captures on that file.
    if file == "b":
        return Candidates((pattern,), (bishop,) if pattern.rank is None else ())
    if pattern.rank is not None and match["target"].isupper():
        return Candidates((pattern,), (bishop,))  # B1C3 is two squares, if it can be.
    return Candidates((bishop, pattern) if match["target"].isupper() else (bishop,))
