"""The tags above a PGN game, and the game that they set up.

What PGN has no tag for goes into tags that begin with `Parlour`.
"""

import re
from contextlib import suppress

from engines.board import SetupError, Size
from engines.catalog import GAMES
from engines.clock import Clock, TimeControl
from engines.game import AnyGame
from engines.history import EndCommand
from engines.players import AIPlayer, HumanPlayer, OutsidePlayer, Player
from engines.search.levels import LEVELS
from engines.storage.errors import StorageError
from engines.storage.tags import (
    SIDE_TAGS,
    TAG_NAME,
    TIME_CONTROL,
    UNKNOWN,
    UNKNOWN_DATE,
    all_tags,
    level_of,
    spent_on_turn,
)
from engines.text import printable, quoted

# For writers that do not escape their quotes. It stops at the next tag, or each would scan on.
LOOSE_VALUE = rf'(?:[^\n\[]|\[(?![^\S\n]*{TAG_NAME}[^\S\n]*["“”„\x80-\xff])){{0,4000}}?'
TAG = re.compile(
    rf'\[[^\S\n]*({TAG_NAME})[^\S\n]*["“”„]'
    rf'([^"\\\n]*(?:\\.[^"\\\n]*)*(?=")|{LOOSE_VALUE})["“”][^\S\n]*\]'
)
_LISTED = re.compile(rf'\[({"|".join(SIDE_TAGS)}|Event|Date|UTCDate|Result) "(.*)"\]')
PLAYERS, POINTS, VIEW, END = "ParlourPlayers", "ParlourPoints", "ParlourView", "ParlourEnd"
SPENT = "ParlourSpent"

_ROSTER = {"Event": UNKNOWN, "Site": UNKNOWN, "Date": UNKNOWN_DATE, "Round": UNKNOWN}
_STANDARD_NAMES = {
    name.lower(): name
    for name in (
        *_ROSTER,
        *SIDE_TAGS,
        *("Result", "FEN", "SetUp", "Variant", "Size", "ECO", "Opening", "Variation", "Annotator"),
        *("WhiteElo", "BlackElo", "TimeControl", "Termination", "EventDate", "PlyCount"),
        *(PLAYERS, POINTS, VIEW, END, SPENT),
    )
}
_ALIASES = {"reversi": "othello", "connect4": "connectfour"}
_STANDARD_CHESS = ("chess", "standard", "normal", "classical", "orthodox", "fromposition")
_CHESS960 = re.compile("(chess)?960|fi?sc?herr?andom(chess)?(960)?|frc|freestyle")


