"""Working out the `ViewState` from the workspace."""

from itertools import islice
from typing import Any

from engines.catalog import GAMES
from engines.core.board import Side
from engines.core.game import AnyGame
from engines.core.tree import EndNode, GameNode, MoveNode
from engines.formats.rebuilding import PARTIAL_TAG
from tui.control import coach_view, facts, notes, words
from tui.control.actions import Action
from tui.control.modes.base import ModeView
from tui.control.move_values import move_values
from tui.control.view_state import (
    Ending,
    ListedMove,
    MoveListState,
    Narration,
    PlayerState,
    Reminder,
    StatusState,
    TabLabel,
    ViewState,
)
from tui.control.workspace import Workspace

# Only so much is visited, so that a long game costs no more than a short one.
_PLIES_LISTED = 100  # On each side of the current move.
_PLIES_OF_A_VARIATION = 16
_ALTERNATIVES_LISTED = 50
_MOVES_NARRATED = 6  # A longer step forward is told as a jump.


def build_view(workspace: Workspace) -> ViewState:
    """Return all that a frontend may show now."""
    mode, tab, coach = workspace.mode, workspace.tab, workspace.context.coach
    game, shown = mode.game, mode.view()
    objection, consequence = mode.objection_to_moving(), words.consequence(game)
    judgement = words.judgement(game, game.history.current)
    likely_actions, board = shown.likely_actions, workspace.board_state()
    is_analysing = coach.is_analysing and not shown.puzzle
    shows_review = tab.shows_review and not shown.puzzle
    told = (words.last_event(game), consequence, "" if shows_review else judgement)
    situation = " ".join(filter(None, told))
    if workspace.replay.is_running:
        likely_actions = (Action.REPLAY, *likely_actions)
    return ViewState(
        tabs=tuple(
            TabLabel(name, GAMES[name].title, each.wants_attention)
            for name, each in workspace.modes.items()
        ),
        game=game if shown.puzzle else tab.game,
        board=board._replace(
            shows_cursor=shown.shows_cursor,
            arrows_step=shown.arrows_step,
            tip=coach.marked,
            values=move_values(game, coach.values) if is_analysing else None,
            takes_premove=mode.takes_premove,
            premove=tab.premove and tab.premove.plan,
        ),
        players=tuple(_player(workspace, shown, side) for side in Side),
        facts=(shown.puzzle,) if shown.puzzle else facts.in_brief(game),
        move_list=_move_list(game, shows_review=shows_review),
        status=StatusState(
            tab.notices,
            tab.refusal,
            tab.warning,
            situation if shown.tells_situation else "",
            _reminders(workspace, shown),
            shown.is_trouble,
            is_unbegun=not (game.history.start.children or objection or board.setup),
        ),
        narration=_narration(workspace, shown, consequence, judgement),
        analysis=coach_view.analysis(game, coach) if is_analysing else None,
        review=coach_view.review(tab.game, coach, game.history.current) if shows_review else None,
        ending=shown.ending if shown.puzzle else _ending(game),
        is_looking_back=bool(game.history.current.children),
        is_partial=PARTIAL_TAG in tab.game.tags and not shown.puzzle,
        badge=shown.badge,
        place_in_file=tab.place_in_file.label if tab.place_in_file and not shown.puzzle else "",
        likely_actions=likely_actions,
        on_enter=shown.on_enter,
        objection_to_moving=objection,
        awaits_remote_move=shown.awaits_remote_move,
        settings=workspace.preferences.settings,
        keymap=workspace.preferences.keymap,
    )


def _reminders(workspace: Workspace, shown: ModeView) -> tuple[Reminder, ...]:
    tab = workspace.tab
    if tab.premove:
        held = Reminder(f"Premove: {tab.premove.name}.", Action.UNDO, "to drop it")
        return held, *shown.reminders
    if invitation := _invitation(workspace):
        return *shown.reminders, invitation
    if not (shown.reminders or shown.puzzle) and workspace.newcomer.is_new_to(tab.game):
        question = f"New to {tab.game.type.title}?"
        return (Reminder(question, Action.RULES, "to learn it", may_wait=True),)
    return shown.reminders


