"""What game this is, in words: where and when it was played, its opening, and how far it is."""

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.formats.tags import OWN_PREFIX, Listing, all_tags, known, opening_name


def in_brief(game: AnyGame) -> tuple[str, ...]:
    """Return the lines that stand beside the board, the most telling first."""
    listing = Listing.of(game.tags)
    played_on = listing.date if game.is_record or listing.event else ""  # Else it is today.
    occasion = ", ".join(filter(None, (listing.event, played_on)))
    progress = game.type.wording.progress(game.board)
    return tuple(filter(None, (variant(game), progress, opening(game), occasion)))


def in_full(game: AnyGame) -> str:
    """Return a line for each tag that is known, with the players first."""
    tags = dict.fromkeys(game.type.side_names, "") | all_tags(game)
    tags["Opening"] = opening_name(game, game.history.end)
    names = [name for name in tags if known(tags, name) and not name.startswith(OWN_PREFIX)]
    return "\n".join(f"{name}: {tags[name]}" for name in names)


def variant(game: AnyGame) -> str:
    """Return the name of the game's variant, such as "Chess960", or "" for the standard game."""
    start = game.start_position
    return next((each for each in game.type.rules.variants if start.startswith(each.lower())), "")


def opening(game: AnyGame) -> str:
    """Return the opening's name at the position in view, with any variation that its file names."""
    variation = known(game.tags, "Opening") and known(game.tags, "Variation")
    return ": ".join(filter(None, (opening_name(game, game.history.current), variation)))


def rating(game: AnyGame, side: Side) -> str:
    return known(game.tags, f"{game.type.side_names[side]}Elo")
