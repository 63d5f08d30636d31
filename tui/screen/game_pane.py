"""One game's pane: its board, and the panels beside or under it."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import TabPane

from tui.control.view_state import TabLabel, ViewState
from tui.screen.boards import presenter_for
from tui.screen.boards.picture import Picture
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.boards.view import BoardView
from tui.screen.fields import label
from tui.screen.panels.banner import Banner
from tui.screen.panels.coach import CoachPanel
from tui.screen.panels.editor import EditorPanel
from tui.screen.panels.facts import FactsPanel
from tui.screen.panels.moves import MoveList
from tui.screen.panels.players import PlayersPanel
from tui.screen.theme import Theme

BARS_HEIGHT = 4  # The tabs, the status and the footer.
PANEL_WIDTH, PANEL_HEIGHT = 29, 4  # The least that the panels need beside the board, or under it.
MIN_WIDTH = 26
_ROWS_WITHOUT_FACTS = BARS_HEIGHT + 10  # The players, and the least of the move list.
_WIDEST_PANEL, _WIDEST_GAP = 40, 8
_LEAST_WIDTH, _LEAST_HEIGHT = 100, 30  # Margins leave the bars at least this much.


class GamePane(TabPane):
    """Lays a game out to suit the window, and keeps its cursor while another is in view."""

    presenter: BoardPresenter[Any]

    def __init__(self, tab: TabLabel) -> None:
        super().__init__(tab.title, id=tab.name)
        self._board = BoardView()
        self._players, self._coach, self._moves = PlayersPanel(), CoachPanel(), MoveList()
        self._banner, self._facts, self._editor = Banner(), FactsPanel(), EditorPanel()
        self._panels = (self._players, self._facts, self._banner, self._coach, self._moves)
        self._panel_width = 0  # It is 0 where the panels stand under the board.
        self.margins = (0, 0)  # What the window has to spare at each side, and above and below.
        self._too_small = label(classes="too-small")
        self._presented: object = None
        self._arranged_for: object = None

    def compose(self) -> ComposeResult:
        yield self._board
        yield Vertical(*self._panels, self._editor, classes="panels")
        yield self._too_small

    def show(self, view: ViewState, theme: Theme) -> None:
        """Show a view of this pane's game. Another game or seating starts with a new cursor."""
        if self._presented != (presented := (view.game, view.board.at_keyboard, view.board.size)):
            self._presented, self.presenter = presented, presenter_for(view.board, theme)
        self.presenter.state, self.presenter.theme = view.board, theme
        self._players.presenter = self.presenter
        coach_rows = self._coach.rows_for(view)
        banner_rows = 0 if coach_rows else self._banner.rows_for(view)
        self._arrange(coach_rows, banner_rows)
        room = self.app.size.height - _ROWS_WITHOUT_FACTS - coach_rows - banner_rows
        rows = self._facts.rows_for(
            view, self._panel_width, max(room, 1) if self._panel_width else 0
        )
        self._facts.styles.height = rows
        self.set_class(bool(view.board.setup), "editing")
        self._board.show(self.presenter)
        for panel in (self._editor,) if view.board.setup else self._panels:
            panel.show(view)

    def move_cursor(self, right: int, down: int) -> None:
        self.presenter.move_cursor(right, down)
        self._board.redraw()

    def _arrange(self, coach_rows: int, banner_rows: int) -> None:
        """Put the panels wherever they leave the larger board."""
        presenter, (width, height) = self.presenter, self.app.size
        has_values = presenter.state.values is not None
        needs = (presenter, presenter.theme, has_values, coach_rows, banner_rows, width, height)
        if needs == self._arranged_for:
            return
        self._arranged_for = needs
        self._coach.styles.height = coach_rows
        self._banner.styles.height = banner_rows
        beside = Picture.largest(presenter, width - PANEL_WIDTH - 1, height - BARS_HEIGHT)
        under = Picture.largest(presenter, width, height - BARS_HEIGHT - PANEL_HEIGHT)
        if width < MIN_WIDTH:
            under = None
        is_stacked = under is not None and (beside is None or under.scale > beside.scale)
        self.set_class(is_stacked, "stacked")
        self.set_class(not (beside or under), "cramped")
        if picture := under if is_stacked else beside:
            spare = width - PANEL_WIDTH - picture.width
            self._board.styles.width = (
                "100%" if is_stacked else picture.width + min(spare, _WIDEST_GAP)
            )
            self._board.styles.height = picture.height if is_stacked else "100%"
        self._panel_width = 0 if is_stacked or not beside else _panel_width(beside, width)
        self.margins = _margins(beside, width, height) if beside and not is_stacked else (0, 0)
        least = Picture(presenter, 1)
        needed = f"{max(least.width, MIN_WIDTH)}x{least.height + BARS_HEIGHT + PANEL_HEIGHT}"
        self._too_small.update(f"Parlour needs {needed}.")


def _panel_width(picture: Picture, width: int) -> int:
    """Return the cells that a line has in the panels beside a board."""
    return min(max(width - picture.width - _WIDEST_GAP, PANEL_WIDTH), _WIDEST_PANEL) - 1


def _margins(picture: Picture, width: int, height: int) -> tuple[int, int]:
    used_width = max(picture.width + _WIDEST_GAP + _WIDEST_PANEL, _LEAST_WIDTH)
    used_height = max(picture.height + BARS_HEIGHT + 2, _LEAST_HEIGHT)
    return max(width - used_width, 0) // 2, max(height - used_height, 0) // 2
