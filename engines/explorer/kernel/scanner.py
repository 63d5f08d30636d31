"""Choosing the scanner for a game by its tags. Importing this fails where nothing is compiled."""

import re
from functools import lru_cache

from engines.core.board import UNFINISHED, Size
from engines.explorer.kernel import core
from engines.explorer.positions import Kind
from engines.explorer.rows import RESULTS
from engines.formats.rebuilding import outcome_of
from engines.formats.tags import OWN_PREFIX, STANDARD_NAMES
from engines.search.kernels import load_core

_CHESS, _OTHELLO = Kind("chess", Size(8, 8)), Kind("othello", Size(8, 8))
_VARIANTS = {"Standard": _CHESS, "Chess": _CHESS, "Othello": _OTHELLO}
_SCANS = {name: load_core("engines.explorer.kernel", name).scan for name in ("chess", "othello")}
_DISC_COUNT = re.compile("[0-9]{2}-[0-9]{1,2}|[0-9]-[0-9]{2}")


def scan(text: bytes) -> tuple[Kind, dict[str, str], str, bytes] | None:
    """Return the kind, tags, result and rows of a PGN game in UTF-8, or None if it is not tidy."""
    if not (header := core.read_tags(text)):
        return None
    tags, start = header
    stated = tags.get("Result", "")
    kind, result = _kind_and_result(tuple(tags), tags.get("Variant"), stated)
    if not (kind and (moves := _SCANS[kind.name](text, start, RESULTS.index(result)))):
        return None
    rows, ending = moves
    # Without a result after the moves, the reader checks that none of them is missing.
    is_whole = ending == stated or not (ending or "PlyCount" in tags)
    return (kind, tags, result, rows) if is_whole else None


def _are_plain(names: tuple[str, ...]) -> bool:
    """Whether no tag sets the game up, is Parlour's own, or has its capitals wrong."""
    return not any(
        name in ("FEN", "Size")
        or name.startswith(OWN_PREFIX)
        or STANDARD_NAMES.get(name.lower(), name) != name
        for name in names
    )


@lru_cache(maxsize=256)
def _kind_and_result(
    names: tuple[str, ...], variant: str | None, stated: str
) -> tuple[Kind | None, str]:
    if not _are_plain(names):
        return None, UNFINISHED
    if stated in RESULTS:
        return _VARIANTS.get(variant or "Chess"), stated
    outcome = outcome_of(stated) if _DISC_COUNT.fullmatch(stated) else None
    if outcome and variant in (None, "Othello"):
        return _OTHELLO, outcome.result
    return None, UNFINISHED
