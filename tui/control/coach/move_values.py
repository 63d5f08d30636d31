"""The results of analysis, as the values that go on a board."""

from engines.coach.tips import value
from engines.core.game import AnyGame
from engines.search.budget import DECIDED
from engines.search.engine import SearchResult
from tui.control.view.state import MoveValue, Standing


def move_values(game: AnyGame, results: list[SearchResult]) -> dict[str, MoveValue]:
    """Return each move's value by its code. The results come best first."""

    def is_best(result: SearchResult) -> bool:
        return (result.score, result.is_exact) == (results[0].score, results[0].is_exact)

    return {
        result.move: MoveValue(value(game, result), standing_of(result), is_best(result))
        for result in results
    }


def standing_of(result: SearchResult) -> Standing:
    """Return what a result has proved for the side that moves."""
    if not result.is_exact and abs(result.score) < DECIDED:
        return Standing.UNPROVED
    if result.score == 0:
        return Standing.DRAW
    return Standing.WIN if result.score > 0 else Standing.LOSS
