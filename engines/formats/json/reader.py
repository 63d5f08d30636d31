"""Finding Parlour's JSON in a file: one save, a list of saves, or an autosave journal."""

import re
from collections.abc import Iterator

from engines.core.game import AnyGame
from engines.core.text import quoted
from engines.formats.encoding import Decoder
from engines.formats.errors import MAX_TEXT_BYTES, TOO_LONG, StorageError
from engines.formats.format import Format
from engines.formats.json import journal, json_save
from engines.formats.loose import prose
from engines.formats.source import Entry, Source
from engines.formats.tags import all_tags

# JSON spends more on each move than PGN does, and whatever opens must be able to be saved.
LONGEST = 3 * MAX_TEXT_BYTES
_LONGEST_KEPT = 256 << 20
SIGNATURE = re.compile(
    r'\s*(?:\[\s*)?\{\s*(?:"[^"\n]*"\s*:|"[^"\n}]*"?\s*$|$)'
    r'|[^{"]*\{\s*"format"\s*:'  # After a title or a code fence.
)

# Possessive, or each escape would leave a place to go back to, at 100 bytes apiece.
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"', re.DOTALL)
_UP_TO_A_BRACE = re.compile(rf'[^"{{}}]*+({_STRING.pattern}|[{{}}])', re.DOTALL)
_FROM_A_SITE = re.compile(r'"(?:pgn|moves)"\s*:\s*"')  # As Chess.com and Lichess give games.
_BETWEEN = " \t\r\n,[]`\0\x1a"
_MAX_VALUES = 1_500_000  # More than 100,000 moves can need; parsing far more would exhaust memory.


class JsonFormat(Format):
    """Reads each save in a JSON file as a game."""

    def __init__(self, head: str, decoder: Decoder, *, is_kept: bool = False) -> None:
        """`is_kept` lifts the limits on text, for a game that Parlour put away to spare it."""
        if _FROM_A_SITE.search(head) and "parlour" not in head.lower():
            raise StorageError("this JSON is not a Parlour save: download the games as PGN")
        self._is_kept = is_kept
        self._decode = decoder.decode
        self._is_journal = journal.is_journal(head)

    def entries(self, source: Source) -> Iterator[Entry]:
        longest = _LONGEST_KEPT if self._is_kept else LONGEST
        entries = source.cut((lambda *_: None) if self._is_journal else _end_of_object, longest)
        return (entry for entry in entries if entry.fault or entry.raw.strip(_BETWEEN))

    def tags(self, raw: str) -> dict[str, str]:
        if self._is_journal:
            return all_tags(self.read(raw))
        return json_save.tags_of(json_save.parse(_object_in(self._decode(raw))))

    def read(self, raw: str) -> AnyGame:
        if self._is_journal:
            return journal.read(self._decode(raw))
        game, ids = json_save.from_document(json_save.parse(_object_in(self._decode(raw))))
        texts = [*game.tags.values(), *(player.name for player in game.players)]
        notes = (node.annotations for node in ids.nodes)
        texts += (each.source_comment + each.source_preface for each in notes)
        if sum(map(len, texts)) > MAX_TEXT_BYTES and not self._is_kept:
            raise StorageError(TOO_LONG)
        return game


def _object_in(text: str) -> str:
    if text.count(",") > _MAX_VALUES and _STRING.sub("", text).count(",") > _MAX_VALUES:
        raise StorageError(TOO_LONG)
    lead, brace, rest = text.partition("{")
    if not all(map(prose.is_aside, lead.strip(" \t\n,[]").splitlines())):
        raise StorageError(f"{quoted(lead)} stands outside the JSON")
    return "\n" * lead.count("\n") + brace + rest


def _end_of_object(text: str, start: int) -> int | None:
    depth = 0
    while token := _UP_TO_A_BRACE.match(text, start):
        start = token.end()
        if token[1] == "{":
            depth += 1
        elif token[1] == "}" and (depth := depth - 1) <= 0:
            return start
    return None
