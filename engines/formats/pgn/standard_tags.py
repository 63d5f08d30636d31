"""A game's tags in the forms that PGN's export format requires.

A value that cannot be put so without loss is kept beside it, as `OriginalDate` is beside `Date`.
"""

import re

from engines.core.game import AnyGame
from engines.formats.tags import ORIGINAL, OWN_TAGS, STANDARD_NAMES, UNKNOWN, UNKNOWN_DATE

DATE_TAGS = ("Date", "EventDate", "UTCDate")

_STANDARD_DATE = re.compile(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}")
_YEAR_FIRST = re.compile(r"([0-9]{4})(?:[-./ ]([0-9]{1,2}|\?\??)(?:[-./ ]([0-9]{1,2}|\?\??))?)?")
_YEAR_LAST = re.compile(r"([0-9]{1,2})([-./]) ?([0-9]{1,2})\2 ?([0-9]{4})")
_YEAR = re.compile(r"(?<![0-9])(?:1[5-9]|20)[0-9]{2}(?![0-9])")
# The names that other chess programs know too.
_STANDARD_CHESS = ("standard", "chess", "classical", "normal", "from position")
_CHESS960 = ("chess960", "chess 960", "fischerandom", "fischerrandom", "fischer random")


def standard_tags(game: AnyGame) -> dict[str, str]:
    """Return a game's tags in standard form, less those that the game itself has a place for."""
    tags: dict[str, str] = {}
    originals: dict[str, str] = {}
    for written, value in game.tags.items():
        name = STANDARD_NAMES.get(written.lower(), written)
        is_taken = name in tags or name in OWN_TAGS or name in (*game.type.side_names, "Result")
        (originals if is_taken else tags)[name] = value
    for name in DATE_TAGS:
        written = tags.get(name, UNKNOWN_DATE)
        is_optional_and_unknown = name != "Date" and written == UNKNOWN
        if not (is_optional_and_unknown or _STANDARD_DATE.fullmatch(written)):
            tags[name], is_whole = standard_date(written)
            if not is_whole:
                originals[name] = written
    if "Variant" in tags and not _is_true_variant(game, tags["Variant"].lower()):
        variant = tags.pop("Variant")
        originals["Variant"] = "" if variant == game.name else variant
    if "Size" in tags and len(game.type.rules.sizes) > 1:
        tags["Size"] = str(game.board.size)
    if "FEN" in tags:
        tags["FEN"] = _whole_fen(game, tags["FEN"])
    if "SetUp" in tags:
        tags["SetUp"] = "1" if "FEN" in tags or game.start_position else "0"
    for name, value in originals.items():
        if value:
            tags[ORIGINAL + name] = "; ".join(filter(None, (tags.get(ORIGINAL + name), value)))
    return tags


def standard_date(text: str) -> tuple[str, bool]:
    """Return a date as `YYYY.MM.DD`, and whether nothing was lost. 05/01/2020 gives its year."""
    text = text.strip()
    if found := _YEAR_FIRST.match(text):
        year, month, day = (part.strip("?") for part in found.groups(""))
        if int(month or 0) <= 12 and int(day or 0) <= 31:
            return _date(year, month, day), found.end() == len(text)
    if found := _YEAR_LAST.fullmatch(text):
        first, separator, second, year = found.groups()
        month, day = sorted((first, second), key=int)
        if separator == ".":  # Whoever writes dots puts the day first.
            day, month = first, second
        is_clear = separator == "." or int(day) > 12 or int(day) == int(month)
        if is_clear and int(month) <= 12 and int(day) <= 31:
            return _date(year, month, day), True
    if found := _YEAR.search(text):
        return _date(found[0], "", ""), False
    return UNKNOWN_DATE, not text.strip("?.-/ ")


def _date(year: str, month: str, day: str) -> str:
    return ".".join([year, *(part.zfill(2) if part else "??" for part in (month, day))])


def _is_true_variant(game: AnyGame, variant: str) -> bool:
    if game.name != "chess":
        return variant == game.type.title.lower()
    return variant in (_CHESS960 if game.history.start.board.chess960 else _STANDARD_CHESS)


def _whole_fen(game: AnyGame, written: str) -> str:
    """Return the start position in full. Castling rights that were written by file stay so."""
    fields, given = game.history.start.board.text().split(), written.split()
    by_file = given[2] if given[2:] and re.fullmatch("[A-Ha-h]{1,4}", given[2]) else ""
    if by_file and given[0] == fields[0] and len(fields) > 2 and len(by_file) == len(fields[2]):
        fields[2] = by_file
    has_square = given[3:] and fields[3:] and re.fullmatch("[a-h][36]", given[3])
    if has_square and given[:2] == fields[:2]:
        fields[3] = given[3]  # FEN names the square after any double step, usable or not.
    return " ".join(fields)
