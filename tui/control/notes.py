"""A move's annotations, as a person reads them."""

from typing import Any

from engines.core.annotations import NAG_MEANINGS, NAG_SIGNS
from engines.core.clock import on_a_dial
from engines.core.game import AnyGame
from engines.core.tree import GameNode


def signs(node: GameNode[Any]) -> str:
    """Return what follows a move in the list: its glyph, and a star if there is more to read."""
    notes = node.annotations
    own = [NAG_SIGNS[nag] for nag in notes.nags if 1 <= nag <= 6][:1]
    has_more = len(notes.nags) > len(own) or notes.preface or notes.comment
    return "".join(own) + ("*" if has_more else "")


def in_words(game: AnyGame) -> str:
    """Return everything that is noted on the current move."""
    notes = game.history.current.before_ending.annotations
    first, second = game.type.side_names
    facts = [
        f"{NAG_SIGNS.get(nag, f'${nag}')} {NAG_MEANINGS.get(nag, '')}".strip() for nag in notes.nags
    ]
    if notes.evaluation:
        facts.append(f"evaluation {notes.evaluation}")
    if notes.clock is not None and not game.clock:  # Else it is on a dial.
        facts.append(f"clock {on_a_dial(notes.clock)}")
    listed = ", ".join(facts).format(first=first, second=second)
    return " ".join(filter(None, (notes.preface, notes.comment, listed and f"({listed})")))
