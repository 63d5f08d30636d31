"""What the words that are typed over a list of games ask for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from engines.catalog import GAMES
from engines.core.board import MoveError
from engines.core.text import folded
from engines.explorer.digests import ROLES, Digest
from engines.explorer.positions import Kind, keys_for
from engines.explorer.rows import PLIES, keys_in

_SHORTEST_NAME = 3  # A shorter word would begin too many openings' names.
_WINS = ("1-0", "0-1")
_MOVE_NUMBER = re.compile(r"(?<!\S)[0-9]{1,2}\.+(?=\s*[^\W\d])")
_ROLE = re.compile(rf'(?<!\S)({"|".join(ROLES)}): *(?:"([^"]*)"?|(\S*))', re.IGNORECASE | re.ASCII)


class Clause(NamedTuple):
    """One way for a game to fit a filter. All its parts must hold."""

    patterns: list[re.Pattern[str]]  # Each is found in the game's label.
    positions: list[set[int]]  # The game reaches one of the keys in each.


@dataclass(frozen=True)
class GameFilter:
    """Finds games by words in their tags, by a player's side or result, and by position.

    First moves and an opening's name stand for positions, however a game came to them.
    """

    typed: str = ""

    def __bool__(self) -> bool:
        return bool(self.typed.strip())

    def fits(self, game: Digest) -> bool:
        """Whether a game is one that the typed words ask for."""
        keys = keys_in(game.rows)
        return any(
            all(pattern.search(game.label) for pattern in clause.patterns)
            and not any(wanted.isdisjoint(keys) for wanted in clause.positions)
            for clause in self.clauses(game.kind)
        )

    def is_found_in(self, text: str) -> bool:
        """Whether a text holds every typed word as it stands."""
        label = f" {folded(text)} "
        return all(pattern.search(label) for pattern in _patterns(folded(self.typed).split()))

    def may_fit(self, tags: str) -> bool:
        """Whether a game with this text in its tags could fit. A digest may cost far more."""
        return not self._tag_words or all(map(folded(tags).__contains__, self._tag_words))

    @cached_property
    def _tag_words(self) -> list[str]:
        """The words that can be neither a move, a code nor a part of an opening's name."""
        words = filter(str.isalpha, folded(_ROLE.sub("", self.typed)).split())
        in_tags = [
            word for word in words if len(word) < _SHORTEST_NAME or f" {word}" not in _all_names()
        ]
        return [*in_tags, *(word for _, word in _players(self.typed))]

    def clauses(self, kind: Kind | None) -> list[Clause]:
        """Return the ways in which a game of one kind can fit. A bad game has only its tags."""
        return _clauses(self.typed, kind)


@lru_cache(maxsize=32)
def _clauses(typed: str, kind: Kind | None) -> list[Clause]:
    players = [re.compile(f"{mark}[^\t]*{re.escape(word)}") for mark, word in _players(typed)]
    rest = _ROLE.sub("", typed)
    reached, words = _split_off_moves(rest, kind) if kind else ([], rest.split())
    words = list(map(folded, words))
    clauses = [Clause(players + _patterns(words), reached)]
    for named, keys in _openings_by_words(words, kind).items():
        others = (word for word in words if word not in named)
        clauses.append(Clause(players + _patterns(others), [*reached, keys]))
    if reached and re.fullmatch("[0-9 ]+", rest):  # Columns, but also a year or a game's number.
        clauses.append(Clause(players + _patterns(rest.split()), []))
    return clauses


def _players(typed: str) -> list[tuple[str, str]]:
    """Return each word of a name that follows a role, such as `won:`, with that role's mark."""
    return [
        (ROLES[role.lower()], word)
        for role, in_quotes, bare in _ROLE.findall(typed)
        for word in folded(in_quotes or bare).split() or [""]
    ]


def _patterns(words: Iterable[str]) -> list[re.Pattern[str]]:
    """Return what finds each word in a label. A win has to stand alone, since 2021-05 holds one."""
    return [re.compile(re.escape(f" {word} " if word in _WINS else word)) for word in words]


def _split_off_moves(typed: str, kind: Kind) -> tuple[list[set[int]], list[str]]:
    """Return the position after the words that are first moves, if any are, and the other words."""
    game_type, others = GAMES[kind.name], []
    line = [game_type.start_board(kind.size)]
    dialect = next(iter(game_type.notation.dialects(typed)))
    for word in _MOVE_NUMBER.sub("", typed).split():
        length = len(line)
        try:
            for text in () if word.isalpha() else dialect.moves_in(word):
                line.append(line[-1].after(line[-1].parse(text)))
        except MoveError:
            del line[length:]
        if len(line) == length:
            others.append(word)
    if len(line) == 1:
        return [], others
    last_indexed = line[: PLIES + 1][-1]
    return [{keys_for(kind).key(last_indexed)}], others


def _openings_by_words(words: list[str], kind: Kind | None) -> dict[frozenset[str], set[int]]:
    """Return the keys of named positions, grouped by which of the words their names have."""
    groups = defaultdict(set)
    words = [word for word in words if len(word) >= _SHORTEST_NAME]
    for key, opening in keys_for(kind).openings.items() if kind and words else ():
        if named := frozenset(word for word in words if f" {word}" in _spellings(opening.name)):
            groups[named].add(key)
    return groups


@cache
def _spellings(name: str) -> str:
    """Return an opening's name in each way that it may be typed, with a space before each word."""
    name = folded(name)
    respelled = name.replace("defense", "defence").replace("'", "").replace("-", " ")
    return f" {name} {respelled}"


@cache
def _all_names() -> str:
    tables = filter(None, (game_type.openings for game_type in GAMES.values()))
    return "".join(_spellings(opening.name) for table in tables for opening in table.openings)
