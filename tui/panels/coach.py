"""The coach's part of the panel: chess's best lines, or else a review."""

from rich.segment import Segment

from engines.board import Side
from engines.coach.annotation import NAGS
from engines.coach.review import Verdict
from engines.coach.summary import FAULTS, Summary
from engines.storage.text.glyphs import SIGNS
from tui import look
from tui.control import words
from tui.control.coach import BEST_LINES
from tui.lines import Line, fitted, rule, text
from tui.panels.base import Panel

GRAPH_ROWS = 3
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class CoachPanel(Panel):
    @property
    def rows_wanted(self) -> int:
        if self._shows_lines:
            return 2 + BEST_LINES
        return 4 + GRAPH_ROWS if self.controller.tab.shows_review else 0

    @property
    def _shows_lines(self) -> bool:
        return self.controller.coach.is_analysing and not self.controller.game.is_solvable

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.rows_wanted:
            return []
        return self._best_lines(width) if self._shows_lines else self._review(width)

    def _best_lines(self, width: int) -> list[Line]:
        game, values = self.controller.game, self.controller.coach.values
        if not values:
            return [rule("Analysis", width)]
        first_sides = abs(game.board.turn - values[0].chances)
        filled, (first, second) = round(first_sides * (width - 4)), game.side_names
        bar = f"{first[0]} {'█' * filled:░<{width - 4}} {second[0]}"
        title = "Analysis, proved" if values[0].is_exact else f"Analysis, depth {values[0].depth}"
        lines = ([text(fitted(words.best_line(game, thought), width))] for thought in values)
        return [rule(title, width), [text(bar)], *lines]

    def _review(self, width: int) -> list[Line]:
        game, coach = self.controller.game, self.controller.coach
        summary = Summary.of(game)
        title = f"{game.side_names[Side.FIRST]}'s chances"
        if coach.reviewed is game:
            key = self.preferences.keymap.label("review") or "review"
            title = "Reviewing {}/{}, {} stops".format(*coach.progress, key)
        scores = (self._faults_of(side, summary, width) for side in Side)
        return [rule(title, width), *self._graph(summary, width), *scores]

    def _graph(self, summary: Summary, width: int) -> list[Line]:
        """A column for each stretch of the game. Under it, a mistake or where we are."""
        moves, here = self.controller.game.history.main_line(), self.controller.game.history.current
        width = min(width, len(moves) * (width // max(len(moves), 1) or width))
        heights, signs, eighths = [], [], 0
        for x in range(width):
            start = x * len(moves) // width
            stretch = moves[start : max((x + 1) * len(moves) // width, start + 1)]
            findings = [summary.findings[move] for move in stretch if move in summary.findings]
            if findings:
                eighths = max(round(findings[-1].first_sides_chances * 8 * GRAPH_ROWS), 1)
            is_first_column = x == 0 or (x - 1) * len(moves) // width != start
            verdicts = {finding.verdict for finding in findings} if is_first_column else set()
            heights.append(eighths)
            signs.append(_sign(verdicts, is_here=is_first_column and here in stretch))
        rows = (
            "".join(_EIGHTHS[min(max(height - 8 * row, 0), 8)] for height in heights)
            for row in reversed(range(GRAPH_ROWS))
        )
        return [*([text(row, look.KEY)] for row in rows), signs]

    def _faults_of(self, side: Side, summary: Summary, width: int) -> Line:
        counts = summary.counts(side)
        faults = "".join(f"{counts[verdict]:>3}{SIGNS[NAGS[verdict]]}" for verdict in FAULTS)
        name = words.name_of(self.controller.game, side)
        return [text(fitted(name, width - len(faults))), text(faults)]


def _sign(verdicts: set[Verdict], *, is_here: bool) -> Segment:
    is_bad = bool(verdicts & {Verdict.BLUNDER, Verdict.MISTAKE})
    return text("^", look.CHOSEN) if is_here else text("?" if is_bad else " ", look.BAD)