def _invitation(workspace: Workspace) -> Reminder | None:
    """Return the first invitation. During a game at a table, it has to be a personal one."""
    link, found = workspace.mode.table_link, workspace.invitations.open
    if link and link.is_under_way:
        found = [each for each in found if each.is_personal]
    joined = link.table.name if link and link.side is not None else None
    found = [each for each in found if each.table != joined]
    if not found:
        return None
    first, *others = found
    more = f". Also open: {', '.join(each.table for each in others)}" if others else ""
    return Reminder(first.words, Action.JOIN, f"to play{more}", argument=first.table)


def _ending(game: AnyGame) -> Ending | None:
    if not (outcome := game.outcome):
        return None
    here = [side for side in Side if game.players[side].is_at_keyboard]
    winner = outcome.winner
    is_win, is_loss = here == [winner], winner is not None and here == [winner.other]
    if winner is None:
        headline = "A draw"
    elif is_win or is_loss:
        headline = "You won!" if is_win else "You lost"
    else:
        headline = f"{words.name_of(game, winner)} won"
    reason = outcome.reason and f"by {outcome.reason}"
    return Ending(headline, reason, is_win, is_loss, words.result(game, outcome))


def _player(workspace: Workspace, shown: ModeView, side: Side) -> PlayerState:
    game, in_play = workspace.mode.game, workspace.mode.game_in_play
    is_to_move = side is in_play.board.turn and not (in_play.state.refusal() or shown.ending)
    is_running = in_play.clock and in_play.clock.is_running and side is in_play.board.turn
    clocks, player = words.clocks(in_play), game.players[side]
    return PlayerState(
        name=words.name_of(game, side),
        level=words.level(player),
        rating=facts.rating(game, side),
        is_own_seat=side is shown.own_side,
        activity=_activity(workspace, shown, side),
        is_to_move=is_to_move,
        is_absent=side in shown.away or not in_play.players[side].is_seated,
        holdings=game.type.wording.holdings(game.history.current, side),
        points=words.points(game.points[side]) if any(game.earlier_points) else "",
        clock=clocks[side] if clocks else "",
        seconds_running=in_play.time_left(side) if is_running else None,
    )


def _activity(workspace: Workspace, shown: ModeView, side: Side) -> str:
    game = workspace.mode.game_in_play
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
    return "thinking" if workspace.context.opponent.is_thinking else "to move"


def _move_list(game: AnyGame, *, shows_review: bool) -> MoveListState:
    history = game.history
    behind = list(islice(history.current.ancestors(), _PLIES_LISTED))
    moves = []
    for node in (*reversed(behind), *islice(history.ahead(), _PLIES_LISTED)):
        if not node.parent:
            continue
        side, others = node.parent.board.turn, node.siblings[:_ALTERNATIVES_LISTED]
        lines = [
            ListedMove(each, side, game.number_of(each), _line_from(each))
            for each in others
            if each is not node
        ]
        label = _label(node) + (notes.margin_lost(node) if shows_review else "")
        moves.append(ListedMove(node, side, game.number_of(node), label, tuple(lines)))
    comment = notes.in_words(game, is_beside_review=shows_review)
    return MoveListState(tuple(moves), bool(history.variation_start()), comment)


def _line_from(first: GameNode[Any]) -> str:
    return " ".join(map(_label, (first, *islice(first.continuation(), _PLIES_OF_A_VARIATION))))


def _label(node: GameNode[Any]) -> str:
    if isinstance(node, EndNode):
        return node.outcome.result
    assert isinstance(node, MoveNode)
    return node.notation + notes.signs(node)


def _narration(
    workspace: Workspace, shown: ModeView, consequence: str, judgement: str
) -> Narration:
    game, outlook = workspace.mode.game, [consequence]
    if not (workspace.context.opponent.is_thinking or shown.ending):
        times = map("{} {}".format, game.type.side_names, words.clocks(workspace.mode.game_in_play))
        clocks = ", ".join(times)
        outlook += [words.turn(game), clocks and f"{clocks}."]
    recent = tuple(
        (node, words.played(game, node, in_full=True) if isinstance(node, MoveNode) else "")
        for node in islice(game.history.current.ancestors(), _MOVES_NARRATED + 1)
    )
    heading = f"{game.type.title}: {shown.puzzle}" if shown.puzzle else words.heading(game)
    told = " ".join(filter(None, outlook))
    if judgement and workspace.tab.shows_review:
        judgement += coach_view.grounds(game)
    return Narration(heading, words.place(game), recent, told, words.turn(game), judgement)
