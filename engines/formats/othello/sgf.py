"""Othello in the Smart Game Format: a tree in brackets, whose nodes begin with `;`.

    (;GM[2]SZ[8]PB[Ann];B[f5](;W[d6]C[A comment])(;W[ff]))

A square is written as usual, or as two letters: the column, then the row.
"""

import re
from collections.abc import Iterator
from typing import Any

from engines.core.board import PASS_CODE, Side, Size, Square
from engines.core.game import AnyGame
from engines.core.text import one_line, quoted
from engines.core.tree import GameNode
from engines.formats.encoding import Decoder
from engines.formats.errors import MAX_TEXT_BYTES, MAX_VARIATION_DEPTH, TOO_DEEP, StorageError
from engines.formats.format import Format
from engines.formats.loose import prose
from engines.formats.pgn import header
from engines.formats.rebuilding import add_move_by, conclude, with_partial_game
from engines.formats.source import Entry, Source
from engines.othello import OTHELLO

Node = dict[str, list[str]]  # Each property's values.

_VALUE = re.compile(r"\[([^\]\\]*+(?:\\.[^\]\\]*+)*+)\]", re.DOTALL)
_PROPERTY = re.compile(rf"\s*+([A-Za-z]++)((?:\s*+{_VALUE.pattern})++)", re.DOTALL)
_TOKEN = re.compile(rf"\s*+(?P<token>[()]|;(?:{_PROPERTY.pattern})*+)", re.DOTALL)
_TREE = re.compile(r"\(\s*;")
_ONLY_IN_SGF = re.compile(
    r"\b(?:G[a-z]*M[a-z]*\[[0-9]+\]|FF\[[0-9]\])|\]\s*\(?\s*;\s*(?:[BW]|Black|White)\["
)
_RESULT = re.compile(r"([BW])\+(\w?).*|0|draw|jigo", re.IGNORECASE)
_TAGS = {
    "PB": "Black", "PW": "White", "BR": "BlackElo", "WR": "WhiteElo", "EV": "Event", "PC": "Site",
    "DT": "Date", "RO": "Round", "AN": "Annotator", "ON": "Opening", "GN": "GameName", "RE": "RE",
}  # fmt: skip
_ENDINGS = {"R": "resignation", "T": "time", "F": "forfeit"}
_MOVERS = {"B": Side.FIRST, "W": Side.SECOND}
_SET_UP = {"AE": "-", "AB": "X", "AW": "O"}


def is_sgf(head: str) -> bool:
    """Whether a text that begins with `(;` is SGF rather than GGF, which begins alike."""
    return bool(_ONLY_IN_SGF.search(head))


class SgfFormat(Format):
    """Reads each tree of an SGF collection as a game of Othello."""

    def __init__(self, decoder: Decoder) -> None:
        self._decode = decoder.decode

    def entries(self, source: Source) -> Iterator[Entry]:
        return source.cut(_end_of_tree, MAX_TEXT_BYTES)

    def tags(self, raw: str) -> dict[str, str]:
        return _tags(_root(self._decode(raw)))

    def read(self, raw: str) -> AnyGame:
        text = self._decode(raw)
        root = _root(text)
        if (number := _text(root, "GM") or "2") not in ("2", "Othello"):
            name = "Go" if number == "1" else f"game number {quoted(number)}"
            raise StorageError(f"Parlour does not play {name} from SGF")
        tags = _tags(root)
        game = header.set_up(OTHELLO, tags | _start(root))
        game.remove_tag("FEN")
        _read_tree(game, text)
        game.history.go_to(game.history.end)
        result = _RESULT.fullmatch(_text(root, "RE"))
        reason = _ENDINGS.get((result[2] or "").upper(), "") if result else ""
        conclude(game, tags["Result"], reason)
        return game


def _end_of_tree(text: str, start: int) -> int | None:
    """Return where the first tree ends, if another follows. A damaged one ends at the next root."""
    if not (first := _TREE.search(text, start)):
        return None
    depth, at = 0, first.start()
    while token := _TOKEN.match(text, at):
        at = token.end()
        depth += {"(": 1, ")": -1}.get(token["token"], 0)
        if not depth:
            return at if _TREE.search(text, at) else None
    root = re.compile(r"\n\(;\s*(?:GM|FF)\[").search(text, at)
    return root.start() + 1 if root else None


