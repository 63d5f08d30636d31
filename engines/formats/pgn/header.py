"""The tags above a PGN game, and the game that they set up.

What PGN has no tag for goes into tags that begin with `Parlour`.
"""

import re
from contextlib import suppress

from engines.chess import fen
from engines.core.board import UNFINISHED, SetupError, Size
from engines.core.clock import Clock, TimeControl
from engines.core.game import AnyGame, AnyGameType
from engines.core.players import HumanPlayer, Player
from engines.core.text import printable, quoted
from engines.core.tree import EndNode
from engines.formats import own_tags, variants
from engines.formats.errors import StorageError
from engines.formats.pgn.standard_tags import standard_tags
from engines.formats.tags import (
    DIAL,
    END,
    OWN_TAGS,
    PLAYERS,
    POINTS,
    SCORE,
    SPENT,
    TIME_CONTROL,
    UNKNOWN,
    UNKNOWN_DATE,
    VIEW,
    dial_of,
    level_of,
    player_tags,
    spent_on_turn,
)
from engines.search.computer import AIPlayer, DialledPlayer, OutsidePlayer
from engines.search.levels import LEVELS, level_at

_LEVEL = r"[1-7](?:\.[0-9]{1,16})?|8(?:\.0+)?"
_DIAL = f"-|{_LEVEL}"
_ROSTER = {"Event": UNKNOWN, "Site": UNKNOWN, "Date": UNKNOWN_DATE, "Round": UNKNOWN}


def set_up(game_type: AnyGameType, tags: dict[str, str]) -> AnyGame:
    """Return the game that tags describe, before its first move. It keeps any tags left over."""
    position, variant = tags.get("FEN", ""), variants.squeezed(tags.get("Variant", ""))
    if variants.is_chess960(variant):
        position = f"chess960 {position or game_type.start_board().text()}"
    levels = tags.get(PLAYERS, "human human").lower().split()
    if len(levels) != 2:
        raise StorageError(f"the {PLAYERS} tag should name two players")
    if not (dials := re.fullmatch(f"({_DIAL}) ({_DIAL})", tags.get(DIAL, "- -"))):
        raise StorageError(f"the {DIAL} tag should hold two settings from 1 to {len(LEVELS)}")
    names = [tags.get(side, UNKNOWN) for side in game_type.side_names]
    try:
        if position and variant != "chess" and variants.is_standard_chess(variant):
            position = fen.without_chess960_rights(position)
        has_size = "Size" in tags and len(game_type.rules.sizes) > 1
        size = Size.parse(tags["Size"]) if has_size else None
        players = map(_player, names, levels, dials.groups())
        game = game_type.new_game(*players, size=size, position=position)
    except SetupError as error:
        raise StorageError(str(error)) from None
    placed = (*game_type.side_names, "Result", *OWN_TAGS)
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
    """Put back on the clock the seconds that the next move has taken so far."""
    if game.clock and re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", seconds := tags.get(SPENT, "")):
        game.clock.set_spent(game.history.end, float(seconds))


def write(game: AnyGame) -> str:
    """Return the seven standard tags in their order, then the others in ASCII order."""
    tags = standard_tags(game)
    tags = _setup_tags(game, tags) | tags | _own_tags(game)
    tags |= player_tags(game)
    tags["Result"] = termination_marker(game)
    if game.clock:
        tags.setdefault(TIME_CONTROL, game.clock.control.in_seconds())
    roster = {
        name: tags.pop(name, _ROSTER.get(name, UNKNOWN))
        for name in (*_ROSTER, *game.type.side_names, "Result")
    }
    return "".join(
        f'[{name} "{_escaped(value)}"]\n'
        for name, value in (*roster.items(), *sorted(tags.items()))
    )


def termination_marker(game: AnyGame) -> str:
    """Return one of PGN's four results. It is `*` if the game's file said so."""
    return UNFINISHED if game.recorded_result == UNFINISHED else game.result


def _setup_tags(game: AnyGame, tags: dict[str, str]) -> dict[str, str]:
    """Return the tags that must be added to a game's own, so that it can be set up again."""
    start, position = game.history.start.board, game.start_position
    added: dict[str, str] = {}
    if position or "FEN" in tags:
        added |= {"SetUp": "1", "FEN": start.text()}
    if position.startswith("chess960"):
        added["Variant"] = "Chess960"
    elif game.name != "chess":
        added["Variant"] = game.type.title
    if start.size != game.type.rules.standard_size:
        added["Size"] = str(start.size)
    return added


def _own_tags(game: AnyGame) -> dict[str, str]:
    history, tags = game.history, own_tags.write(game)
    if not game.is_record:
        tags[PLAYERS] = " ".join(map(_kind_of, game.players))
        if any(dials := list(map(dial_of, game.players))):
            tags[DIAL] = " ".join(f"{dial:.2f}" if dial else "-" for dial in dials)
    if any(game.earlier_points):
        tags[POINTS] = " ".join(f"{each:.1f}".removesuffix(".0") for each in game.earlier_points)
    if game.recorded_result != termination_marker(game):
        tags[SCORE] = game.recorded_result
    if spent := spent_on_turn(game):
        tags[SPENT] = str(spent)
    if history.current is not history.end:
        tags[VIEW] = str(list(history).index(history.current))
    if isinstance(history.end, EndNode) and history.end.outcome.reason:
        tags[END] = history.end.outcome.reason
    return tags


def _kind_of(player: Player) -> str:
    return "engine" if isinstance(player, OutsidePlayer) else str(level_of(player) or "human")


def _player(name: str, level: str, dial: str) -> Player:
    level = "1" if level == "true" else level  # As the first release wrote.
    if level == "engine":
        return OutsidePlayer(name)
    if level == "human":
        return HumanPlayer(name)
    if not re.fullmatch(_LEVEL, level):
        raise StorageError(f"the {PLAYERS} tag has {quoted(level)}, not a level or 'human'")
    if dial != "-":
        return DialledPlayer(name, dial=float(dial))
    return AIPlayer(name, level_at(float(level)))


def _escaped(value: str) -> str:
    return printable(value).replace("\\", "\\\\").replace('"', '\\"')
