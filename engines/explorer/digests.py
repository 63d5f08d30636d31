"""All that the index and the filter need to know about one game."""

from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from typing import NamedTuple, Self

from engines.catalog import GAMES
from engines.core.board import UNFINISHED
from engines.core.game import AnyGame
from engines.core.text import folded, printable
from engines.explorer.positions import Kind, keys_for
from engines.explorer.rows import keys_in, rows_of
from engines.formats.errors import StorageError
from engines.formats.gamefile import GameFile
from engines.formats.source import Entry
from engines.formats.tags import SIDE_TAGS, Listing, all_tags, known

try:
    from engines.explorer.kernel import scanner
except ImportError:
    scanner = None  # type: ignore[assignment]

# In a label, each player's name follows the marks of its roles. No tag holds such a character.
ROLES = {
    role.lower(): chr(mark) for mark, role in enumerate(("won", "lost", *sorted(SIDE_TAGS)), 14)
}
_FATES = {"1-0": (ROLES["won"], ROLES["lost"]), "0-1": (ROLES["lost"], ROLES["won"])}
_LONGEST_LABEL = 1000


class Digest(NamedTuple):
    """A game, reduced to the words and the positions by which it can be found."""

    kind: Kind | None  # None for a bad game.
    label: str  # Its number, players and listed tags, folded, with tabs between.
    rows: bytes = b""
    fault: str = ""  # Why it is bad, and where.

    @classmethod
    def of_game(cls, game: AnyGame, number: int, title: str = "") -> Self:
        """Digest a loaded game. `number` is its place in a list, and `title` any other words."""
        kind, tags, rows = Kind.of(game), _known_tags(game), rows_of(game)
        return cls(kind, _label(number, printable(title), kind, tags, game.result, rows), rows)

    @classmethod
    def of_entry(cls, file: GameFile, entry: Entry, number: int) -> Self:
        """Digest a game of a file: by the scanner if it is tidy, and else by the reader."""
        kind: Kind | None
        fault = ""
        if scanner and (scanned := scanner.scan(file.pgn_text(entry))):
            kind, tags, result, rows = scanned
        else:
            tags = _printable(file.tags(entry))
            try:
                game = file.load(entry)
                kind, result, rows = Kind.of(game), game.result, rows_of(game)
                tags = _known_tags(game) | tags  # A list's quick look misses odd ones.
            except StorageError as error:
                kind, result, rows, fault = None, UNFINISHED, b"", str(error)
        has_title = tags.get("Event", "").strip("?") or Listing.of(tags).players
        title = "" if has_title else file.first_words(entry)  # As a list has it.
        return cls(kind, _label(number, title, kind, tags, result, rows), rows, fault)


def is_tidy(pgn: bytes) -> bool:
    """Whether the scanner vouches for a game's text. Where nothing is compiled, it never does."""
    return bool(scanner and scanner.scan(pgn))


def _known_tags(game: AnyGame) -> dict[str, str]:
    tags = all_tags(game)
    return _printable({name: tags[name] for name in tags if known(tags, name)})


def _printable(tags: Mapping[str, str]) -> dict[str, str]:
    return {name: printable(value) for name, value in tags.items()}


def _label(
    number: int, title: str, kind: Kind | None, tags: dict[str, str], result: str, rows: bytes
) -> str:
    get, players = tags.get, ""
    for side, marks in _sides(kind, result):
        players += f"{marks}{get(side, '')}\t"
    date = (get("Date") or get("UTCDate", "")).replace(".??", "").replace(".", "-")
    eco = get("ECO", "").strip("?") or _eco(kind, rows)
    opening = f"{eco} {get('Opening', '')} {get('Variation', '')}"
    label = f"{number}.\t{players}{date} {get('Result', '')} {get('Event', '')} {opening} {title}"
    return folded(label[:_LONGEST_LABEL])


@cache
def _sides(kind: Kind | None, result: str) -> list[tuple[str, str]]:
    """Return the tag of each side, and the marks of its roles."""
    names = GAMES[kind.name].side_names if kind else sorted(SIDE_TAGS)
    sides = zip_longest(names, _FATES.get(result, ()), fillvalue="")
    return [(name, ROLES[name.lower()] + fate) for name, fate in sides]


def _eco(kind: Kind | None, rows: bytes) -> str:
    """Return the code of a game's last named position. Unlike a name, a code excludes the rest."""
    codes = _codes(kind) if kind else {}
    return next(filter(None, map(codes.get, reversed(keys_in(rows)))), "") if codes else ""


@cache
def _codes(kind: Kind) -> dict[int, str]:
    table = GAMES[kind.name].openings
    if not (table and any(opening.eco for opening in table.openings)):
        return {}
    return {key: opening.eco for key, opening in keys_for(kind).openings.items()}
