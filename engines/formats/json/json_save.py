"""Parlour's own format, for every game. docs/save.schema.json describes it."""

import json
from typing import Any, TypeVar

from engines.catalog import type_named
from engines.core.board import WINNERS, Outcome, SetupError, Size
from engines.core.clock import LIMITS, Clock, TimeControl
from engines.core.commands import Annotate
from engines.core.game import AnyGame
from engines.core.players import HumanPlayer, Player
from engines.core.text import one_line, printable, quoted
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats import comments, own_tags
from engines.formats.errors import StorageError
from engines.formats.rebuilding import add_move, record_result, with_partial_game
from engines.formats.tags import dial_of, is_tag_name, level_of, player_tags, spent_on_turn
from engines.search.computer import AIPlayer, DialledPlayer, OutsidePlayer
from engines.search.levels import LEVELS, is_on_dial

FORMAT = "parlour"
VERSION = 1

T = TypeVar("T")
Document = dict[str, Any]
_KINDS_IN_WORDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


class Ids:
    """The numbers by which a file refers to a game's nodes. The start is 0."""

    def __init__(self, start: GameNode[Any]) -> None:
        self.nodes = [start]
        self.of = {start: 0}

    def add(self, node: GameNode[Any]) -> None:
        self.of[node] = len(self.nodes)
        self.nodes.append(node)

    def find(self, holder: Document, key: str, default: GameNode[Any]) -> GameNode[Any]:
        number = field(holder, key, int, self.of[default])
        if not 0 <= number < len(self.nodes):
            raise StorageError(f'"{key}" refers to move {number}, which does not come before it')
        return self.nodes[number]


def to_document(game: AnyGame) -> tuple[Document, Ids]:
    """Return a game as a JSON object, and the numbers that its nodes have there."""
    start, *nodes = game.history
    ids = Ids(start)
    moves = [to_entry(node, ids) for node in nodes]
    tags = {**game.tags, **own_tags.write(game)}
    if game.recorded_result != game.result:
        tags["Result"] = game.recorded_result
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "size": str(game.board.size),
        "start": game.start_position,
        "players": [_player_entry(player) for player in game.players],
        "tags": tags,
        "result": game.result,
        "record": game.is_record,
        "points": list(game.earlier_points),
        **_filled(
            clock=_clock_entry(game),
            comment=comments.write(start.annotations),
            nags=list(start.annotations.nags),
        ),
        "view": ids.of[game.history.current],
        "moves": moves,
    }
    return document, ids


def to_entry(node: GameNode[Any], ids: Ids) -> Document:
    """Describe a node whose parent has a number, and give it the next."""
    assert node.parent is not None
    entry: Document = {"id": len(ids.nodes)}
    if node.parent is not ids.nodes[-1]:
        entry["after"] = ids.of[node.parent]
    if isinstance(node, MoveNode):
        entry["move"] = node.notation
    elif isinstance(node, EndNode):
        entry |= {"end": node.outcome.result, "reason": node.outcome.reason}
    ids.add(node)
    notes = node.annotations
    return entry | _filled(
        nags=list(notes.nags), preface=comments.write_preface(notes), comment=comments.write(notes)
    )


def write(game: AnyGame) -> str:
    """Return the game as JSON, with a line for each field and for each move."""
    document, _ = to_document(game)
    moves = ",".join(f"\n    {dump(entry)}" for entry in document.pop("moves"))
    fields = "".join(f"  {dump(key)}: {dump(value)},\n" for key, value in document.items())
    return f'{{\n{fields}  "moves": [{moves}\n  ]\n}}'


def dump(value: object) -> str:
    """Return a value as one printable line of JSON."""
    return printable(json.dumps(value, ensure_ascii=False))


def parse(text: str) -> Document:
    """Parse a text that holds one JSON object, or raise `StorageError`."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        is_cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        fault = "is cut off" if is_cut_off else f"is damaged ({error.msg.lower()})"
        raise StorageError(f"the JSON {fault}", line=error.lineno) from None
    except (RecursionError, ValueError):
        raise StorageError("the JSON is nested too deeply or holds a huge number") from None
    if not isinstance(document, dict):
        raise StorageError("this JSON is not a Parlour save")
    return document


def tags_of(document: Document) -> dict[str, str]:
    """Return the tags for a listing, without playing the moves."""
    game = _new_game(document)
    result = one_line(field(document, "result", str, ""))
    return {"Result": result, **game.tags, **player_tags(game)}


def from_document(document: Document) -> tuple[AnyGame, Ids]:
    """Return the game in a JSON object, and its nodes' numbers. Raises `StorageError`."""
    game = _new_game(document)
    ids = Ids(game.history.start)
    _annotate(game, game.history.start, document)
    entries, stated = field(document, "moves", list), game.tags.get("Result", "")
    game.remove_tag("Result")
    with with_partial_game(game):
        add_entries(game, entries, ids)
    record_result(game, stated)
    own_tags.read(game)
    game.history.go_to(ids.find(document, "view", game.history.end))
    restore_spent(game, field(document, "clock", dict, {}))
    return game, ids


def restore_spent(game: AnyGame, holder: Document) -> None:
    """Put back on the clock the seconds that the next move has taken so far."""
    if game.clock:
        game.clock.set_spent(game.history.end, _seconds(holder, "spent"))


