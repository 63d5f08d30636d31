"""Comments and glyphs as a person sees them. Commands such as [%clk] are for programs."""

import re
from typing import Any

from engines.game import AnyGame
from engines.history import Command, EndCommand
from engines.storage.text.glyphs import MEANINGS, SIGNS
from engines.text import one_line

_COMMAND = re.compile(r"\[%(\w+) ?([^\[\]]*)\]")
_SHOWN_COMMANDS = {"clk": "clock", "eval": "evaluation"}


def commented(game: AnyGame) -> Command[Any]:
    """What a comment made now belongs to. One on a result goes to the last move."""
    here = game.history.current
    return here.parent if isinstance(here, EndCommand) and here.parent else here


def words_of(comment: str) -> str:
    return one_line(_COMMAND.sub(" ", comment))


def reworded(comment: str, words: str) -> str:
    """A comment with other words and the same commands."""
    return one_line(" ".join([*(command[0] for command in _COMMAND.finditer(comment)), words]))


def signs(command: Command[Any]) -> str:
    """What follows a move in the list: its own glyph, and a star if there is more to read."""
    own = [SIGNS[nag] for nag in command.nags if 1 <= nag <= 6][:1]
    has_more = len(command.nags) > len(own) or command.preface or words_of(command.comment[:500])
    return "".join(own) + ("*" if has_more else "")


def told(game: AnyGame) -> str:
    """Everything that is noted on the current move."""
    command = commented(game)
    first, second = game.side_names
    glyphs = [
        f"{SIGNS.get(nag, f'${nag}')} {MEANINGS.get(nag, '')}".format(first=first, second=second)
        for nag in command.nags
    ]
    readings = [
        f"{_SHOWN_COMMANDS[name]} {value}"
        for name, value in _COMMAND.findall(command.comment)
        if name in _SHOWN_COMMANDS and not (name == "clk" and game.clock)  # Then it is on a dial.
    ]
    facts = ", ".join(map(str.strip, glyphs + readings))
    parts = (words_of(command.preface), words_of(command.comment), f"({facts})" if facts else "")
    return " ".join(filter(None, parts))
