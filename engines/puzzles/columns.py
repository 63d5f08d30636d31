"""Where the rows of a table of puzzles have their rating and their themes."""

import csv
import re
from typing import NamedTuple, Self

from engines.puzzles import rows
from engines.puzzles.choice import Traits

_LICHESS_ROW = re.compile(r'"?\w*"*([,;\t])[^,;\t]+/[^,;\t]+\1[ "]*[a-h][1-8][a-h][1-8]')
_LICHESS_RATING, _LICHESS_THEMES = 3, 7


class Columns(NamedTuple):
    """A table's separator, and the places of the columns that it has."""

    separator: str = ","
    rating: int | None = None
    themes: int | None = None

    @classmethod
    def of(cls, first_lines: list[str]) -> Self:
        """Go by the heading. A table without one is in Lichess's order, or has neither column."""
        for line in first_lines:
            if rows.is_heading(line):
                separator = max(",;\t", key=line.count)
                names = (name.strip().lower().removesuffix("s") for name in _cells(line, separator))
                places = {name: place for place, name in enumerate(names)}
                return cls(separator, places.get("rating"), places.get("theme"))
            if row := _LICHESS_ROW.match(line):
                return cls(row[1], _LICHESS_RATING, _LICHESS_THEMES)
        return cls()

    def traits_of(self, line: str) -> Traits:
        cells: dict[int | None, str] = dict(enumerate(_cells(line, self.separator)))
        return Traits.of_texts(cells.get(self.rating, ""), cells.get(self.themes, ""))


def _cells(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.split(separator)
    line = rows.unquoted(line).replace("\r", " ")
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
