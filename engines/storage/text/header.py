"""The tags above a PGN game, and the game that they set up.

What PGN has no tag for goes into tags that begin with `Parlour`.
"""

import re
from contextlib import suppress

from engines.board import UNFINISHED, SetupError, Size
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
    level_of,
    spent_on_turn,
)
from engines.storage.text.standard_tags import (
    END,
    OWN_TAGS,
    PLAYERS,
    POINTS,
    SCORE,
    SPENT,
    STANDARD_NAMES,
    VIEW,
    standard_tags,
)
from engines.text import printable, quoted

# For writers that do not escape their quotes. It stops at the next tag, or each would scan on.
LOOSE_VALUE = rf'(?:[^\n\[]|\[(?![^\S\n]*{TAG_NAME}[^\S\n]*["“”„\x80-\xff])){{0,4000}}?'
TAG = re.compile(
    rf'\[[^\S\n]*({TAG_NAME})[^\S\n]*["“”„]'
    rf'([^"\\\n]*+(?:\\.[^"\\\n]*+)*+(?=")|{LOOSE_VALUE})["“”][^\S\n]*\]'
)
_LISTED = re.compile(rf'\[({"|".join(SIDE_TAGS)}|Event|Date|UTCDate|Result) "(.*)"\]')

_ROSTER = {"Event": UNKNOWN, "Site": UNKNOWN, "Date": UNKNOWN_DATE, "Round": UNKNOWN}
_ALIASES = {"reversi": "othello", "connect4": "connectfour"}
_STANDARD_CHESS = re.compile(
    "standard|normal|classical|orthodox|(from|custom|setup)position|(odds|handicap|thematic|chess)+"
)
_CHESS960 = re.compile(
    "(chess)?(960|9lx)|fi?sc?herr?andom(chess)?(960)?|frc|freestyle(chess)?|wild(fr|22)"
)


def decoded(pairs: list[tuple[str, str]]) -> dict[str, str]:
    """Tags as `TAG` found them, unescaped and under their standard names."""
    tags: dict[str, str] = {}
    repeats: dict[str, list[str]] = {}
    for name, value in pairs:
        name = STANDARD_NAMES.get(name.lower(), name)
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
    if _STANDARD_CHESS.fullmatch(name) or _CHESS960.fullmatch(name):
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
    placed = (*kind.side_names, "Result", *OWN_TAGS)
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
    tags = standard_tags(game)
    tags = _setup_tags(game, tags) | tags | _own_tags(game)
    tags |= {side: player.name for side, player in zip(game.side_names, game.players, strict=True)}
    tags["Result"] = termination_marker(game)
    if game.clock:
        tags.setdefault(TIME_CONTROL, game.clock.control.in_seconds())
    roster = {
        name: tags.pop(name, _ROSTER.get(name, UNKNOWN))
        for name in (*_ROSTER, *game.side_names, "Result")
    }
    return "".join(
        f'[{name} "{_escaped(value)}"]\n'
        for name, value in (*roster.items(), *sorted(tags.items()))
    )


def termination_marker(game: AnyGame) -> str:
    """One of PGN's four results. It is `*` if the game's file said so, whatever the board shows."""
    return UNFINISHED if game.recorded_result == UNFINISHED else game.result


def _setup_tags(game: AnyGame, tags: dict[str, str]) -> dict[str, str]:
    """The tags that must be added to a game's own, so that it can be set up again."""
    start, position = game.history.start.board, game.start_position
    added: dict[str, str] = {}
    if position or "FEN" in tags:
        added |= {"SetUp": "1", "FEN": start.text()}
    if position.startswith("chess960"):
        added["Variant"] = "Chess960"
    elif game.name != "chess":
        added["Variant"] = game.title
    if start.size != game.standard_size:
        added["Size"] = str(start.size)
    return added


def _own_tags(game: AnyGame) -> dict[str, str]:
    history, tags = game.history, {}
    if not game.is_record:
        tags[PLAYERS] = " ".join(map(_kind_of, game.players))
    if any(game.earlier_points):
        tags[POINTS] = " ".join(
            f"{points:.1f}".removesuffix(".0") for points in game.earlier_points
        )
    if game.recorded_result != termination_marker(game):
        tags[SCORE] = game.recorded_result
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
    level = "1" if level == "true" else level.removesuffix(".0")  # As the first release wrote.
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
