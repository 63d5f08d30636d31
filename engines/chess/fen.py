"""Forsyth-Edwards Notation, with the X-FEN and Shredder ways to write Chess960 castling."""

import re
from typing import NamedTuple

from engines.chess.geometry import BLACK, FILES, HOME_RANKS, INDEXES, NAMES, SIDE_NAMES, WHITE
from engines.chess.pieces import Pawn, Piece, Squares, attacker
from engines.chess.position import Position
from engines.core.board import SetupError, Side
from engines.core.text import quoted

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
_DEFAULT_FIELDS = ("", "w", "-", "-", "0", "1")


class Fields(NamedTuple):
    """The fields of a `Position`, in its order."""

    squares: tuple[Piece | None, ...]
    turn: Side
    castling_rooks: frozenset[int]
    en_passant: int | None
    kings: tuple[int, int]
    halfmove_clock: int
    move_number: int
    chess960: bool


def parse(text: str, *, chess960: bool) -> Fields:
    """Read a FEN. Only what cannot be played is refused, not what merely cannot arise."""
    given = _split(text)
    if not 1 <= len(given) <= 6:
        raise SetupError(f"A FEN has up to 6 fields, not {len(given)}.")
    placement, mover, rights, passed, halfmoves, number = (*given, *_DEFAULT_FIELDS[len(given) :])
    squares = _placement(placement)
    if mover.lower() not in ("w", "b"):
        raise SetupError(f"The FEN's side to move is {quoted(mover)}, not w or b.")
    turn = WHITE if mover.lower() == "w" else BLACK
    kings = (_king(squares, WHITE), _king(squares, BLACK))
    if attacker(squares, kings[turn.other], turn) is not None:
        raise SetupError(f"In the FEN, {SIDE_NAMES[turn.other]} is in check but not to move.")
    rooks = _castling_rooks(rights, squares, kings)
    chess960 = chess960 or _shows_chess960(rights, squares, kings)
    if not chess960:
        rooks = frozenset(rook for rook in rooks if _is_standard_right(rook, kings))
    return Fields(
        squares,
        turn,
        rooks,
        _en_passant(passed, squares, turn),
        kings,
        _count(halfmoves),
        max(1, _count(number)),
        chess960,
    )


def without_chess960_rights(text: str) -> str:
    """Return the FEN of a game that is said to be standard, less any rights that it cannot have."""
    fields, given = parse(text, chess960=False), _split(text)
    if not fields.chess960 or _has_full_back_ranks(fields.squares) or given[2].strip("KQkq"):
        return text
    rooks = (rook for rook in fields.castling_rooks if _is_standard_right(rook, fields.kings))
    given[2] = "".join(sorted({0: "Q", 7: "K", 56: "q", 63: "k"}[rook] for rook in rooks)) or "-"
    return " ".join(given)


