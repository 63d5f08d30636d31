"""The lines above and below the game: tabs, status and footer."""

from rich.style import Style

from engines.catalog import GAMES
from engines.coach.annotation import finding_on
from engines.coach.review import Verdict
from engines.players import HumanPlayer
from engines.storage.replay import PARTIAL_TAG
from tui import look
from tui.control import notes, words
from tui.control.controller import Controller
from tui.keys import SELECT, TYPE, Keymap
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
                return standing, look.BAD
            return f"{news} {standing}".strip(), look.STRONG
        if outcome := game.outcome:
            winner = None if outcome.winner is None else game.players[outcome.winner]
            return news, look.GOOD if isinstance(winner, HumanPlayer) else look.STRONG
        is_unbegun = not game.history.start.children and not self.controller.objection_to_moving()
        keymap = self.preferences.keymap
        hint = self.hint.format(select=keymap.label(SELECT), type=keymap.label(TYPE))
        return (f"{news} {hint}" if is_unbegun and not tab.notice else news), look.PLAIN


class Footer(Panel):
    def draw(self, width: int, height: int) -> list[Line]:
        entries = _footer_entries(self.controller, self.preferences.keymap)
        while (
            len(entries) > 1 and sum(len(f" {key} {label} ") for key, label, _ in entries) > width
        ):
            del entries[max(len(entries) - 4, 0)]  # Typing, help and quitting go last.
        line: Line = []
        for key, label, word in entries:
            self.link_to(width_of(line), 0, len(f" {key} {label} "), word)
            line += [text(f" {key} ", look.KEY), text(f"{label} ")]
        return [line]


def _footer_entries(controller: Controller, keymap: Keymap) -> list[tuple[str, str, str]]:
    """Each entry's key, label, and what a click on it types."""

    def entry(word: str, label: str = "") -> tuple[str, str, str]:
        return keymap.label(word), label or word.capitalize(), word

    if controller.is_replaying:
        second = entry("replay", "Pause")
    elif controller.tab.live_sitting and controller.tab.live_sitting.side is not None:
        second = entry("draw")
    elif controller.tab.sitting and controller.tab.sitting.side is not None:
        second = entry("rematch")
    elif controller.tab.sitting:
        second = entry("redo")
    elif controller.game.is_record:
        second = entry("play", "Play on")
    else:
        second = entry("rematch" if controller.game.outcome else "redo")
    files = [entry("new"), entry("save"), entry("open")]
    finding = finding_on(notes.commented(controller.game))
    if finding and finding.verdict is not Verdict.OK:
        files = [entry("mistake", "Next mistake"), entry("retry"), entry("variation", "Better")]
    elif controller.tab.shows_review:
        files[2] = entry("mistake")
    elif controller.game.outcome:
        files[2] = entry("review")
    elif controller.tab.live_sitting and controller.tab.live_sitting.side is not None:
        files[2] = entry("resign")
    elif controller.game.clock and not (controller.game.is_record or controller.tab.sitting):
        files[2] = entry("pause")
    rest = [*files, *map(entry, (TYPE, "help", "quit"))]
    return [each for each in (entry("undo"), second, *rest) if each[0]]
