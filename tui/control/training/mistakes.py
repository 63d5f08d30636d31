"""The player's own mistakes, as puzzles."""

from engines.catalog import GAMES
from engines.core.board import SetupError, Size
from engines.core.game import AnyGameType
from engines.core.text import counted
from engines.core.tree import MoveNode
from engines.progress.attempts import AttemptLog, Mark, Origin
from engines.progress.mistakes import Mistake
from engines.progress.schedule import schedule_of
from engines.puzzles.puzzle import Puzzle
from tui.control.actions import RefusedError
from tui.control.context import Context
from tui.control.training.puzzles import PuzzleSource, PuzzleTask
from tui.control.workspace import Workspace


def source_for(workspace: Workspace, log: AttemptLog) -> PuzzleSource:
    """Return the source for `train mistakes`."""
    context = workspace.context
    return MistakeSource(context, log, workspace.game.type, context.preferences.settings.names)


class MistakeSource(PuzzleSource):
    """The player's own mistakes: first those that have come due again, and then new ones."""

    origin = Origin.MISTAKES

    def __init__(
        self, context: Context, log: AttemptLog, game_type: AnyGameType, names: tuple[str, ...]
    ) -> None:
        """`names` are the player's, in other programs' files."""
        super().__init__(context, log)
        self._type = game_type
        self._mistakes = context.index().mistakes(game_type.name, names)
        self._schedule = schedule_of(log, game_type.name, self.origin, context.time.time_of_day)
        self._passed_over: set[str] = set()

    def take(self) -> PuzzleTask:
        schedule = self._schedule
        # One that was solved at first sight was a slip, and there is nothing in it to learn.
        slips = {key for key, recall in schedule.recalls.items() if not recall.misses}
        mistakes = {each.key: each for each in self._mistakes if each.key not in slips}
        if due := [key for key in schedule.waiting(mistakes) if key not in self._passed_over]:
            label = f"{counted(len(due), 'mistake')} to go"
            return PuzzleTask(_puzzle_of(mistakes[due[0]]), label, due[0])
        if wait := schedule.time_to_next(mistakes):
            raise RefusedError(f"No mistake is due. One comes back in {wait}.")
        if self._mistakes:
            raise RefusedError("That was all of your mistakes. Review more games to find others.")
        raise RefusedError(
            f"No review has found a mistake of yours in {self._type.title} yet. "
            "For games from elsewhere, give your names in the settings."
        )

    def note(self, task: PuzzleTask, mark: Mark, *, is_done: bool) -> None:
        if mark is Mark.SKIPPED:
            self._passed_over.add(task.key)
        super().note(task, mark, is_done=is_done)


def _puzzle_of(mistake: Mistake) -> Puzzle:
    game_type = GAMES[mistake.game]
    try:
        game = game_type.new_game(size=Size.parse(mistake.size), position=mistake.position)
    except SetupError as error:
        raise RefusedError(str(error)) from None
    played = MoveNode(game.history.start, game.board.parse(mistake.played))
    goal = f"find a better move than {game_type.wording.move_name(played)}"
    return Puzzle(
        game, (mistake.best,), goal, wrong=frozenset({played.code}), takes_any_good_move=True
    )
