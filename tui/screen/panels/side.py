"""The column of panels beside or under the board, and which of them gives way to which."""

from collections.abc import Callable, Iterator

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from tui.control.view.state import ViewState
from tui.screen.fields import label
from tui.screen.panels import analysis, explorer, moves, players, review, talk
from tui.screen.panels.banner import BANNER_ROWS, Banner
from tui.screen.panels.facts import FactsPanel
from tui.screen.panels.mode import ModePanel

Heights = dict[Widget, int]


class SidePanel(Widget):
    """Holds the panels, and shares its own height out among them."""

    BLANK = True  # Only its children show, so Textual need not render it.

    def __init__(self) -> None:
        self.players = players.PlayersPanel()
        self._facts = FactsPanel()
        self._banner = Banner()
        self._review = review.ReviewPanel()
        self._analysis = analysis.AnalysisPanel()
        self._explorer = explorer.ExplorerPanel()
        self._moves = moves.MoveList()
        self._talk = talk.TalkPanel()
        self._mode = ModePanel()
        self._gap = label()
        self._panels = (
            *(self.players, self._facts, self._banner),
            *(self._review, self._analysis, self._explorer, self._moves, self._talk),
        )
        super().__init__(self._gap, *self._panels, self._mode)
        self.is_under_board = False
        self._view: ViewState | None = None
        self._stack = _Stack(self._heights)

    @property
    def layout(self) -> Layout:
        return self._stack

    def show(self, view: ViewState) -> None:
        self._view = view
        if self._heights(self._stack.size) != self._stack.heights:
            self._moves.refresh(layout=True)  # Textual rearranges only for the sake of a child.
        for panel in (self._mode,) if view.panel else self._panels:
            panel.show(view)

    def has_banner(self, size: Size) -> bool:
        """Whether the banner shows, in a panel of some size."""
        return self._banner in self._heights(size)

    def _heights(self, size: Size) -> Heights:
        """Grant each claim that still fits, in order. The move list gets whatever is left."""
        if not self._view:
            return {}
        if self._view.panel:
            gap = int(not self.is_under_board)
            return {self._gap: gap, self._mode: max(size.height - gap, 0)}
        heights: Heights = {self.players: players.LEAST_ROWS, self._moves: moves.LEAST_ROWS}
        spare = size.height - sum(heights.values())
        for panel, rows in self._claims(self._view, size.width):
            more = rows - heights.get(panel, 0)
            if 0 < more <= spare:
                heights[panel] = rows
                spare -= more
        heights[self._moves] = max(heights[self._moves] + spare, 0)
        return heights

    def _claims(self, view: ViewState, width: int) -> Iterator[tuple[Widget, int]]:
        """Yield the heights that the panels would like, with what the player came for first.

        Those that change from move to move come last, so that little shifts while stepping.
        """
        review_rows, analysis_rows = review.heights_for(view), analysis.heights_for(view)
        yield self._review, review_rows.least
        yield self._analysis, analysis_rows.least
        if view.explorer:
            yield self._explorer, explorer.LEAST_ROWS
        talk_rows = talk.rows_for(view, width)
        yield self._talk, min(talk_rows, talk.LEAST_ROWS)
        if view.ending and not (view.review or self.is_under_board):
            yield self._banner, BANNER_ROWS
        yield from self._explorer_claims(view, explorer.USUAL_ROWS)
        yield self._moves, moves.LEAST_ROWS + moves.LEAST_COMMENT_ROWS
        yield from ((self._review, rows) for rows in review_rows.with_graph)
        yield self._analysis, analysis_rows.most
        fact_rows = 0 if self.is_under_board else self._facts.rows_for(view, width)
        if not self.is_under_board:
            yield from ((self.players, players.MOST_ROWS), (self._facts, 1), (self._gap, 1))
        yield self._review, review_rows.most
        yield from ((self._talk, rows + 1) for rows in range(talk_rows))
        yield from self._explorer_claims(view, explorer.MOST_ROWS)
        yield from ((self._moves, rows) for rows in moves.heights_for(view, width))
        yield from ((self._facts, rows + 1) for rows in range(fact_rows))

    def _explorer_claims(self, view: ViewState, most: int) -> Iterator[tuple[Widget, int]]:
        if view.explorer:
            yield from ((self._explorer, rows) for rows in range(explorer.LEAST_ROWS, most + 1))


def least_height(view: ViewState) -> int:
    """Return the least height for the players, the moves and every panel that is open."""
    coach_rows = review.heights_for(view).least + analysis.heights_for(view).least
    explorer_rows = explorer.LEAST_ROWS if view.explorer else 0
    talk_rows = talk.LEAST_ROWS if view.talk.lines else 0
    return players.LEAST_ROWS + coach_rows + explorer_rows + talk_rows + moves.LEAST_ROWS


class _Stack(Layout):
    """Places widgets one under another. Asking for their heights only now saves a second frame."""

    name = "stack"

    def __init__(self, heights_for: Callable[[Size], Heights]) -> None:
        self._heights_for = heights_for
        self.size = Size()
        self.heights: Heights = {}

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        self.size, self.heights = size, self._heights_for(size)
        placements, top = [], 0
        for child in children:
            region = Region(0, top, size.width, self.heights.get(child, 0))
            placements.append(WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child))
            top = region.bottom
        return placements
