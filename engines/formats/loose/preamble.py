"""All that stands before a game's moves: titles, tags, `Size: 9x5` lines and a position."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from engines.catalog import GAMES
from engines.core.text import one_line, quoted
from engines.formats import tag_pairs, variants
from engines.formats.errors import StorageError
from engines.formats.loose import prose
from engines.formats.tags import SIDE_TAGS

POSITION = re.compile(
    "|".join(
        f"(?:{game_type.notation.position_pattern})"
        for game_type in GAMES.values()
        if game_type.notation.position_pattern
    )
)
FIELD = re.compile(
    rf"(size|position|fen|game|variant|event|site|date|round|result|{'|'.join(SIDE_TAGS)})"
    r"[ \t]*:[ \t]*([^\n]*)",
    re.IGNORECASE,
)
_GAP = re.compile(r"\s*")
_LINE = re.compile(r"[^\n]*")
_BRACED = re.compile(r"\{[^}]*\}?")
_INNER_POSITION = re.compile(rf"(?<=[\s:])(?:{POSITION.pattern})")
_SHORTEST_POSITION = 17  # Two kings: k7/8/8/8/8/8/8/K7
_FIRST_MOVE = re.compile(
    r"(?<![\w.])1\s*\.\s*(?:[^\W\d]?[a-hA-H][1-8]|[1-9]\b)"
    r"|(?<=[\s:=\u3000-\uffef])(?:[a-hA-H][1-8]){3}"  # Chinese and Japanese have no spaces.
)
_LINK = re.compile(r"(?:https?://|www\.|\b\w+\.(?:org|com)/)\S+.*")
_BOARD_IN_A_LINK = re.compile(
    r"(?<=[/=])(?:RANK/){7}RANK(?![^\W_]|/\w)".replace("RANK", "[1-8pnbrqkPNBRQK]{1,8}")
)
_LABEL_END = re.compile(r": |：|(?<=[^\W\d]{2}):(?=\w)")
_SQUARE = re.compile(r"(?<![^\W\d])[^\W\d]?[a-hA-H][1-8](?![0-9])")
_MOVES_LABEL = re.compile(r"(?:\w+ )?(?:moves?|transcript|columns|pgn|game|list)$", re.IGNORECASE)


class Preamble(NamedTuple):
    """The tags and remarks that were found before a game's moves."""

    tags: dict[str, str]
    remarks: list[str]
    end: int  # Where the moves begin.
    is_pgn: bool  # Whether it has tags in brackets.


def read(text: str) -> Preamble:
    """Read all that stands before the first move of a text."""
    pairs: list[tuple[str, str]] = []
    remarks: list[str] = []
    at, is_pgn = 0, False
    while (at := _end(_GAP, text, at)) < len(text):
        if tag := tag_pairs.TAG.match(text, at):
            pairs.append((tag[1], tag[2]))
            at, is_pgn = tag.end(), True
        elif is_pgn and _FIRST_MOVE.match(text, at):
            break  # Only for speed.
        elif (taken := _take_line(text, at, pairs, remarks, is_pgn)) > at:
            at = taken
        else:
            break
    return Preamble(tag_pairs.decoded(pairs), remarks, at, is_pgn)


