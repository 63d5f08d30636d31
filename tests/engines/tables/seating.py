"""Playing at a table without a screen."""

import json

from engines.core.tree import MoveNode
from engines.tables.log import EventType
from tui.control.new_game.game_setup import Seat, set_up


def opened(lobby, name="chess", kept_for="", **setup):
    return lobby.host(set_up(name, (Seat(), Seat(name=kept_for, is_remote=True)), **setup))


def say(table, event_type, what=""):
    table.refresh()
    table.write(EventType(event_type), what)


def move(table, text):
    table.refresh()
    table.write(EventType.MOVE, f"{table.referee.game.history.current.ply} {text}")


def take_turns(tables, moves):
    for number, text in enumerate(moves.split()):
        move(tables[number % 2], text)


def seen(table):
    """The moves that lead to the position in play, and the result."""
    table.refresh()
    game = table.referee.game
    moves = [step for step in game.history.current.ancestors() if isinstance(step, MoveNode)]
    result = game.outcome.result if game.outcome else "*"
    return " ".join([*(step.notation for step in reversed(moves)), result])


def path_of(table):
    return table.logs[table.role].file.path


def scribble(path, data):
    with path.open("ab") as file:
        file.write(data if isinstance(data, bytes) else f"{json.dumps(data)}\n".encode())