def write(board: Position) -> str:
    """Return a FEN. Castling rights name their files only where KQkq would be misread."""
    placement = placement_of("".join(piece.symbol if piece else " " for piece in board.squares))
    rooks = sorted(board.castling_rooks, key=lambda rook: (rook // 8, -rook))
    rights = "".join(_castling_letter(board, rook) for rook in rooks) or "-"
    is_shuffled = not all(_is_standard_right(rook, board.kings) for rook in rooks)
    if is_shuffled and not _shows_chess960(rights, board.squares, board.kings):
        rights = "".join(FILES[rook % 8] if rook > 7 else FILES[rook].upper() for rook in rooks)
    passed = "-" if board.en_passant is None else NAMES[board.en_passant]
    mover = "wb"[board.turn]
    return f"{placement} {mover} {rights} {passed} {board.halfmove_clock} {board.move_number}"


def placement_of(symbols: str) -> str:
    """Return a FEN's first field, given a letter or a space for each square from a1."""
    ranks = "/".join(symbols[start : start + 8] for start in range(56, -1, -8))
    return re.sub(" +", lambda gap: str(len(gap[0])), ranks)


def _split(text: str) -> list[str]:
    fields = re.sub("_|%20", " ", re.sub("[–—]", "-", text)).split()  # Links have no spaces.
    if len(fields) == 5 and fields[3].isdigit():
        fields.insert(3, "-")  # The move counts follow the castling rights at once.
    return fields


def _has_full_back_ranks(squares: Squares) -> bool:
    return all(squares[square] for rank in HOME_RANKS for square in rank)


def _placement(text: str) -> tuple[Piece | None, ...]:
    ranks = text.split("/")
    if len(ranks) != 8:
        raise SetupError(f"A FEN has 8 ranks, not {len(ranks)}.")
    if stray := re.search("[^1-8pnbrqkPNBRQK/]", text):
        raise SetupError(f"The FEN has {quoted(stray[0])} where a piece should be.")
    squares: list[Piece | None] = []
    for number, rank in enumerate(reversed(ranks), 1):
        width = sum(int(symbol) if symbol.isdigit() else 1 for symbol in rank)
        if width != 8:
            raise SetupError(f"Rank {number} of the FEN has {width} squares, not 8.")
        if number in (1, 8) and "p" in rank.lower():
            raise SetupError(f"The FEN has a pawn on rank {number}.")
        for symbol in rank:
            if symbol.isdigit():
                squares += [None] * int(symbol)
            else:
                squares.append(Piece.of(symbol.upper(), WHITE if symbol.isupper() else BLACK))
    return tuple(squares)


def _king(squares: Squares, side: Side) -> int:
    king = Piece.of("K", side)
    if (count := squares.count(king)) != 1:
        raise SetupError(f"In the FEN, {SIDE_NAMES[side]} has {count or 'no'} kings, not one.")
    return squares.index(king)


def _castling_rooks(rights: str, squares: Squares, kings: tuple[int, int]) -> frozenset[int]:
    """Return the rooks that may castle. A right whose king or rook has left is dropped."""
    if not re.fullmatch("-|[KQA-Hkqa-h]{1,4}", rights):
        raise SetupError(f"The FEN's castling rights are {quoted(rights)}, not like KQkq or -.")
    by_wing = {}
    for letter in rights.strip("-"):
        side = WHITE if letter.isupper() else BLACK
        king = kings[side]
        for rook in _rooks_named(letter.lower(), squares, side, king)[:1]:
            by_wing[side, rook > king] = rook
    return frozenset(by_wing.values())


def _is_standard_right(rook: int, kings: tuple[int, int]) -> bool:
    return rook % 8 in (0, 7) and kings[rook > 7] % 8 == 4


def _shows_chess960(rights: str, squares: Squares, kings: tuple[int, int]) -> bool:
    """Whether castling rights are those of Chess960, and not left over from standard chess."""
    if re.search("[a-hA-H]", rights):
        return True
    rooks = _castling_rooks(rights, squares, kings)
    has_every_rook = len(rooks) == len(set(rights.strip("-")))
    if not has_every_rook or all(_is_standard_right(rook, kings) for rook in rooks):
        return False
    if len({rook // 8 for rook in rooks}) < 2:
        return False  # One side's rights cannot show that the two started alike.
    if _has_full_back_ranks(squares):
        return True  # Nothing has left the back ranks, so these are the squares of the start.
    for side in Side:
        files = [rook % 8 for rook in rooks if rook in HOME_RANKS[side]]
        if (kings[side] % 8, files) in ((6, [0]), (2, [7])):
            return False  # It has castled, and the other rook's right was not struck out.
    # Kings and rooks that may castle have not moved, so they must face each other.
    wings = {rook > kings[rook > 7] for rook in rooks}
    files_used = {rook % 8 for rook in rooks}
    return kings[WHITE] % 8 == kings[BLACK] % 8 and len(files_used) == len(wings)


def _rooks_named(letter: str, squares: Squares, side: Side, king: int) -> list[int]:
    """Return the rooks that a lower-case castling letter could mean, outermost first."""
    home = HOME_RANKS[side]
    rooks = [square for square in home if squares[square] is Piece.of("R", side) and king in home]
    if letter == "k":
        return [rook for rook in reversed(rooks) if rook > king]
    if letter == "q":
        return [rook for rook in rooks if rook < king]
    return [rook for rook in rooks if FILES[rook % 8] == letter]


def _castling_letter(board: Position, rook: int) -> str:
    side = WHITE if rook in HOME_RANKS[WHITE] else BLACK
    king = board.kings[side]
    letter = "k" if rook > king else "q"
    if _rooks_named(letter, board.squares, side, king)[0] != rook:
        letter = FILES[rook % 8]
    return letter.upper() if side is WHITE else letter


def _en_passant(text: str, squares: Squares, turn: Side) -> int | None:
    if text == "-":
        return None
    if text.lower() not in INDEXES:
        raise SetupError(f"The FEN's en passant square is {quoted(text)}, not like e3 or -.")
    target = INDEXES[text.lower()]
    rank, beyond = (5, target - 8) if turn is WHITE else (2, target + 8)
    if target // 8 != rank or squares[target] is not None:
        return None
    victim = squares[beyond]
    return target if isinstance(victim, Pawn) and victim.side is not turn else None


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise SetupError(f"The FEN has {quoted(text)} where a move count should be.")
    return int(text)
