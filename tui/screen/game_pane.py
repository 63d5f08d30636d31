"""The pane of the game in view: its board, and the panels beside or under it."""

from typing import Any

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from tui.control.view.state import ViewState
from tui.screen.boards import presenter_for
from tui.screen.boards.picture import Picture
from tui.screen.boards.presenter import BoardPresenter
from tui.screen.boards.view import BoardView
from tui.screen.fields import label
from tui.screen.panels.moves import LEAST_COMMENT_ROWS
from tui.screen.panels.side import SidePanel, least_height
from tui.screen.theme import Theme

BARS_HEIGHT = 4  # The tabs, the status, the move line and the footer.
PANEL_WIDTH, PANEL_HEIGHT = 29, 4  # The least that the panels need beside the board, or under it.
MIN_WIDTH = 26
_WIDEST_PANEL, _WIDEST_GAP = 40, 8
_LEAST_WIDTH, _LEAST_HEIGHT = 100, 30  # Margins leave the bars at least this much.


class GamePane(Widget):
    """Lays a game out to suit the window, and keeps the cursors of the other tabs."""

    BLANK = True  # Only its children show, so Textual need not render it.

    presenter: BoardPresenter[Any]

    def __init__(self) -> None:
        super().__init__()
        self._board = BoardView()
        self._side = SidePanel()
        self.margins = (0, 0)  # What the window has to spare at each side, and above and below.
        self.status_rows = 1  # It is 2 where that costs the board and the panels nothing.
        self._too_small = label(classes="too-small")
        # By each tab's name: the game and the seating that it last showed, and their presenter.
        self._presented: dict[str, tuple[object, BoardPresenter[Any]]] = {}
        self._arranged_for: object = None

    @property
    def shows_ending(self) -> bool:
        """Whether the banner tells how the game has ended."""
        height = self.app.size.height - BARS_HEIGHT - 2 * self.margins[1] - (self.status_rows - 1)
        return self._side.has_banner(Size(PANEL_WIDTH, height)) and not self.has_class("cramped")

    def compose(self) -> ComposeResult:
        yield self._board
        yield self._side
        yield self._too_small

    def show(self, view: ViewState, theme: Theme) -> None:
        self.presenter = self._presenter_of(view, theme)
        self.presenter.show(view.board, theme)
        self._side.players.presenter = self.presenter
        has_more_panels = view.review or view.analysis or view.explorer or view.talk.lines
        self._arrange(least_height(view) if has_more_panels else PANEL_HEIGHT)
        self._board.show(self.presenter)
        self._side.show(view)

    def move_cursor(self, right: int, down: int) -> None:
        self.presenter.move_cursor(right, down)
        self._board.redraw()

    def _presenter_of(self, view: ViewState, theme: Theme) -> BoardPresenter[Any]:
        """Return the tab's presenter. Another game or seating gets a new one, with a new cursor."""
        tab = view.board.game_type.name
        subject = (view.subject, view.board.at_keyboard, view.board.size)
        if tab not in self._presented or self._presented[tab][0] != subject:
            self._presented[tab] = subject, presenter_for(view.board, theme)
        return self._presented[tab][1]

    def _arrange(self, panel_rows: int) -> None:
        """Put the panels wherever they leave the larger board.

        A board above them shrinks, if that can leave them `panel_rows`.
        """
        presenter, (width, height) = self.presenter, self.app.size
        has_values = presenter.state.values is not None
        needs = (presenter, presenter.theme, has_values, panel_rows, width, height)
        if needs == self._arranged_for:
            return
        self._arranged_for = needs
        beside = Picture.largest(presenter, width - PANEL_WIDTH - 1, height - BARS_HEIGHT)
        under = Picture.largest(presenter, width, height - BARS_HEIGHT - PANEL_HEIGHT)
        if under and width >= MIN_WIDTH and (beside is None or under.scale > beside.scale):
            smaller = Picture.largest(presenter, width, height - BARS_HEIGHT - panel_rows)
            self._put_panels_under(smaller or under)
        elif beside:
            self._put_panels_beside(beside, panel_rows)
        else:
            self._ask_for_room()

    def _put_panels_under(self, picture: Picture) -> None:
        self._set_layout("stacked")
        self._board.styles.width, self._board.styles.height = "100%", picture.height

    def _put_panels_beside(self, picture: Picture, panel_rows: int) -> None:
        self._set_layout("")
        width, height = self.app.size
        gap = min(width - PANEL_WIDTH - picture.width, _WIDEST_GAP)
        self._board.styles.width, self._board.styles.height = picture.width + gap, "100%"
        self.margins = _margins(picture, width, height)
        if max(picture.height, panel_rows + LEAST_COMMENT_ROWS) < height - BARS_HEIGHT:
            self.status_rows = 2

    def _ask_for_room(self) -> None:
        self._set_layout("cramped")
        least = Picture(self.presenter, 1)
        needed = f"{max(least.width, MIN_WIDTH)}x{least.height + BARS_HEIGHT + PANEL_HEIGHT}"
        self._too_small.update(f"Parlour needs {needed}.")

    def _set_layout(self, css_class: str) -> None:
        """Take one of the layouts in the style sheet, with no margins and one row of status."""
        self.set_classes(css_class)
        self._side.is_under_board = css_class == "stacked"
        self.margins, self.status_rows = (0, 0), 1


def _margins(picture: Picture, width: int, height: int) -> tuple[int, int]:
    used_width = max(picture.width + _WIDEST_GAP + _WIDEST_PANEL, _LEAST_WIDTH)
    used_height = max(picture.height + BARS_HEIGHT + 2, _LEAST_HEIGHT)
    return max(width - used_width, 0) // 2, max(height - used_height, 0) // 2
