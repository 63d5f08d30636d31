"""Setting up a new game from the few choices that a player makes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from engines.catalog import GAMES, new_game
from engines.core.board import SetupError, Side
from engines.core.clock import Clock, TimeControl
from engines.core.game import AnyGame
from engines.core.players import EmptySeat, HumanPlayer, Player
from engines.core.text import one_line
from engines.formats.errors import StorageError
from engines.formats.rebuilding import add_move
from engines.formats.tags import UNKNOWN, dial_of
from engines.progress.rating import dial_for
from engines.search.computer import AIPlayer, DialledPlayer, OutsidePlayer
from tui.control.new_game.levels import AUTO, OUTSIDE, Level, level_of

if TYPE_CHECKING:
    from engines.progress.index import GameIndex

YOU, COMPUTER, ENGINE = "You", "Computer", "Engine"


class Seat(NamedTuple):
    """Who is to play one side of a new game."""

    level: Level | None = None  # None for a person.
    name: str = ""
    is_remote: bool = False  # For another login. A name keeps it for that user.


def usual_name(game_name: str, side: Side, seats: tuple[Seat, Seat]) -> str:
    """Return the name that a seat gets if none is typed."""
    if seats[side].level:
        return ENGINE if seats[side].level is OUTSIDE else COMPUTER
    if seats[side].is_remote:
        return "Anyone"
    is_alone = seats[side.other].level or seats[side.other].is_remote
    return YOU if is_alone else GAMES[game_name].side_names[side]


def set_up(
    game_name: str,
    seats: tuple[Seat, Seat],
    size: str | None = None,
    position: str = "",
    clock: str = "",
) -> AnyGame:
    """Return a new game, dated today. Raises `SetupError` for a choice that will not do."""

    def player(side: Side) -> Player:
        level, name, is_remote = seats[side]
        if is_remote:
            if seats[side.other].is_remote or seats[side.other].level:
                raise SetupError("At a table, the other seat is yours: make it Human.")
            return EmptySeat(name) if name else EmptySeat()
        name = one_line(name) or usual_name(game_name, side, seats)
        if level is OUTSIDE and not GAMES[game_name].engine_protocol:
            raise SetupError(f"No outside engine plays {GAMES[game_name].title}.")
        return computer(name, level) if level else HumanPlayer(name)

    game = new_game(game_name, *map(player, Side), size=size, position=position)
    game.clock = None if clock.lower() in ("", "off") else Clock(TimeControl.parse(clock))
    return dated(game)


def dated(game: AnyGame) -> AnyGame:
    """Give a game today's date, and return it."""
    game.set_tag("Date", f"{date.today():%Y.%m.%d}")
    return game


def computer(name: str, level: Level) -> AIPlayer:
    """Return the player that a level stands for."""
    if isinstance(level, int | float):
        return AIPlayer(name, level)
    return DialledPlayer(name) if level is AUTO else OutsidePlayer(name)


def set_dials(game: AnyGame, index: Callable[[], "GameIndex"]) -> None:
    """Give a computer at level auto the strength that the player's rating calls for."""
    for side, player in zip(Side, game.players, strict=True):
        if dial_of(player):
            dial = dial_for(index().statistics(game.name).rating)
            game.seat(side, DialledPlayer(player.name, dial=dial))


def seats_after(last: AnyGame, level: Level) -> tuple[Seat, Seat]:
    """Return the last game's seats, without the names that nobody chose."""
    if last.is_record or last.table:
        return Seat(), Seat(level)
    given = (YOU, COMPUTER, ENGINE, UNKNOWN, *last.type.side_names)
    first, second = (
        Seat(level_of(player), "" if player.name in given else player.name)
        for player in last.players
    )
    return first, second


def clock_after(last: AnyGame) -> str:
    """Return the clock to offer for the next game, such as `5+3`."""
    return str(last.clock.control) if last.clock and not last.is_record else ""


def empty_record(game_name: str, size: str | None, position: str = "") -> AnyGame:
    """Return a game to type into. Nothing is known of it yet, not even its date."""
    nobody = HumanPlayer(UNKNOWN)
    game = new_game(game_name, nobody, nobody, size=size, position=position)
    game.is_record = True
    return game


def begin_with(game: AnyGame, moves: Iterable[str]) -> AnyGame:
    """Give a new game some moves that take no time and that a rematch keeps, and return it."""
    with suppress(StorageError):  # They may have come from any file.
        for move in moves:
            add_move(game, move)
    game.make_forced_moves()
    game.start_moves = tuple(move.code for move in game.moves_since_start())
    return game


def rematch_of(game: AnyGame) -> AnyGame:
    """Return a new game from the same start, with the sides swapped."""
    return begin_with(dated(game.rematch()), game.start_moves)
