"""Asking the coach."""

from typing import Any

from engines.coach import tips
from engines.coach.annotation import child_by, is_fault
from engines.coach.judgement import THOROUGH_EFFORT
from engines.coach.lines import shown
from engines.coach.review import is_judged, judgeable
from engines.core.annotations import Verdict
from engines.core.game import AnyGame
from engines.core.scorecard import Help
from engines.core.tree import GameNode, MoveNode
from engines.progress.results import note_help
from engines.search.analysis import AnalysisRequest
from engines.search.engine import SearchResult
from tui.control.actions import RefusedError, require
from tui.control.coach.coach import Coach
from tui.control.coach.line_mode import LineMode
from tui.control.coach.retry_mode import RetryMode
from tui.control.view import sentences
from tui.control.workspace import Workspace

_FAULTS_BY_WEIGHT = ((Verdict.BLUNDER, Verdict.MISTAKE), (Verdict.INACCURACY,))


def tip(workspace: Workspace) -> None:
    """Mark the best move on the board, and say why it is good."""
    _point_out(workspace, "Tip", AnalysisRequest(THOROUGH_EFFORT))


def threat(workspace: Workspace) -> None:
    """Mark what the other side would play, if it were its turn."""
    game = workspace.mode.game
    passed, objection = game.board.passed(), game.type.wording.objection_to_passing(game.board)
    other = game.type.side_names[passed.turn]
    require(not game.outcome, "The game is over.")
    require(not objection, objection)
    has_move = passed.legal_moves() and game.forced_move(passed) is None
    require(has_move, f"{other} would have no move.")
    request = AnalysisRequest(THOROUGH_EFFORT, after_a_pass=True)
    _point_out(workspace, f"If it were {other}'s turn", request)


def analyse(workspace: Workspace) -> None:
    """Turn the analysis on or off."""
    coach, legend = workspace.follower(Coach), workspace.game.type.wording.values_legend
    coach.is_analysing = not (coach.is_analysing and coach.may_analyse)
    limit = f", at 1/{1 / coach.share:.0f} effort for a guest" if coach.share < 1 else ""
    state = f"on{limit}. {legend}".strip() if coach.is_analysing else "off."
    workspace.messages.tell(f"Analysis is {state}")


def review(workspace: Workspace) -> None:
    """Start or stop a review of the main line or, once it is done, show or hide it."""
    tab, coach, game = workspace.tab, workspace.follower(Coach), workspace.game
    if coach.reviewed is game:
        coach.cancel_review()
        tab.messages.tell("Stopped the review. Ask again, and it goes on.")
        return
    require(moves := judgeable(game), "There are no moves to review yet.")
    if all(is_judged(game, move) for move in moves):
        tab.mode.show_review(is_shown=not tab.mode.presentation.shows_review)
        state = "shown" if tab.mode.presentation.shows_review else "hidden"
        tab.messages.tell(f"The review is {state}.", without_panels=sentences.review(game))
    else:
        tab.mode.show_review()
        coach.start_review(tab)


def next_mistake(workspace: Workspace) -> None:
    """Go to a person's next mistake, or the first again. With none, go to an inaccuracy."""
    game = workspace.game
    reviews = ((move, move.annotations.review) for move in game.history.main_line())
    verdicts = {move: found.verdict for move, found in reviews if found}
    own = [move for move in verdicts if not game.players[move.side].is_computer]
    choices = (
        [move for move in moves if verdicts[move] in faults]
        for moves in (own, verdicts)
        for faults in _FAULTS_BY_WEIGHT
    )
    if not (mistakes := next(filter(None, choices), [])):
        raise RefusedError(_why_no_mistake(workspace))
    here = game.history.variation_start() or game.history.current
    game.history.go_to(next((move for move in mistakes if move.ply > here.ply), mistakes[0]))
    workspace.mode.show_review()


def why(workspace: Workspace) -> None:
    """Step through the line behind the last tip or try, or behind the marked move in view."""
    if not (told := workspace.mode.explanation):
        raise RefusedError("That shows the line behind a tip, a wrong try or a reviewed mistake.")
    workspace.tab.push(LineMode(workspace.mode, told))
    workspace.messages.tell(told.sentence)


def retry(workspace: Workspace) -> None:
    """Begin an exercise on the mistake in view. The move that solves it stays as a variation."""
    game, history = workspace.game, workspace.game.history
    mistake = history.current.before_ending
    if not (isinstance(mistake, MoveNode) and is_fault(mistake)):
        raise RefusedError("Go to a mistake first: review the game, and then ask for one.")

    def keep(move: Any) -> None:
        if not history.is_full:
            known = child_by(mistake.parent, move)
            history.go_to(known or history.add(MoveNode(mistake.parent, move)))

    history.go_to(mistake)
    history.back()
    workspace.tab.push(RetryMode(workspace.mode, mistake, keep))
    side, name = game.type.side_names[mistake.side], game.type.wording.move_name(mistake)
    workspace.messages.tell(f"Find a better move for {side} than {name}.")


def _point_out(workspace: Workspace, label: str, request: AnalysisRequest) -> None:
    tab, coach, game = workspace.tab, workspace.follower(Coach), workspace.mode.game
    require(not game.outcome, "The game is over.")
    mode, position, search = tab.mode, game.history.current, workspace.context.search
    start = GameNode(position.board.passed()) if request.after_a_pass else position

    async def ask(_: AnyGame, node: GameNode[Any], asked: AnalysisRequest) -> list[SearchResult]:
        if not request.after_a_pass:
            return await search.ask(game, node, asked)
        codes = tuple(move.code for move in node.moves_from_start())
        return await search.ask(game, position, asked._replace(after_a_pass=True, then=codes))

    async def point_out() -> None:
        (result,) = await ask(game, start, request)
        told = tips.advice(game, start, await shown(game, start, result, ask))
        note_help(tab.game, Help.TIPS)
        coach.mark(position, told.move.move)
        mode.explain(told)
        tab.messages.remark(f"{label}: {told.text}", position)

    tab.mode.look_into(point_out())


def _why_no_mistake(workspace: Workspace) -> str:
    if workspace.follower(Coach).reviewed is workspace.game:
        return "The review is still under way, and has found nothing so far."
    reviews = [move.annotations.review for move in judgeable(workspace.game)]
    if not any(reviews):
        return "Review the game first."
    if all(reviews):
        return "The review found no mistakes."
    return "The review is not finished, and has found nothing so far. Ask for it again."
