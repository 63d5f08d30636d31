"""Setting up a new game from the few choices that a player makes."""

from datetime import date
from typing import NamedTuple

from engines.board import Side
from engines.catalog import GAMES, new_game
from engines.game import AnyGame
from engines.players import AIPlayer, HumanPlayer, Player
from engines.text import one_line

YOU, COMPUTER = "You", "Computer"


class Seat(NamedTuple):
    level: int | None = None  # None for a person.
    name: str = ""


def usual_name(game_name: str, side: Side, seats: tuple[Seat, Seat]) -> str:
    if seats[side].level:
        return COMPUTER
    return YOU if seats[side.other].level else GAMES[game_name].side_names[side]


def set_up(
    game_name: str, seats: tuple[Seat, Seat], size: str | None = None, position: str = ""
) -> AnyGame:
    def player(side: Side) -> Player:
        level, name = seats[side]
        name = one_line(name) or usual_name(game_name, side, seats)
        return AIPlayer(name, level) if level else HumanPlayer(name)

    return dated(new_game(game_name, *map(player, Side), size=size, position=position))


def dated(game: AnyGame) -> AnyGame:
    game.tags["Date"] = f"{date.today():%Y.%m.%d}"
    return game
