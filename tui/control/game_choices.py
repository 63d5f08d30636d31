"""Reading the words after `new` and `host`, such as `level 5 second 5+3`."""

import re

from engines.core.game import AnyGame
from tui.control.actions import RefusedError, require
from tui.control.lineup import (
    OUTSIDE,
    Seat,
    clock_after,
    empty_record,
    level_named,
    seats_after,
    set_up,
)

_CHOICE = re.compile(
    r"""\s*(?: (?P<kind>human|engine) | (?:level\s*|(?=auto))(?P<level>\S+) | with\s+(?P<guest>\S+)
             | (?P<record>record) | (?P<random>random)
             | (?P<turn>first|second) | (?P<size>\d+x\d+) | (?:clock\s+|(?=\S+\+))(?P<clock>\S+)
          )(?!\S)""",
    re.IGNORECASE | re.VERBOSE,
)


def choices_in(how: str) -> tuple[dict[str, str], str]:
    """Return the choices that the words after `new` make, and the position that follows them."""
    choices: dict[str, str] = {}
    while choice := _CHOICE.match(how):
        choices |= {name: value for name, value in choice.groupdict().items() if value}
        how = how[choice.end() :]
    return choices, how


def parse_new_game(last: AnyGame, level: int, how: str = "", *, is_hosted: bool = False) -> AnyGame:
    """Return a game like the last, with what `how` changes: opponent, turn, size, clock, start."""
    choices, how = choices_in(how)
    size = choices.get(
        "size", None if last.type.notation.position_pattern and how else str(last.board.size)
    )
    if is_hosted and choices.keys() & {"record", "random"}:
        raise RefusedError("A record and a random start are not for a table. Type new for those.")
    if "record" in choices:
        require(
            choices.keys() <= {"record", "random", "size"}, "A record has no clock or opponent."
        )
        return empty_record(last.name, size, how)
    first, second = (Seat(), Seat()) if is_hosted else seats_after(last, level)
    is_second = bool(first.level and not second.level)
    own, other = (second, first) if is_second else (first, second)
    if "kind" in choices or "level" in choices:
        if is_hosted:
            raise RefusedError("A table is for another login. Type new for other opponents.")
        own = Seat() if own.level else own
        other = Seat(OUTSIDE if choices.get("kind", "").lower() == "engine" else None)
        if "level" in choices:
            other = Seat(level_named(choices["level"]))
    if is_hosted:
        other = Seat(name=choices.get("guest", ""), is_remote=True)
    elif "guest" in choices:
        raise RefusedError(f"To play another login, type host with {choices['guest']}.")
    if "turn" in choices:
        is_second = choices["turn"].lower() == "second"
    seats = (other, own) if is_second else (own, other)
    return set_up(last.name, seats, size, how, choices.get("clock", clock_after(last)))
