"""A game's result, out of the several places where a text can state one."""

import re

from engines.core.text import quoted
from engines.formats.errors import StorageError
from engines.formats.rebuilding import outcome_of

_PAIRING = re.compile(r"\w\)? (?:[-–—]|vs?\.?) \w.*[ (](1-0|0-1|1/2-1/2|½-½)\)?$")
_DOUBLE_FORFEIT = re.compile(r"(?<!\S)0-0(?=\s*(?:\{[^{}]*\}\s*)?\Z)")


def agreed(tag: str, ending: str) -> str:
    """Combine the Result tag with the result after the moves. Raises if they name other winners."""
    tagged, ended = outcome_of(tag), outcome_of(ending)
    if tagged and ended and tagged.winner is not ended.winner:
        raise StorageError(
            f"the result is {quoted(tag)} above the moves, but {quoted(ending)} after them"
        )
    if tagged or not ended:
        return tag if tag.strip("*? ") or not ending.strip("*") else ending
    return ending if re.search("[0-9]{2}", ending) else ended.result


def in_full(result: str, score: str) -> str:
    """Return a score such as `34-30` in place of the result, if the two agree."""
    outcome = outcome_of(result)
    return score if outcome and outcome == outcome_of(score) else result


def in_title(titles: list[str]) -> str:
    """Return the result in a title such as `Ann - Bob 1-0`, if there is one."""
    return next((found[1] for title in titles if (found := _PAIRING.search(title[-200:]))), "")


def without_double_forfeit(text: str, tag: str) -> str:
    """Replace a final `0-0` by `*` if the Result tag says `0-0`, since it is no castling."""
    return _DOUBLE_FORFEIT.sub("*", text) if tag == "0-0" else text
