"""Writing PGN, in the standard's export format."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.text import one_line
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats import comments
from engines.formats.errors import MAX_VARIATION_DEPTH, TOO_DEEP, StorageError
from engines.formats.pgn import header, markers

WIDTH = 79
# A comment's words. A [%command] stays whole, and no line may begin like an escape line or a tag.
_COMMENT_WORD = re.compile(r"(?:\[%[^\[\]]{0,60}\]|\S)++(?: (?:%|\[(?!%))\S*+)*+")


class _Variation(NamedTuple):
    first: MoveNode[Any]
    is_repeat: bool = False


def write(game: AnyGame) -> str:
    """Return a game as PGN, or raise `StorageError` if its variations nest too deeply."""
    ending = header.termination_marker(game)
    return f"{header.write(game)}\n{_wrapped([*_movetext(game), ending])}\n"


def _movetext(game: AnyGame) -> Iterator[str]:
    """Yield the tokens of every line. A stack of the lines under way replaces recursion."""
    start = game.history.start
    yield from _annotations(game, start)
    lines = [_line(game, start.next_moves)]
    while lines:
        match next(lines[-1], None):
            case str(token):
                yield token
            case _Variation(first, is_repeat):
                if len(lines) > MAX_VARIATION_DEPTH:
                    raise StorageError(f"in PGN, {TOO_DEEP}: save this game as JSON")
                yield "("
                lines.append(_repeat(game, first) if is_repeat else _line(game, [first]))
            case None:
                lines.pop()
                if lines:
                    yield ")"


def _line(game: AnyGame, choices: list[MoveNode[Any]]) -> Iterator[str | _Variation]:
    """Yield the line that begins with the first of `choices`, with the others as variations."""
    needs_number = True
    while choices:
        move, *others = choices
        preface = comments.write_preface(move.annotations)
        yield from _comment(markers.escaped(preface))
        number, notation = game.pair_number_after(move.parent), move.notation
        if needs_number or preface or not number.endswith("..."):
            yield number
        yield notation
        yield from (annotations := _annotations(game, move))
        yield from map(_Variation, others)
        needs_number = bool(annotations or others)
        choices = move.next_moves
        if choices and move.children[0] is game.history.end is not choices[0]:
            yield _Variation(move, is_repeat=True)  # The game ended here; these were not played.
            return


def _repeat(game: AnyGame, move: MoveNode[Any]) -> Iterator[str | _Variation]:
    yield from (game.pair_number_after(move.parent), move.notation)
    yield from _comment(markers.AGAIN)
    yield from _line(game, move.next_moves)


def _annotations(game: AnyGame, node: GameNode[Any]) -> list[str]:
    is_start_of_moves = node is game.history.start and bool(node.next_moves)
    ends = [
        markers.end_marker(place, child.outcome)
        for place, child in enumerate(node.children)
        if isinstance(child, EndNode) and (child is not game.history.end or is_start_of_moves)
    ]
    nags = [f"${nag}" for nag in node.annotations.nags]
    comment = markers.escaped(comments.write(node.annotations))
    return nags + _comment(comment) + _comment(" ".join(ends))


def _comment(text: str) -> list[str]:
    text = one_line(text)
    return ["{", *_COMMENT_WORD.findall(text), "}"] if text else []


def _wrapped(tokens: list[str]) -> str:
    lines = [""]
    for token in tokens:
        line = lines[-1]
        is_full = len(line) + 1 + len(token) > WIDTH and not token.startswith("%")
        if line and is_full:
            lines.append(token)
        else:
            lines[-1] = f"{line} {token}" if line else token
    return "\n".join(lines)
