"""The panel of the explorer."""

from tui.control.view.state import ExploredMove, ExplorerState, ViewState
from tui.screen.lines import Line, fitted, rule, text, width_of, wrapped
from tui.screen.panels.base import Panel
from tui.screen.text_styles import ACCENT, FAINT, STRONG

LEAST_ROWS, USUAL_ROWS, MOST_ROWS = 4, 10, 16  # Two of them are the heading.
_FIRST, _DRAWN, _SECOND = "█▒░"
_KEY = [text(f"{_FIRST}1-0 ", ACCENT), text(f"{_DRAWN}draw ", FAINT), text(f"{_SECOND}0-1", ACCENT)]
_MOVE_WIDTH = 7


class ExplorerPanel(Panel):
    """Shows each move that was played here, with its games and a bar of how they ended."""

    def lines_for(self, view: ViewState, width: int, height: int) -> list[Line]:
        if not (explorer := view.explorer):
            return []
        lines = [rule(fitted(explorer.title, width - 4).rstrip(), width), _total(explorer, width)]
        room, moves = height - len(lines), explorer.moves
        shown = moves if len(moves) <= room else moves[: room - 1]
        for move in shown:
            self.link_to(0, len(lines), width, move.label)
            games = f"{move.games:>{len(f'{moves[0].games:,}')},} "
            bar = _bar(move, width - _MOVE_WIDTH - len(games) - 1)
            lines.append([text(f" {move.label:<{_MOVE_WIDTH}}", STRONG), text(games), *bar])
        if others := moves[len(shown) :]:
            rest = f" {len(others)} more: {' '.join(move.label for move in others)}"
            lines.append([text(fitted(rest, width), FAINT)])
        return lines + [[text(f" {row}")] for row in wrapped(explorer.remark, width - 1, room)]


def _total(explorer: ExplorerState, width: int) -> Line:
    """Return the number of games, with the indexing's progress or else the key to the bars."""
    if explorer.progress is not None:
        games = f" {explorer.games:,} so far "
        room = max(width - len(games) - 5, 0)
        bar = f"{'━' * int(explorer.progress * room):·<{room}} {int(100 * explorer.progress):>3}%"
        return [text(games), text(bar, ACCENT)]
    key = _KEY if explorer.moves else []
    room = width - width_of(key)
    total = explorer.total if len(explorer.total) + 2 <= room else f"{explorer.games:,}"
    return [text(fitted(f" {total}", room)), *key]


def _bar(move: ExploredMove, width: int) -> Line:
    """Return the shares of the first side's wins, the draws and the second side's wins."""
    if not (ended := move.first + move.drawn + move.second):
        return [text("unfinished", FAINT)]
    won, not_lost = (round(width * part / ended) for part in (move.first, ended - move.second))
    return [
        text(_FIRST * won, ACCENT),
        text(_DRAWN * (not_lost - won), FAINT),
        text(_SECOND * (width - not_lost), ACCENT),
    ]