def add_entries(game: AnyGame, entries: list[Any], ids: Ids) -> None:
    """Add the moves and endings that `to_entry` described to a game, and number them."""
    for entry in entries:
        number = len(ids.nodes)
        if not isinstance(entry, dict) or field(entry, "id", int, number) != number:
            raise StorageError(f"entry {number} of the moves is missing or out of order")
        parent = ids.find(entry, "after", ids.nodes[-1])
        if isinstance(parent, EndNode):
            raise StorageError(f"entry {number} of the moves comes after the end of its line")
        game.history.current = parent
        node: GameNode[Any]
        if "end" in entry:
            node = game.history.add(EndNode(parent, _outcome(entry)))
        else:
            node = add_move(game, field(entry, "move", str))
        _annotate(game, node, entry)
        ids.add(node)


def _new_game(document: Document) -> AnyGame:
    if str(document.get("format")).strip().lower() != FORMAT:
        raise StorageError("this JSON is not a Parlour save")
    version = field(document, "version", int)
    if version > VERSION:
        raise StorageError(f"a newer Parlour wrote this (format version {version}): please upgrade")
    if version < 1:
        raise StorageError(f"there is no format version {version}")
    players = field(document, "players", list)
    if len(players) != 2:
        raise StorageError('"players" should list two players')
    try:
        game = type_named(field(document, "game", str).strip().lower()).new_game(
            *map(_player, players),
            size=Size.parse(field(document, "size", str)),
            position=field(document, "start", str, ""),
        )
    except SetupError as error:
        raise StorageError(str(error)) from None
    tags = field(document, "tags", dict, {})
    for name in tags:
        if not is_tag_name(name):
            raise StorageError(f"{quoted(name)} is not a name for a tag")
    game.tags = {name: printable(field(tags, name, str)) for name in tags}
    game.is_record = field(document, "record", bool, False)
    game.earlier_points = _points(field(document, "points", list, [0, 0]))
    if "clock" in document:
        clock = field(document, "clock", dict)
        control = TimeControl(_seconds(clock, "base"), _seconds(clock, "increment"))
        if not control.is_sound:
            raise StorageError(LIMITS)
        game.clock = Clock(control)
    return game


def _clock_entry(game: AnyGame) -> Document | None:
    if not game.clock:
        return None
    return {**game.clock.control._asdict(), **_filled(spent=spent_on_turn(game))}


def _seconds(holder: Document, key: str) -> float:
    seconds = holder.get(key, 0)
    if type(seconds) not in (int, float) or not 0 <= seconds < 1e9:
        raise StorageError(f'"{key}" should be a number of seconds')
    return round(float(seconds), 2)


def _player(player: object) -> Player:
    if not isinstance(player, dict):
        raise StorageError('each of the "players" should be an object')
    # The first release left out an empty name, and wrote a number or `true` as it was given.
    name = "" if player.get("name") is None else printable(str(player["name"]))
    if "level" not in player:
        return HumanPlayer(name)
    if not is_on_dial(level := player["level"]):
        level = 1 if level is True else field(player, "level", int)
    if not is_on_dial(level):
        raise StorageError(f"the levels run from 1 to {len(LEVELS)}, not {level}")
    if "dial" in player:
        if type(dial := player["dial"]) not in (int, float) or not 1 <= dial <= len(LEVELS):
            raise StorageError(f'"dial" should be a number from 1 to {len(LEVELS)}')
        return DialledPlayer(name, dial=dial)
    return OutsidePlayer(name) if field(player, "outside", bool, False) else AIPlayer(name, level)


def _player_entry(player: Player) -> Document:
    is_outside = isinstance(player, OutsidePlayer)
    computer = _filled(level=level_of(player), dial=dial_of(player), outside=is_outside)
    return {"name": player.name, **computer}


def _points(points: list[Any]) -> tuple[float, float]:
    is_sound = all(type(count) in (int, float) and 0 <= count < 1e9 for count in points)
    if len(points) != 2 or not is_sound:
        raise StorageError('"points" should be two numbers')
    return float(points[0]), float(points[1])


def _outcome(entry: Document) -> Outcome:
    if (result := field(entry, "end", str)) not in WINNERS:
        raise StorageError(f"{quoted(result)} is not a result")
    return Outcome(WINNERS[result], one_line(field(entry, "reason", str, "")))


def _annotate(game: AnyGame, node: GameNode[Any], entry: Document) -> None:
    comment, preface = (one_line(field(entry, key, str, "")) for key in ("comment", "preface"))
    nags = tuple(field(entry, "nags", list, []))
    if not all(type(nag) is int and 0 <= nag <= 255 for nag in nags):
        raise StorageError('"nags" should be numbers from 0 to 255')
    if comment or preface or nags:
        game.history.execute(Annotate(node, comments.read(comment, preface, nags)))


def field(holder: Document, key: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of an object. Raises `StorageError` if it is missing or of a wrong type."""
    value = holder.get(key, default)
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)  # JSON itself does not tell 1.0 from 1.
    if type(value) is not kind:
        fault = f"should be {_KINDS_IN_WORDS.get(kind, 'true or false')}"
        raise StorageError(f'"{key}" {fault if key in holder else "is missing"}')
    return value


def _filled(**fields: object) -> Document:
    """Return the fields that are not empty."""
    return {key: value for key, value in fields.items() if value}
