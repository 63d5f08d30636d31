"""Text files: PGN, a transcript, or a list with a game to each line or paragraph."""

import re
from collections.abc import Callable, Iterator
from itertools import count

from engines.core.game import AnyGame
from engines.formats import tag_pairs
from engines.formats.encoding import Decoder
from engines.formats.errors import MAX_TEXT_BYTES, StorageError
from engines.formats.format import Format
from engines.formats.loose import preamble, prose
from engines.formats.loose.wrapping import unwrapped
from engines.formats.pgn import reader, splitter
from engines.formats.source import EndFinder, Entry, Source

_SAMPLE_LINES = 40
_LINES = re.compile(r"\S[^\n]*\n?")
_PARAGRAPHS = re.compile(r"\S[^\n]*(?:\n[ \t]*\S[^\n]*)*\n?")
# Connect Four's test positions: the columns played, then a solver's score.
_SCORED = re.compile(r"^(\s*[0-9]+)[ \t]+([-+]?[12]?[0-9])\s*$")
_CLEARLY_SCORED = re.compile(r"\s*(?:[0-9]{3,}\s+\S+|\S+\s+[-+0][0-9]*)\s*")
# More digits than a numbered turn has.
_ROW_OF_COLUMNS = re.compile(r"^[ \t]*[0-9](?:[ \t,]+[0-9]\b){3}", re.MULTILINE)


class TextFormat(Format):
    """Reads PGN and any looser text, after finding out how the file separates its games."""

    def __init__(self, head: str, likely: str, decoder: Decoder) -> None:
        """`head` is the start of the file, raw. `likely` is the game to try first."""
        self._likely = likely
        self._decode = decoder.decode
        self._shared: dict[str, str] = {}
        self._has_scores = False
        self._find_end: EndFinder = splitter.end_of_game
        first = unwrapped(self._decode(head[: splitter.end_of_game(head, 0)]))
        self.is_pgn = bool(tag_pairs.TAG.search(first))
        if not self.is_pgn:
            self._recognise_list(first)

    def entries(self, source: Source) -> Iterator[Entry]:
        return source.cut(self._find_end, MAX_TEXT_BYTES)

    def tags(self, raw: str) -> dict[str, str]:
        if tidy := splitter.PLAIN_TAGS.match(raw):
            return tag_pairs.listed(self._decode(tidy[1]))
        return preamble.read(unwrapped(self._decode(raw))).tags

    def read(self, raw: str) -> AnyGame:
        return self._read(unwrapped(self._decode(raw)))

    def _read(self, text: str) -> AnyGame:
        if not text.lstrip().startswith("["):
            text = _with_dotted_numbers(text)
        if self._has_scores:
            text = "\n".join(_SCORED.sub(r"\1 {Score \2}", line) for line in text.split("\n"))
        return reader.read(text, self._likely, self._shared)

    def _recognise_list(self, text: str) -> None:
        """Decide whether a text without tags is one game, or a game to each line or paragraph."""
        try:
            before = preamble.read(text)
        except StorageError:
            return
        body = "\n".join(text[before.end :].split("\n")[:_SAMPLE_LINES])
        lines = [line for line in _LINES.findall(body) if not _is_title(line)]
        if not lines or "FEN" in before.tags:
            return
        self._shared = {
            name: before.tags[name] for name in before.tags.keys() & {"Size", "Variant"}
        }
        scored = [line for line in lines if _SCORED.match(line) and _CLEARLY_SCORED.fullmatch(line)]
        self._has_scores = 2 * len(scored) > len(lines)
        if self._has_scores:
            self._find_end, self._likely = _end_finder(_LINES, self._decode), "connect-four"
            return
        is_one_game = len(lines) == 1 or self._plies(body) > 0
        for unit in (_PARAGRAPHS, _LINES):
            parts = [
                part for part in unit.findall(body) if not all(map(_is_title, part.splitlines()))
            ]
            games = sum(self._plies(part) > 2 for part in parts) if len(parts) > 1 else 0
            if 2 * games > len(parts) and not is_one_game:
                self._find_end = _end_finder(unit, self._decode)
                self._likely = self._read(next(filter(self._plies, parts))).name
                return
            if games == len(parts) and _is_ragged(lines):
                raise StorageError(
                    "this reads both as one game and as several: "
                    "join the lines, or begin each game with '1.'"
                )
        self._shared = {}

    def _plies(self, text: str) -> int:
        try:
            return self._read(text).history.end.ply
        except StorageError:
            return 0


def _is_title(line: str) -> bool:
    line = line.strip().lstrip("> ")
    is_field = preamble.FIELD.match(line) or prose.DECORATION.fullmatch(line)
    if not line or is_field or line[0] in "%;":
        return True
    return bool(re.search("[^\\W0-9]{3}|[-./:][0-9]{2}", line)) and prose.is_prose(line)


def _end_finder(unit: re.Pattern[str], decode: Callable[[str], str]) -> EndFinder:
    def find_end(text: str, start: int) -> int | None:
        """Return the end of the first line or paragraph with moves, if another follows."""
        units = unit.finditer(text, start)
        games = (one for one in units if not all(map(_is_title, decode(one[0]).splitlines())))
        first, second = next(games, None), next(games, None)
        return first.end() if first and second else None

    return find_end


def _is_ragged(lines: list[str]) -> bool:
    """Whether lines without spaces differ too much in length to be one wrapped game."""
    *widths, last = (len(line.strip()) for line in lines)
    is_wrapped = len(widths) > 1 and len({*widths}) == 1 and last <= widths[0]
    return all(line.strip().isalnum() for line in lines) and not is_wrapped


def _with_dotted_numbers(text: str) -> str:
    """Rewrite `1)` as `1.`, and also bare numbers if the lines of moves begin 1, 2, 3 and so on."""
    if not re.search("[({;]", text):
        text = re.sub(r"(?<!\S)([0-9]{1,3})\)(?=\s)", r"\1.", text)
    if _ROW_OF_COLUMNS.search(text):
        return text
    number = re.compile(r"^[ \t]*([0-9]+)\)?(?=[ \t,]+\w)", re.MULTILINE)
    found = number.findall(text)
    is_counting = all(digits == str(due) for digits, due in zip(found, count(1), strict=False))
    fewest = 2 if ")" in text else 3
    if len(found) < fewest or not is_counting:
        return text
    return number.sub(r"\1.", text)
