"""Reading the words after `new` and `host`, such as `level 5 second 5+3` or `friend`."""

import re
from collections import deque

from engines.catalog import GAMES
from engines.core.board import SetupError
from engines.core.game import AnyGame
from engines.core.text import nearest, quoted
from tui.control.actions import RefusedError, require
from tui.control.new_game import game_setup, levels
from tui.control.new_game.game_setup import Seat
from tui.control.new_game.levels import OUTSIDE, Level

_FILLERS = ("a", "the", "game", "of", "vs", "vs.", "against", "as")
_BEFORE_A_VALUE = {"level": "level", "clock": "clock", "with": "guest"}
_KINDS = {"human": "human", "friend": "human", "computer": "computer", "engine": "engine"}
_GAMES = {name.replace("-", ""): name for name in GAMES} | {"connect4": "connect-four"}
_SIDES = {name.lower() for game_type in GAMES.values() for name in game_type.side_names}
_OTHER_WORDS = ("first", "second", "record", "random", "level", "clock")
_POSITION = re.compile(r"chess960|[0-9 ]+$|\S*/|[-.XOxo*BWbw ]{16}", re.IGNORECASE)
_ALLOWED = "friend, computer, easy, hard, level 5, first, second, 5+3, a size, random, record"


def choices_in(how: str) -> tuple[dict[str, str], str]:
    """Return the choices that the words after `new` make, and whatever follows them."""
    choices: dict[str, str] = {}
    words = deque(re.sub(r"(?i)\b(connect) (?=four|4)", r"\1", how).split())
    others: list[str] = []
    while words:
        word = words.popleft()
        is_spaced_position = words and f"{word}{words[0]}".isdigit()
        if word.lower() == "position":
            return choices | {"position": " ".join(words)}, " ".join(others)
        if word.lower() == "with" and words and words[0].lower() in (*_FILLERS, *_KINDS):
            continue
        if word.lower() in _BEFORE_A_VALUE and words:
            choices[_BEFORE_A_VALUE[word.lower()]] = words.popleft()
        elif not is_spaced_position and (choice := _choice(word.lower())):
            choices |= choice
        elif _POSITION.match(rest := " ".join((word, *words))):
            return choices | {"start": rest}, " ".join(others)
        elif word.lower() not in _FILLERS:
            others.append(word)
    return choices, " ".join(others)


def _choice(word: str) -> dict[str, str]:
    """Return the choice that one word makes by itself, if it makes one."""
    if word in _KINDS:
        return {"kind": _KINDS[word]}
    if word in ("first", "second", *_SIDES):
        return {"turn": word}
    if word in ("record", "random"):
        return {word: word}
    if name := _GAMES.get(word.replace("-", "")):
        return {"game": name}
    if levels.is_level(level := word.removeprefix("level")):
        return {"level": level}
    if re.fullmatch(r"\d+x\d+", word):
        return {"size": word}
    return {"clock": word} if re.fullmatch(r"[0-9]\S*\+\S*", word) else {}


def game_named_in(how: str) -> str:
    """Return the name of the game that the words ask for, or "" if they name none."""
    return choices_in(how)[0].get("game", "")


def parse_new_game(last: AnyGame, level: Level, how: str = "") -> AnyGame:
    """Return a game like the last, with what `how` changes: opponent, turn, size, clock, start."""
    choices, unknown = choices_in(how)
    size, position = start_in(last, choices, unknown, _ALLOWED)
    if "record" in choices:
        is_plain = not choices.keys() & {"kind", "level", "guest", "turn", "clock"}
        require(is_plain, "A record has no clock or opponent.")
        return game_setup.empty_record(last.name, size, position)
    return game_for(last, _seats(last, level, choices), choices, size, position)


def start_in(
    last: AnyGame, choices: dict[str, str], unknown: str, allowed: str
) -> tuple[str | None, str]:
    """Return the size and the position to start from. An `unknown` word is refused by name."""
    start = choices.get("start", "")
    has_positions = bool(last.type.notation.position_pattern)  # Else a start is a list of moves.
    if start.isdigit() and has_positions:  # Or it would be taken for a Chess960 number.
        unknown = unknown or start
    if word := unknown.partition(" ")[0]:
        meant = nearest(word, (*_KINDS, *_SIDES, *levels.LEVELS_IN_WORDS, *_OTHER_WORDS))
        advice = f"Did you mean {meant}? " if meant else ""
        raise RefusedError(
            f"{quoted(word)} is not understood. {advice}Try {allowed}, or a position."
        )
    position = choices.get("position", start)
    usual_size = None if has_positions and position else str(last.board.size)
    return choices.get("size", usual_size), position


def game_for(
    last: AnyGame,
    seats: tuple[Seat, Seat],
    choices: dict[str, str],
    size: str | None,
    position: str,
) -> AnyGame:
    """Return a game for two seats, in the order and with the clock that the choices ask for."""
    if "turn" in choices:
        own, other = seats[::-1] if _is_second(seats) else seats
        seats = (other, own) if _asks_for_second(last, choices["turn"]) else (own, other)
    clock = choices.get("clock", game_setup.clock_after(last))
    return game_setup.set_up(last.name, seats, size, position, clock)


def _seats(last: AnyGame, level: Level, choices: dict[str, str]) -> tuple[Seat, Seat]:
    """Return the last game's seats, with any other opponent that has been asked for."""
    guest, kind = choices.get("guest"), choices.get("kind")
    require(not guest, f"To play another login, type host with {guest}.")
    seats = game_setup.seats_after(last, level)
    if not (kind or "level" in choices):
        return seats
    own = seats[_is_second(seats)]
    own, other = Seat() if own.level else own, Seat()
    if "level" in choices:
        other = Seat(levels.level_named(choices["level"], levels.level_in(last, level)))
    elif kind != "human":
        other = Seat(OUTSIDE if kind == "engine" else level)
    return (other, own) if _is_second(seats) else (own, other)


def _is_second(seats: tuple[Seat, Seat]) -> bool:
    """Whether the player has the second side, against the computer."""
    return bool(seats[0].level and not seats[1].level)


def _asks_for_second(game: AnyGame, word: str) -> bool:
    first, second = map(str.lower, game.type.side_names)
    if word not in ("first", "second", first, second):
        raise SetupError(f"The sides in {game.type.title} are {first} and {second}, not {word}.")
    return word in ("second", second)
