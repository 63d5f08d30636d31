"""Setting up a new game from the few choices that a player makes."""

import re
from datetime import date
from typing import NamedTuple

from engines.board import SetupError, Side
from engines.catalog import GAMES, new_game
from engines.game import AnyGame
from engines.players import AIPlayer, HumanPlayer, OutsidePlayer, Player
from engines.search.levels import LEVELS
from engines.storage.tags import UNKNOWN, level_of
from engines.text import one_line
from tui.control.actions import RefusedError

YOU, COMPUTER, ENGINE = "You", "Computer", "Engine"
OUTSIDE = max(LEVELS) + 1  # In place of a level: the engine that the settings name.

_CHOICE = re.compile(
    r"\s*(?:(?P<kind>human|engine)|level\s*(?P<level>\S+)|(?P<turn>first|second)|(?P<size>\d+x\d+))(?!\S)",
    re.IGNORECASE,
)


class Seat(NamedTuple):
    level: int | None = None  # None for a person.
    name: str = ""


def usual_name(game_name: str, side: Side, seats: tuple[Seat, Seat]) -> str:
    if seats[side].level:
        return ENGINE if seats[side].level == OUTSIDE else COMPUTER
    return YOU if seats[side.other].level else GAMES[game_name].side_names[side]


def set_up(
    game_name: str, seats: tuple[Seat, Seat], size: str | None = None, position: str = ""
) -> AnyGame:
    def player(side: Side) -> Player:
        level, name = seats[side]
        name = one_line(name) or usual_name(game_name, side, seats)
        if level == OUTSIDE:
            if not GAMES[game_name].has_outside_engines:
                raise SetupError(f"No outside engine plays {GAMES[game_name].title}.")
            return OutsidePlayer(name)
        return AIPlayer(name, level) if level else HumanPlayer(name)

    return dated(new_game(game_name, *map(player, Side), size=size, position=position))


def dated(game: AnyGame) -> AnyGame:
    game.tags["Date"] = f"{date.today():%Y.%m.%d}"
    return game


def level_named(text: str) -> int:
    if text not in map(str, LEVELS):
        raise RefusedError(f"The levels run from 1 to {len(LEVELS)}.")
    return int(text)


def seats_after(last: AnyGame, level: int) -> tuple[Seat, Seat]:
    """The last game's seats, without the names that nobody chose."""
    if last.is_record:
        return Seat(), Seat(level)
    given = (YOU, COMPUTER, ENGINE, UNKNOWN, *last.side_names)
    first, second = (
        Seat(
            OUTSIDE if isinstance(player, OutsidePlayer) else level_of(player),
            "" if player.name in given else player.name,
        )
        for player in last.players
    )
    return first, second


def like(last: AnyGame, level: int, how: str = "") -> AnyGame:
    """A game like the last, but for `how`: the opponent, first or second, a size, a start."""
    choices: dict[str, str] = {}
    while choice := _CHOICE.match(how):
        choices |= {name: value.lower() for name, value in choice.groupdict().items() if value}
        how = how[choice.end() :]
    first, second = seats_after(last, level)
    is_second = bool(first.level and not second.level)
    own, other = (second, first) if is_second else (first, second)
    if "kind" in choices or "level" in choices:
        own = Seat() if own.level else own
        other = Seat(OUTSIDE if choices.get("kind") == "engine" else None)
        if "level" in choices:
            other = Seat(level_named(choices["level"]))
    if "turn" in choices:
        is_second = choices["turn"] == "second"
    size = choices.get("size", None if last.position_pattern and how else str(last.board.size))
    return set_up(last.name, (other, own) if is_second else (own, other), size, how)
