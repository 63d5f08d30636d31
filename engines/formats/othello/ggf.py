"""The Generic Game Format, in which the GGS server records Othello."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from engines.core.board import Outcome, Side
from engines.core.commands import Annotate
from engines.core.game import AnyGame
from engines.core.text import one_line, quoted
from engines.formats import comments
from engines.formats.encoding import Decoder
from engines.formats.errors import MAX_TEXT_BYTES, StorageError
from engines.formats.format import Format
from engines.formats.pgn import header
from engines.formats.rebuilding import add_move_by, conclude, with_partial_game
from engines.formats.source import Entry, Source
from engines.othello import OTHELLO

SIGNATURE = re.compile(r"\(\s*;\s*(?:[A-Za-z]{1,2}\s*|(?:[A-Z][a-z]*){1,2})\[")

_ITEM = re.compile(r"\s*([A-Za-z]{1,8})\[([^\]]*)\]")
_TAGS = {"PB": "Black", "PW": "White", "PC": "Site", "RB": "BlackElo", "RW": "WhiteElo"}
_ENDINGS = {"r": "resignation", "t": "time", "s": "agreement"}
_MOVERS = {"B": Side.FIRST, "W": Side.SECOND}


class GgfFormat(Format):
    """Reads each `(;...;)` record of a GGF file as a game of Othello."""

    def __init__(self, decoder: Decoder) -> None:
        self._decode = decoder.decode

    def entries(self, source: Source) -> Iterator[Entry]:
        return source.cut(_end_of_game, MAX_TEXT_BYTES)

    def tags(self, raw: str) -> dict[str, str]:
        tags = _tags(self._decode(raw))
        outcome = _outcome(tags)
        return tags | {"Result": outcome.result if outcome else "*"}

    def read(self, raw: str) -> AnyGame:
        text = self._decode(raw)
        tags = _tags(text)
        if (name := tags.pop("GM", "Othello")).lower() not in ("othello", "reversi"):
            raise StorageError(f"Parlour does not play {quoted(name)} from GGF")
        if "a" in tags.get("TY", "").lower():
            raise StorageError("Parlour does not play the variant anti-Othello")
        board = re.sub(r"^\s*[0-9]+", "", tags.pop("BO", ""))
        width = re.match("[0-9]+", re.sub("^s", "", tags.get("TY", "8")))
        setup = {"FEN": board} if board else {"Size": f"{width[0]}x{width[0]}"} if width else {}
        game = header.set_up(OTHELLO, tags | setup)
        game.remove_tag("FEN")
        end = text.find("(;") + 2
        with with_partial_game(game, lambda: text.count("\n", 0, end) + 1):
            if "[" in text[:end] and _ITEM.search(text, 0, end):
                raise StorageError("there are moves or tags outside any game")
            while item := _ITEM.match(text, end):
                end = item.end()
                if item[1].upper() in _MOVERS:
                    _play(game, _MOVERS[item[1].upper()], item[2])
            if not (rest := text[end:].strip()).startswith(";)") or "[" in rest:
                raise StorageError(f"the game is cut off or damaged at {quoted(rest, 12)}")
        stated, shown = _outcome(tags), game.outcome
        if stated and not (shown and shown.winner is stated.winner):
            komi = "komi" if shown and "KM" in tags else ""
            conclude(game, stated.result, stated.reason or komi)
        return game


def _end_of_game(text: str, start: int) -> int | None:
    """Return the end of the line before the next game, or its start if it shares the line."""
    first = SIGNATURE.search(text, start)
    if not first or not (second := SIGNATURE.search(text, first.end())):
        return None
    line = text.rfind("\n", first.end(), second.start())
    return line + 1 if line >= 0 and "]" not in text[line : second.start()] else second.start()


def _tags(text: str) -> dict[str, str]:
    tags, end = {}, text.find("(;") + 2
    while item := _ITEM.match(text, end):
        if (key := item[1].upper()) not in _MOVERS:
            tags[_TAGS.get(key, key)] = one_line(item[2])
        end = item.end()
    if re.fullmatch("[0-9]{9,10}", when := tags.get("DT", "")):
        tags["Date"] = f"{datetime.fromtimestamp(int(when), UTC):%Y.%m.%d}"
    elif date := re.match(r"([0-9]{4})[-.]([0-9]{2})[-.]([0-9]{2})", when):
        tags["Date"] = ".".join(date.groups())
    return tags


def _play(game: AnyGame, side: Side, item: str) -> None:
    square, *notes = one_line(item).split("/", 2)
    node = add_move_by(game, side, square)
    named = zip(("eval", "seconds"), notes, strict=False)
    comment = " ".join(comments.as_command(name, note) for name, note in named if note)
    game.history.execute(Annotate(node, comments.read(comment)))


def _outcome(tags: dict[str, str]) -> Outcome | None:
    """Read RE, which is Black's lead in discs and, after a colon, the reason for an early end."""
    match = re.fullmatch(r"([-+]?[0-9]{1,3}(?:\.[0-9]{0,9})?)(?::(\w))?", tags.get("RE", ""))
    if not match:
        return None
    lead = float(match[1])
    winner = None if lead == 0 else Side.FIRST if lead > 0 else Side.SECOND
    return Outcome(winner, _ENDINGS.get((match[2] or "").lower(), ""))
