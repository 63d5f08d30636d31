"""Working out the `ViewState` from what a mode has to show."""

from engines.core.board import Side
from engines.core.game import AnyGame
from engines.progress.results import own_side
from tui.control.view import captions, sentences
from tui.control.view.mode_view import ModeView
from tui.control.view.move_list import move_list
from tui.control.view.state import Ending, PlayerState, StatusState, TabLabel, ViewState
from tui.settings.preferences import Preferences


def build_view(shown: ModeView, tabs: tuple[TabLabel, ...], preferences: Preferences) -> ViewState:
    """Return all that a frontend may show now."""
    return ViewState(
        tabs=tabs,
        subject=shown.subject,
        board=shown.board,
        players=tuple(_player(shown, side) for side in Side),
        facts=shown.facts,
        move_list=move_list(shown.game, shows_review=shown.shows_review),
        status=_status(shown),
        panel=shown.panel,
        analysis=shown.analysis,
        explorer=shown.explorer,
        review=shown.review,
        talk=shown.talk,
        ending=shown.ending,
        is_looking_back=bool(shown.game.history.current.children) and not shown.panel,
        is_partial=shown.is_partial,
        badge=shown.badge,
        place_in_file=shown.place_in_file,
        likely_actions=shown.likely_actions,
        on_enter=shown.on_enter,
        on_escape=shown.on_escape,
        square_prefixes=shown.square_prefixes,
        objection_to_moving=shown.objection_to_moving,
        awaits_remote_move=shown.awaits_remote_move,
        settings=preferences.settings,
        keymap=preferences.keymap,
    )


def ending_of(game: AnyGame) -> Ending | None:
    """Return how a game has ended at the position in view, if it has."""
    if not (outcome := game.outcome):
        return None
    winner, own = outcome.winner, own_side(game)
    is_win = winner is not None and own is winner
    is_loss = winner is not None and own is winner.other
    if winner is None:
        headline = "A draw"
    elif is_win or is_loss:
        headline = "You won!" if is_win else "You lost"
    else:
        headline = f"{sentences.name_of(game, winner)} won"
    reason = outcome.reason and f"by {outcome.reason}"
    return Ending(headline, reason, is_win, is_loss, sentences.result(game, outcome))


def _status(shown: ModeView) -> StatusState:
    game = shown.game
    judgement = "" if shown.shows_review else sentences.judgement(game, game.history.current)
    told = (shown.reason or sentences.last_event(game), sentences.consequence(game), judgement)
    return StatusState(
        shown.notices,
        shown.refusal,
        shown.warning,
        " ".join(filter(None, told)) if shown.tells_situation else "",
        shown.reminders,
        shown.is_trouble,
        is_unbegun=not (game.history.start.children or shown.objection_to_moving or shown.panel),
    )


def _player(shown: ModeView, side: Side) -> PlayerState:
    game, in_play = shown.game, shown.game_in_play
    is_to_move = side is in_play.board.turn and not (in_play.state.refusal() or shown.ending)
    is_running = in_play.clock and in_play.clock.is_running and side is in_play.board.turn
    clocks, player = sentences.clocks(in_play), game.players[side]
    return PlayerState(
        name=sentences.name_of(game, side),
        level=sentences.level(player),
        rating=captions.rating(game, side),
        is_own_seat=side is shown.own_side,
        activity=_activity(shown, side),
        is_to_move=is_to_move,
        is_absent=side in shown.away or not in_play.players[side].is_seated,
        holdings=game.type.wording.holdings(game.history.current, side),
        points=sentences.points(game.points[side]) if any(game.earlier_points) else "",
        clock=clocks[side] if clocks else "",
        seconds_running=in_play.time_left(side) if is_running else None,
    )


def _activity(shown: ModeView, side: Side) -> str:
    game = shown.game_in_play
    if outcome := game.outcome:
        return {side: "won", None: "drew"}.get(outcome.winner, "")
    if side in shown.away:
        return "away"
    if game.state.refusal():
        return "waiting" if game.players[side].is_seated else ""
    if side is not game.board.turn or shown.ending:
        return ""
    if shown.is_paused:
        return "paused"
    return "thinking" if shown.is_thinking else "to move"
