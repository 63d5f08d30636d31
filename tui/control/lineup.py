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
from engines.core.text import one_line, quoted
from engines.formats.errors import StorageError
from engines.formats.rebuilding import add_move
from engines.formats.tags import UNKNOWN, dial_of
from engines.progress.rating import dial_for
from engines.search.computer import AIPlayer, DialledPlayer, OutsidePlayer
from engines.search.levels import DEFAULT_LEVEL, LEVELS, NAMES
from engines.storage.folder import SavesFolder
from tui.control.actions import RefusedError

if TYPE_CHECKING:
    from engines.progress.index import GameIndex

YOU, COMPUTER, ENGINE = "You", "Computer", "Engine"
OUTSIDE = max(LEVELS) + 1  # In place of a level: the engine that the settings name.
AUTO = OUTSIDE + 1  # In place of a level: the dial, set by the player's rating.
LEVEL_WORDS = {level: str(level) for level in LEVELS} | {AUTO: "auto"}
LEVEL_NAMES = NAMES | {AUTO: "Follows you"}
LEVELS_BY_WORD = {
    **{word.lower(): level for level, word in (*LEVEL_WORDS.items(), *LEVEL_NAMES.items())},
    "easiest": 1,
    "easy": 2,
    "medium": 4,
    "hard": 6,
    "hardest": 8,
}
_STEPS = {"easier": -1, "harder": 1}


class Seat(NamedTuple):
    """Who is to play one side of a new game."""

    level: int | None = None  # None for a person.
    name: str = ""
    is_remote: bool = False  # For another login. A name keeps it for that user.


def usual_name(game_name: str, side: Side, seats: tuple[Seat, Seat]) -> str:
    """Return the name that a seat gets if none is typed."""
    if seats[side].level:
        return ENGINE if seats[side].level == OUTSIDE else COMPUTER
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
        if level == OUTSIDE:
            if not GAMES[game_name].engine_protocol:
                raise SetupError(f"No outside engine plays {GAMES[game_name].title}.")
            return OutsidePlayer(name)
        return computer(name, level) if level else HumanPlayer(name)

    game = new_game(game_name, *map(player, Side), size=size, position=position)
    game.clock = None if clock.lower() in ("", "off") else Clock(TimeControl.parse(clock))
    return dated(game)


def dated(game: AnyGame) -> AnyGame:
    """Give a game today's date, and return it."""
    game.set_tag("Date", f"{date.today():%Y.%m.%d}")
    return game


def computer(name: str, level: int) -> AIPlayer:
    return DialledPlayer(name) if level == AUTO else AIPlayer(name, level)


def seat_level(player: Player) -> int | None:
    """Return the level that seats a player like this one, or None for a person."""
    if dial_of(player):
        return AUTO
    return player.strength or (OUTSIDE if player.is_computer else None)


def set_dials(game: AnyGame, index: Callable[[], "GameIndex"]) -> None:
    """Give a computer at level auto the strength that the player's rating calls for."""
    for side, player in zip(Side, game.players, strict=True):
        if dial_of(player):
            dial = dial_for(index().statistics(game.name).rating)
            game.seat(side, DialledPlayer(player.name, dial=dial))


def level_named(text: str, present: int = DEFAULT_LEVEL) -> int:
    """Return the level that a number or a word names, or raise `RefusedError`."""
    if text.lower() in _STEPS:
        return min(max(present + _STEPS[text.lower()], min(LEVELS)), max(LEVELS))
    if text.lower() in LEVELS_BY_WORD:
        return LEVELS_BY_WORD[text.lower()]
    raise RefusedError(
        f"{quoted(text)} is not a level. They run from 1 to {len(NAMES)}, or easy, hard or auto."
    )


def is_level(word: str) -> bool:
    return word.lower() in (*LEVELS_BY_WORD, *_STEPS)


def level_in(game: AnyGame, usual: int) -> int:
    """Return the whole level that is nearest to that of a game's computer, or else the usual."""
    levels = (player.strength for player in game.players if player.strength)
    return next(levels, usual if usual in LEVELS else DEFAULT_LEVEL)


def last_level(folder: SavesFolder) -> int:
    """Return the level that the player last chose."""
    level = folder.memory.recall().get("level")
    return level if type(level) is int and level in LEVEL_WORDS else DEFAULT_LEVEL


def seats_after(last: AnyGame, level: int) -> tuple[Seat, Seat]:
    """Return the last game's seats, without the names that nobody chose."""
    if last.is_record or last.table:
        return Seat(), Seat(level)
    given = (YOU, COMPUTER, ENGINE, UNKNOWN, *last.type.side_names)
    first, second = (
        Seat(seat_level(player), "" if player.name in given else player.name)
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
    return begin_with(dated(game.rematch()), game.start_moves)