def decoded(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Tags as `TAG` found them, unescaped and under their standard names."""
    tags: dict[str, str] = {}
    repeats: dict[str, list[str]] = {}
    for name, value in pairs:
        name = _STANDARD_NAMES.get(name.lower(), name)
        value = printable(re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value)
        if tags.setdefault(name, value) != value:
            repeats.setdefault(name, [tags[name]]).append(value)
    return tags | {name: "; ".join(values) for name, values in repeats.items()}


def listed(lines: str) -> dict[str, str]:
    """Only the tags that a list shows, from lines with one tag each. Quick, for long files."""
    pairs = _LISTED.findall(lines)
    if pairs and "\\" not in lines and '"] [' not in lines:
        return dict(pairs)
    return decoded(TAG.findall(lines))


def kind_called(name: str) -> type[AnyGame] | None:
    name = _ALIASES.get(_squeezed(name), _squeezed(name))
    if name in _STANDARD_CHESS or _CHESS960.fullmatch(name):
        return GAMES["chess"]
    return next((kind for kind in GAMES.values() if name == _squeezed(kind.name)), None)


def named_kind(tags: dict[str, str]) -> type[AnyGame] | None:
    """The game that the Variant tag names, if there is one."""
    if not _squeezed(variant := tags.get("Variant", "")):
        return None
    if kind := kind_called(variant):
        return kind
    raise StorageError(f"Parlour does not play the variant {quoted(variant)}")


def set_up(kind: type[AnyGame], tags: dict[str, str]) -> AnyGame:
    """The game before its first move. It keeps the tags that it has no other place for."""
    position = tags.get("FEN", "")
    if _CHESS960.fullmatch(_squeezed(tags.get("Variant", ""))):
        position = f"chess960 {position or kind.set_up().text()}"
    levels = tags.get(PLAYERS, "human human").lower().split()
    if len(levels) != 2:
        raise StorageError(f"the {PLAYERS} tag should name two players")
    names = [tags.get(side, UNKNOWN) for side in kind.side_names]
    try:
        size = Size.parse(tags["Size"]) if "Size" in tags and len(kind.sizes) > 1 else None
        game = kind(*map(_player, names, levels), size=size, position=position)
    except SetupError as error:
        raise StorageError(str(error)) from None
    placed = (*kind.side_names, "Result", PLAYERS, POINTS, VIEW, END, SPENT)
    game.tags = {name: value for name, value in tags.items() if name not in placed}
    game.is_record = PLAYERS not in tags
    points = re.fullmatch(r"([0-9]{1,9}(?:\.5)?) ([0-9]{1,9}(?:\.5)?)", tags.get(POINTS, "0 0"))
    if not points:
        raise StorageError(f"the {POINTS} tag should hold two scores")
    game.earlier_points = (float(points[1]), float(points[2]))
    with suppress(SetupError):  # PGN knows other kinds of clock. Their tag is only kept.
        game.clock = Clock(TimeControl.parse(tags.get(TIME_CONTROL, ""), unit=1))
    return game


def restore_spent(game: AnyGame, tags: dict[str, str]) -> None:
    if game.clock and re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", seconds := tags.get(SPENT, "")):
        game.clock.set_spent(game.history.end, float(seconds))


def write(game: AnyGame) -> str:
    """The seven standard tags in their order, then the others in ASCII order."""
    tags = all_tags(game) | _setup_tags(game) | _own_tags(game)
    roster = {
        name: tags.pop(name, _ROSTER.get(name, UNKNOWN))
        for name in (*_ROSTER, *game.side_names, "Result")
    }
    return "".join(
        f'[{name} "{_escaped(value)}"]\n'
        for name, value in (*roster.items(), *sorted(tags.items()))
    )


def _setup_tags(game: AnyGame) -> dict[str, str]:
    start = game.history.start.board
    tags: dict[str, str] = {}
    if position := game.start_position:
        tags |= {"SetUp": "1", "FEN": game.tags.get("FEN", start.text())}
    if position.startswith("chess960"):
        if not _CHESS960.fullmatch(_squeezed(game.tags.get("Variant", ""))):
            tags["Variant"] = "Chess960"
    elif game.name != "chess":
        tags["Variant"] = game.title
    if start.size != game.standard_size:
        tags["Size"] = str(start.size)
    return tags


def _own_tags(game: AnyGame) -> dict[str, str]:
    history, tags = game.history, {}
    if not game.is_record:
        tags[PLAYERS] = " ".join(map(_kind_of, game.players))
    if any(game.earlier_points):
        tags[POINTS] = " ".join(
            f"{points:.1f}".removesuffix(".0") for points in game.earlier_points
        )
    if spent := spent_on_turn(game):
        tags[SPENT] = str(spent)
    if history.current is not history.end:
        tags[VIEW] = str(list(history).index(history.current))
    if isinstance(history.end, EndCommand) and history.end.outcome.reason:
        tags[END] = history.end.outcome.reason
    return tags


def _kind_of(player: Player) -> str:
    return "engine" if isinstance(player, OutsidePlayer) else str(level_of(player) or "human")


def _player(name: str, level: str) -> Player:
    if level == "engine":
        return OutsidePlayer(name)
    if level == "human":
        return HumanPlayer(name)
    if level not in map(str, LEVELS):
        raise StorageError(f"the {PLAYERS} tag has {quoted(level)}, not a level or 'human'")
    return AIPlayer(name, int(level))


def _escaped(value: str) -> str:
    return printable(value).replace("\\", "\\\\").replace('"', '\\"')


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