def _take_line(
    text: str, at: int, pairs: list[tuple[str, str]], remarks: list[str], is_pgn: bool
) -> int:
    """Take a tag, position or title from the start of a line. Returns where it ends."""
    line = _start_of_line(text, at)
    if line[0] == "%" or prose.DECORATION.fullmatch(line):
        return _end(_LINE, text, at)
    if line[0] in "{;":
        close = text.find("}", at) + 1 if line[0] == "{" else _end(_LINE, text, at)
        if not close or not tag_pairs.TAG.match(text, _end(_GAP, text, close)):
            return at  # It belongs to the moves.
        remarks.append(one_line(text[at + 1 : close].removesuffix("}")))
        return close
    if re.match(r'\[\s*\w*\s*(?:"|$)', line) or (is_pgn and line[0] == "["):
        number = text.count("\n", 0, at) + 1
        raise StorageError(f"the tag {quoted(line)} is cut off or damaged", line=number)
    if (field := FIELD.match(line)) and _is_tag(field[1].lower(), field[2].strip()):
        name = {"position": "FEN", "game": "Variant"}.get(field[1].lower(), field[1])
        pairs.append((name, field[2].strip()))
        return _end(_LINE, text, at)
    if position := POSITION.match(text, at):
        pairs.append(("FEN", " ".join(position[0].split())))
        if ";" not in _start_of_line(text, position.end()):
            return position.end()
        rest = text[position.end() : _end(_LINE, text, position.end())]
        remarks.append(one_line(rest.lstrip("; ")))  # EPD's operations, or the scores of moves.
        return position.end() + len(rest)
    end = at + len(line)
    below = text[end : end + 4096]
    has_position = any(name.upper() == "FEN" for name, _ in pairs)
    if not (is_pgn or has_position) and (linked := _linked_position(line, below)):
        pairs.append(("FEN", linked))
        remarks.append(one_line(line))
        return end
    return at + _title(line, below, remarks)


def _linked_position(line: str, below: str) -> str:
    """Return the FEN in a link to a board, unless the link is in the title of some moves."""
    if not (link := _LINK.search(line)):
        return ""
    words, address = line[: link.start()], unquote_plus(link[0])
    is_alone = not words.strip("<( ")
    is_last = all(map(prose.is_aside, [words, *below.splitlines()]))
    if not ((is_alone or is_last) and (board := _BOARD_IN_A_LINK.search(address))):
        return ""
    position = POSITION.match(address, board.start())
    return position[0] if position else ""


def _start_of_line(text: str, at: int) -> str:
    """Return as much of a line as a title could be, so that a long line stays cheap."""
    return text[at : at + prose.LONGEST + 1].partition("\n")[0]


def _is_tag(name: str, value: str) -> bool:
    """Whether `Name: value` is a tag. `Game: 3` and `Position: after move 3` are titles."""
    if name == "position":
        return bool(POSITION.search(value)) or not (" " in value and prose.is_prose(value))
    return name != "game" or bool(variants.type_called(value))


def _title(line: str, below: str, remarks: list[str]) -> int:
    """Add the prose that begins a line to `remarks`, and return its length."""
    if line[0] == "$":
        return 0  # A glyph, so the moves have begun.
    outside = _BRACED.sub(lambda comment: " " * len(comment[0]), line)
    label = rest = ""
    if colons := list(_LABEL_END.finditer(outside)):
        label, rest = outside[: colons[-1].start()], outside[colons[-1].end() :]
    lengths = [len(line)]
    if rest.strip() and not prose.is_prose(rest):
        is_last = all(map(prose.is_aside, below.splitlines()))
        if _MOVES_LABEL.search(label) and (is_last or len(rest.strip()) > 2):
            lengths.insert(0, len(label) + 1)
        elif is_last:
            lengths.append(len(label) + 1)
    if first_move := _FIRST_MOVE.search(outside) or re.search(r'\[\w+ "', outside):
        lengths.insert(0, first_move.start())
    position = _INNER_POSITION.search(outside)
    if position and len(position[0]) >= _SHORTEST_POSITION and position.start() < lengths[0]:
        lengths = [position.start()]
    for length in filter(None, lengths):
        if _is_title(line[:length], below) or _MOVES_LABEL.match(line[: length - 1]):
            remarks.append(one_line(line[:length]))
            return length
    return 0


def _is_title(words: str, below: str) -> bool:
    """Whether words are prose. Above moves that name squares, their digits are not columns."""
    return prose.is_prose(words) or (
        prose.is_prose(words, has_columns=False) and bool(_SQUARE.search(below))
    )


def _end(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at
