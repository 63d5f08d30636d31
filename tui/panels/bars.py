"""The lines above and below the game: the tabs and the status."""

from rich.style import Style

from engines.catalog import GAMES
from engines.players import HumanPlayer
from engines.storage.replay import PARTIAL_TAG
from tui import look
from tui.control import words
from tui.keys import SELECT, TYPE
from tui.lines import Line, fitted, text, width_of, wrapped
from tui.panels.base import Panel


class TabBar(Panel):
    def draw(self, width: int, height: int) -> list[Line]:
        line = [text(" ")]
        for name, kind in GAMES.items():
            is_current = name == self.controller.game.name
            sitting = self.controller.tabs[name].sitting
            call = "*" if sitting and sitting.is_our_turn else " "
            label = f"[{kind.title}]" if is_current else f" {kind.title}{call}"
            self.link_to(width_of(line), 0, len(label), f"game {name}")
            line += [text(label, look.CHOSEN if is_current else look.PLAIN), text(" ")]
        is_unsaved = bool(self.controller.tab.warning)
        state = text("NOT SAVED ", look.BAD) if is_unsaved else text("saved ", look.FAINT)
        is_partial = PARTIAL_TAG in self.controller.game.tags
        states = [text("PARTIAL GAME  " * is_partial, look.BAD), state]
        if sitting := self.controller.tab.sitting:
            place = f"{'watching' if sitting.side is None else 'table'} {sitting.table.name}  "
            states.insert(0, text(place * (len(place) < width - width_of(line + states))))
        return [[*line, text(" " * (width - width_of(line + states))), *states]]


class StatusLine(Panel):
    """Two rows, so that a warning can stay up above the news."""

    hint = ""

    def draw(self, width: int, height: int) -> list[Line]:
        warning = self.controller.tab.warning
        lines = [[text(fitted(f" {warning}", width), look.ALARM)]] if warning else []
        room = height - len(lines)
        news, style = self._news()
        rows = wrapped(news, width - 2, room)
        return lines + [[]] * (room - len(rows)) + [[text(f" {row}", style)] for row in rows]

    def _news(self) -> tuple[str, Style]:
        tab, game = self.controller.tab, self.controller.game
        if tab.refusal:
            return tab.refusal, look.BAD
        news = tab.notice if tab.retried else f"{tab.notice} {words.situation(game)}".strip()
        if standing := tab.standing(self.preferences.keymap.how_to):
            if tab.sitting and tab.sitting.table.trouble:
                return f"{standing} {news}", look.BAD
            return f"{news} {standing}".strip(), look.STRONG
        if outcome := game.outcome:
            winner = None if outcome.winner is None else game.players[outcome.winner]
            return news, look.GOOD if isinstance(winner, HumanPlayer) else look.STRONG
        is_unbegun = not game.history.start.children and not self.controller.objection_to_moving()
        keymap = self.preferences.keymap
        hint = self.hint.format(select=keymap.label(SELECT), type=keymap.label(TYPE))
        return (f"{news} {hint}" if is_unbegun and not tab.notice else news), look.PLAIN