def _read_tree(game: AnyGame, text: str) -> None:
    history, at = game.history, _start_of_tree(text)
    open_variations: list[GameNode[Any]] = []
    with with_partial_game(game, lambda: text.count("\n", 0, at) + 1):
        while token := _TOKEN.match(text, at):
            at = token.end()
            if token["token"] == "(":
                if len(open_variations) > MAX_VARIATION_DEPTH:
                    raise StorageError(TOO_DEEP)
                open_variations.append(history.current)
            elif token["token"] == ")":
                history.current = open_variations.pop()
                if not open_variations:
                    break
            else:
                is_root = len(open_variations) == 1 and not history.moves
                _play(game, _node(token["token"]), is_root=is_root)
        if open_variations or "[" in text[at:]:
            raise StorageError(f"the game is cut off or damaged at {quoted(text[at:].strip(), 12)}")


def _play(game: AnyGame, node: Node, *, is_root: bool) -> None:
    if not is_root and node.keys() & _SET_UP.keys():
        raise StorageError("discs are set up in the middle of the game")
    for key in filter(_MOVERS.__contains__, node):
        for move in node[key]:
            add_move_by(game, _MOVERS[key], _square_name(move))
    here = game.history.current
    words = filter(None, (here.annotations.comment, _text(node, "GC"), _text(node, "C")))
    game.history.annotate(here, comment=" ".join(words))


def _start(root: Node) -> dict[str, str]:
    """Return the tags for the size, and for any discs that the root adds to the usual four."""
    width = _text(root, "SZ").partition(":")[0] or "8"
    start = header.set_up(OTHELLO, {"Size": f"{width}x{width}"}).board
    size, (cells, turn) = start.size, start.text().split()
    symbols = list(cells)
    for key, symbol in _SET_UP.items():
        for square in (square for value in root.get(key, []) for square in _squares(value, size)):
            symbols[square.row * size.columns + square.column] = symbol
    turn = "O" if _text(root, "PL").upper() == "W" else turn
    return {"FEN": f"{''.join(symbols)} {turn}"}


def _squares(value: str, size: Size) -> list[Square]:
    """Return one square, or each of a rectangle such as `aa:cb`."""
    names = [_square_name(corner) for corner in value.split(":")]
    board = [Square(column, row) for row in range(size.rows) for column in range(size.columns)]
    corners = [square for name in names for square in board if square.name == name]
    if len(corners) != len(names):
        raise StorageError(f"{quoted(value)} is not a square of the {size} board")
    (left, top), (right, bottom) = corners[0], corners[-1]
    return [at for at in board if left <= at.column <= right and top <= at.row <= bottom]


def _square_name(value: str) -> str:
    value = value.strip().lower()
    if value in ("", "tt"):
        return PASS_CODE
    if re.fullmatch("[a-j]{2}", value):
        return Square(ord(value[0]) - ord("a"), ord(value[1]) - ord("a")).name
    return value


def _tags(root: Node) -> dict[str, str]:
    tags = {name: _text(root, key) for key, name in _TAGS.items() if key in root}
    if not (result := _RESULT.fullmatch(_text(root, "RE"))):
        return tags | {"Result": "*"}
    return tags | {"Result": {"B": "1-0", "W": "0-1"}.get((result[1] or "").upper(), "1/2-1/2")}


def _start_of_tree(text: str) -> int:
    tree = _TREE.search(text)
    if not tree or not all(map(prose.is_aside, text[: tree.start()].splitlines())):
        raise StorageError("there are moves or tags outside any game")
    return tree.start()


def _root(text: str) -> Node:
    """Return the properties of the nodes before the first move or variation, as one node."""
    root: Node = {}
    at = _start_of_tree(text) + 1
    while (token := _TOKEN.match(text, at)) and token["token"].startswith(";"):
        node = _node(token["token"])
        if root and node.keys() & _MOVERS.keys():
            break
        root, at = node | root, token.end()
    return root


def _node(text: str) -> Node:
    node: Node = {}
    for found in _PROPERTY.finditer(text):
        node.setdefault(_short_name(found[1]), []).extend(_VALUE.findall(found[2]))
    return node


def _short_name(name: str) -> str:
    """Return a property's usual name. Older files spell it out around its capitals: `GaMe`."""
    return name.upper() if len(name) <= 2 else re.sub("[a-z]", "", name)


def _text(node: Node, key: str) -> str:
    """Return a property's value, without its escapes and soft line breaks."""
    return one_line(re.sub(r"\\\n|\\(.)", r"\1", " ".join(node.get(key, []))))
