"""Reading the words after a command. The protocol asks that unknown ones be skipped."""

import re
from collections.abc import Container

_NUMBER = re.compile(r"[-+]?[0-9]+")
_FEN_FIELD = re.compile(r"\S*/\S*|[wWB]|-|[KQkq]{1,4}|[KQA-H]{0,2}[kqa-h]{0,2}|[a-h][0-9]|-?[0-9]+")
_MOVE = re.compile(
    r"[a-zA-Z][0-9][a-zA-Z][0-9]\S*"  # As UCI writes it.
    r"|[KQRBN]?[a-h]?[0-9]?[-x]?[a-h][0-9]\S*|[O0](?:-?[O0])+"  # SAN, which is also understood.
)


def grouped(words: list[str], keywords: Container[str]) -> dict[str, list[str]]:
    """Return the words that follow each keyword, up to the next."""
    groups: dict[str, list[str]] = {}
    values: list[str] = []
    for word in words:
        if word in keywords:
            values = groups[word] = []
        else:
            values.append(word)
    return groups


def number(words: list[str]) -> int:
    """Return the first whole number. Raises `ValueError` if there is none."""
    if found := next(filter(_NUMBER.fullmatch, words), None):
        return int(found)
    raise ValueError(f"A number was expected, not '{' '.join(words)}'.")


def fen(words: list[str]) -> str:
    """Return the FEN among the words, or "" for the start. Raises `ValueError` for neither."""
    if not words or "startpos" in words:
        return ""
    board = next((place for place, word in enumerate(words) if "/" in word), None)
    if board is None:
        raise ValueError("A position needs startpos, or fen and a FEN.")
    return " ".join([word for word in words[board:] if _FEN_FIELD.fullmatch(word)][:6])


def looks_like_a_move(word: str) -> bool:
    """Whether a word is meant as a move, so that skipping it would give a wrong position."""
    return bool(_MOVE.fullmatch(word))
