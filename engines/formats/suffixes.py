"""The endings of names by which a list of files knows those that hold games or puzzles."""

from pathlib import PurePath

from engines.formats.writers import WRITERS

GAME_SUFFIXES = (*WRITERS, ".jsonl", ".fen", ".epd", ".ggf", ".sgf", ".wtb", ".obf", ".csv")


def is_name_of_games(path: PurePath) -> bool:
    """Whether a file's name suggests that it holds games or puzzles."""
    return path.suffix.lower() in GAME_SUFFIXES
