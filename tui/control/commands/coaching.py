"""Asking the coach."""

from typing import Any

from engines.board import MoveError
from engines.coach import tips
from engines.coach.annotation import child_by, finding_on
from engines.coach.review import EFFORT_TO_CONDEMN, EFFORT_TO_SOLVE, Verdict, judge, judgeable
from engines.coach.summary import Summary
from engines.history import Command, MoveCommand
from engines.players import AIPlayer
from engines.search.question import Question
from tui.control import notes, words
from tui.control.actions import RefusedError
from tui.control.commands.group import CommandGroup, require

_FAULTS_BY_WEIGHT = ((Verdict.BLUNDER, Verdict.MISTAKE), (Verdict.INACCURACY,))


class CoachingCommands(CommandGroup):
    def tip(self) -> None:
        self._point_out("Tip", Question(EFFORT_TO_CONDEMN))

    def threat(self) -> None:
        game, passed = self._game, self._game.board.passed()
        require(not game.outcome, "The game is over.")
        require(not (objection := game.objection_to_passing()), objection)
        has_move = passed.legal_moves() and game.forced_move(passed) is None
        require(bool(has_move), f"{game.side_names[passed.turn]} would have no move.")
        label = f"If it were {game.side_names[passed.turn]}'s turn"
        self._point_out(label, Question(EFFORT_TO_CONDEMN, after_a_pass=True))

    def _point_out(self, label: str, question: Question) -> None:
        tab, coach, game = self._controller.tab, self._controller.coach, self._game
        require(not game.outcome, "The game is over.")
        position = game.history.current
        supposed = Command(position.board.passed()) if question.after_a_pass else position

        async def point_out() -> None:
            (thought,) = await coach.client.ask(game, position, question)
            coach.marked = supposed.board.parse(thought.move)
            coach.remark(tab, f"{label}: {tips.advice(game, supposed, thought)}.")

        coach.run_errand(tab, point_out())

    def analyse(self) -> None:
        tab, coach = self._controller.tab, self._controller.coach
        tab.retried = None
        coach.toggle_analysis(tab)
        legend = self._game.values_legend
        tab.notice = (
            f"Analysis is on. {legend}".strip() if coach.is_analysing else "Analysis is off."
        )

    def review(self) -> None:
        tab, coach, game = self._controller.tab, self._controller.coach, self._game
        if coach.reviewed is game:
            coach.cancel_review()
            tab.notice = "Stopped the review. Ask again, and it goes on."
            return
        require(bool(moves := judgeable(game)), "There are no moves to review yet.")
        if all(map(finding_on, moves)):
            tab.shows_review = not tab.shows_review
            tab.notice = words.review(game)
        else:
            tab.shows_review = True
            coach.start_review(tab)

    def mistake(self) -> None:
        """The next of a person's, round to the first. Inaccuracies count if there is no worse."""
        game = self._game
        findings = Summary.of(game).findings
        own = [move for move in findings if not isinstance(game.players[move.side], AIPlayer)]
        choices = (
            [move for move in moves if findings[move].verdict in faults]
            for moves in (own, findings)
            for faults in _FAULTS_BY_WEIGHT
        )
        if not (mistakes := next(filter(None, choices), [])):
            raise RefusedError(self._why_no_mistake())
        here = self._controller.tab.retried or game.history.branch() or game.history.current
        game.history.go_to(next((move for move in mistakes if move.ply > here.ply), mistakes[0]))
        self._controller.tab.shows_review = True

    def _why_no_mistake(self) -> str:
        if self._controller.coach.reviewed is self._game:
            return "The review is still under way, and has found nothing so far."
        findings = list(map(finding_on, judgeable(self._game)))
        if not any(findings):
            return "Review the game first."
        if all(findings):
            return "The review found no mistakes."
        return "The review is not finished, and has found nothing so far. Ask for it again."

    def retry(self) -> None:
        tab, move = self._controller.tab, notes.commented(self._game)
        finding = finding_on(move)
        if not (isinstance(move, MoveCommand) and finding and finding.verdict is not Verdict.OK):
            raise RefusedError("Go to a mistake first: review the game, and then ask for one.")
        self._game.history.go_to(move)
        self._game.history.back()
        tab.retried = move
        side = self._game.side_names[move.side]
        tab.notice = f"Find a better move for {side} than {self._game.move_name(move)}."

    def try_again(self, text: str, mistake: MoveCommand[Any]) -> None:
        """Judge another move in a mistake's place. A good one stays, as a variation."""
        tab, coach, game = self._controller.tab, self._controller.coach, self._game
        position = game.history.current
        try:
            tried = MoveCommand(position, game.board.parse(text))
        except MoveError as error:
            raise RefusedError(str(error)) from None
        require(tried.move != mistake.move, "That is the move that was played. Try another.")

        async def judge_it() -> None:
            effort = EFFORT_TO_SOLVE if game.is_solvable else EFFORT_TO_CONDEMN
            judgement = await judge(game, tried, coach.client.ask, effort)
            verdict = judgement.verdict
            name, finding = game.move_name(tried), finding_on(mistake)
            if verdict is Verdict.OK or (finding and finding.best == tried.code):
                praise = "a good move" if judgement.loss else "as good as any"
                tab.notice = f"Yes: {name} is {praise}."
                if not game.history.is_full:
                    game.history.go_to(child_by(position, tried.move) or game.history.add(tried))
            else:
                tab.notice = f"No: {name} is {words.with_article(verdict)} too. Try another."

        coach.run_errand(tab, judge_it())
