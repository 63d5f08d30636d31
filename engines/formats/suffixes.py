"""The endings of names by which a list of files knows those that hold games or puzzles."""

from pathlib import PurePath

from engines.formats.signatures import COMPRESSED_SUFFIXES
from engines.formats.writers import WRITERS

PUZZLE_SUFFIXES = (".csv", ".fns")
GAME_SUFFIXES = (
    *WRITERS, ".jsonl", ".fen", ".epd", ".ggf", ".sgf", ".wtb", ".obf", *PUZZLE_SUFFIXES
)  # fmt: skip


def is_name_of_games(path: PurePath) -> bool:
    """Whether a file's name suggests that it holds games or puzzles, compressed or not."""
    if path.suffix.lower() in COMPRESSED_SUFFIXES:
        return unpacked_suffix(path.name) != ".tar"
    return path.suffix.lower() in GAME_SUFFIXES


def unpacked_suffix(name: str) -> str:
    """Return the suffix that a file has once it is unpacked: `.pgn` for `GAMES.PGN.GZ`."""
    path = PurePath(name.lower())
    return PurePath(path.stem).suffix if path.suffix in COMPRESSED_SUFFIXES else path.suffix
