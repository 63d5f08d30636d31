"""Commands in comments, for the two things in our tree that PGN's own cannot hold.

`[%parlour-end 1 0-1 resignation]`: a line ended here, and that was choice number 1 (from 0).
`[%parlour-again]`: this variation repeats the game's last move only in order to go on from it.

PGN has no escape for `}` either, so that is written as the character reference `&#125;`.
"""

import re

from engines.core.board import WINNERS, Outcome

END = "[%parlour-end"
AGAIN = "[%parlour-again]"
_WHOLE_END = re.compile(r" ?\[%parlour-end ([0-9]{1,6}) (1-0|0-1|1/2-1/2) ?([^\[\]]*)\]")
_TO_ESCAPE = re.compile(r"\}|\[(?=%parlour-(?:end|again))|&(?=#(?:125|91|38);)")
_REFERENCE = re.compile("&#(125|91|38);")


def escaped(comment: str) -> str:
    """Escape a comment, so that nothing in it can end it early or pass for a marker."""
    return _TO_ESCAPE.sub(lambda found: f"&#{ord(found[0])};", comment)


def unescaped(comment: str) -> str:
    """Undo what `escaped` does to a comment."""
    if "&#" not in comment:
        return comment
    return _REFERENCE.sub(lambda found: chr(int(found[1])), comment)


def end_marker(place: int, outcome: Outcome) -> str:
    """Return the marker of an ending, which has a place among the choices at its turn."""
    reason = re.sub(r"[\[\]}]", "", outcome.reason)
    return f"{END} {place} {outcome.result} {reason}".rstrip() + "]"


def split_ends(comment: str) -> tuple[str, list[tuple[int, Outcome]]]:
    """Return a comment without its end markers, and the endings that they state."""
    ends = [
        (int(at), Outcome(WINNERS[result], why)) for at, result, why in _WHOLE_END.findall(comment)
    ]
    return _WHOLE_END.sub("", comment).strip(), ends
