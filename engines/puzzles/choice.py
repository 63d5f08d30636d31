"""Choosing among the puzzles of a file, by their ratings and themes."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, Self

from engines.core.text import folded, nearest, quoted
from engines.formats.errors import StorageError

_RANGE = re.compile(
    r"\b([0-9]{1,5}) ?(?:[-‐-―−]|to) ?([0-9]{1,5})\b|\b([0-9]{3,5}) ([0-9]{3,5})\b", re.IGNORECASE
)
_THOUSANDS = re.compile(r"(?<=\b[0-9])[,.'\xa0\u202f](?=[0-9]{3}\b)")  # As in 1,500.
_START_OF_A_WORD = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")


class Traits(NamedTuple):
    """What a file says of a puzzle. It may give the answer away."""

    rating: int | None = None
    themes: tuple[str, ...] = ()  # In words, such as "mate in 2".

    @classmethod
    def of_texts(cls, rating: str, themes: str) -> Self:
        number = re.match(r"\s*([0-9]{1,5})\b", _THOUSANDS.sub("", rating))
        return cls(int(number[1]) if number else None, _themes_in(themes))

    def __str__(self) -> str:
        rated = "" if self.rating is None else f"Rated {self.rating}."
        themes = f"Theme{'s' if self.themes[1:] else ''}: {', '.join(self.themes)}."
        return f"{rated} {themes if self.themes else ''}".strip()


class Choice(NamedTuple):
    """The puzzles that a player wants: those within some ratings, and with a theme."""

    ratings: range | None = None
    theme: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `[LOW-HIGH] [THEME]`, in either order, or raise `StorageError`."""
        text, ratings = " ".join(_THOUSANDS.sub("", text).split()), None
        if match := _RANGE.search(text):
            low, high = sorted(int(each) for each in match.groups() if each)
            text, ratings = text.replace(match[0], "", 1), range(low, high + 1)
        if re.search("[0-9]{3}", text):
            raise StorageError("give one range of ratings, such as 1500-1800")
        return cls(ratings, text.strip(" ,\"'"))

    @property
    def key(self) -> str:
        """What is the same however the choice was typed. It is empty if every puzzle will do."""
        return f"{self._span} {_stem(self.theme)}".strip()

    @property
    def _span(self) -> str:
        return f"{self.ratings[0]}-{self.ratings[-1]}" if self.ratings else ""

    def __str__(self) -> str:
        """Return what completes "a puzzle", such as "rated 1500-1800"."""
        theme = self.theme and f"with the theme {quoted(self.theme)}"
        return f"{self._span and 'rated'} {self._span} {theme}".strip()

    def fits(self, traits: Traits) -> bool:
        if self.ratings and (traits.rating is None or traits.rating not in self.ratings):
            return False
        return not self.theme or _stem(self.theme) in map(_stem, traits.themes)


class Survey:
    """The ratings and themes that a search has met, to explain why it found nothing."""

    def __init__(self) -> None:
        self._ratings: set[int] = set()
        self._themes: set[str] = set()

    def add(self, traits: Traits) -> None:
        self._themes.update(traits.themes)
        if traits.rating is not None:
            self._ratings.add(traits.rating)

    def lack(self, choice: Choice) -> str:
        """Return "ratings" or "themes", if a choice needs those and none has been met."""
        if choice.ratings and not self._ratings:
            return "ratings"
        return "themes" if choice.theme and not self._themes else ""

    def why_none(self, choice: Choice) -> str:
        """Return what completes "The file" for a choice that no puzzle fits."""
        if lack := self.lack(choice):
            return f"gives no {lack} to choose by."
        themes = {_stem(theme): theme for theme in sorted(self._themes)}
        if choice.theme and _stem(choice.theme) not in themes:
            meant = nearest(_stem(choice.theme), filter(None, themes))
            some = ", ".join(list(themes.values())[:5])
            advice = f"Did you mean {themes[meant]}?" if meant else f"Its themes include {some}."
            return f"has no theme {quoted(choice.theme)}. {advice}"
        lowest, highest = min(self._ratings), max(self._ratings)
        return f"has no puzzle {choice}. Its ratings go from {lowest} to {highest}."


def split_after_file(text: str, is_file: Callable[[str], bool]) -> tuple[str, str]:
    """Part a file's name, which may hold spaces, from the words after it. The longest name wins."""
    ends = reversed([word.end() for word in re.finditer(r"\S+", text)])
    suffix = re.search(r"\.[a-z]\w*(?= )", text, re.IGNORECASE)  # For a file that is not there.
    end = next((end for end in ends if is_file(text[:end])), suffix.end() if suffix else len(text))
    return text[:end], text[end:].strip()


def _themes_in(text: str) -> tuple[str, ...]:
    """Return the themes of a list such as `fork mateIn2`, or `fork, mate in 2`."""
    return tuple(filter(None, map(_in_words, text.split("," if "," in text else None))))


@lru_cache(1024)
def _in_words(theme: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", _START_OF_A_WORD.sub(" ", theme))).lower()


@lru_cache(1024)
def _stem(theme: str) -> str:
    """Return what `Hanging pieces` and `hangingPiece` share."""
    return re.sub(r"[\W_]", "", folded(theme)).removesuffix("s")
